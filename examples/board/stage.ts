import type { Action, Game } from 'pente-rules';
import { exposedStones, shapes } from 'pente-rules/analysis';
import type { Mark, Path } from 'pente-rules/notation';
import { listMoves } from 'pente-rules/text';
import { input, part, viewer } from './dom.js';
import type { Desk, Tab } from './state/desk.js';
import { lineAt, recordOf, type Study } from './state/entries.js';

const TABS: readonly Tab[] = ['play', 'study', 'games', 'share'];

/** The game at the move that is shown. */
export function shownGame(): Game {
  const line = lineAt(viewer.record, viewer.path);
  return line.at(Math.min(viewer.path.length, line.history.length));
}

export function textOf(game: Game, actions: readonly Action[]): string[] {
  const end = actions.reduce((next, action) => next.apply(action), game);
  return listMoves(end, { lettering: viewer.lettering })
    .slice(game.history.length)
    .map(({ text }) => text);
}

/** Shows the match or the study, and the tab's panel. `sources` give the marks of the page's other parts. */
export function mountStage(desk: Desk, sources: (() => Mark[])[]): void {
  viewer.addEventListener('navigate', () => desk.update());
  part('view').addEventListener('change', () => desk.update());
  // The tabs are radio buttons, so the browser gives them their keys.
  for (const tab of TABS)
    input(`${tab}-tab`).addEventListener('change', () => {
      if (tab === 'study' && !desk.hasStudy) desk.studyMatch(viewer.path);
      else desk.update({ tab, shown: tab === 'play' ? 'match' : tab === 'study' ? tab : desk.shown });
    });

  desk.subscribe(() => {
    const game = shownGame();
    const colors = input('threats').checked ? game.rules.colors : [];
    const exposed = colors.flatMap((color) => exposedStones(game, color)).flatMap(({ stones }) => stones);
    viewer.marks = [
      ...sources.flatMap((source) => source()),
      ...exposed.map((point) => ({ point, shape: 'triangle' as const })),
    ];
    viewer.arrows = colors
      .flatMap((color) => shapes(game, color))
      .map(({ stones }) => ({ from: stones[0], to: stones[stones.length - 1] }));
    for (const tab of TABS)
      [input(`${tab}-tab`).checked, part(`${tab}-panel`).hidden] = [desk.tab === tab, desk.tab !== tab];
  });
}

/** It has to listen first, since the other parts read the viewer. */
export function mountViewer(desk: Desk): void {
  let drawn: Game | Study | undefined;
  let [rules, id] = ['', ''];
  const paths = new Map<string, Path>();
  desk.subscribe(() => {
    const { entry, table, nextPath } = desk;
    const source = 'table' in entry ? table.game : entry;
    paths.set(id, viewer.path);
    if (source !== drawn && 'table' in entry)
      Object.assign(viewer, { wording: { names: table.names }, game: source });
    else if (source !== drawn)
      Object.assign(viewer, {
        wording: undefined,
        record: recordOf(entry),
        path: nextPath ?? paths.get(entry.id),
      });
    if (nextPath) viewer.path = nextPath;
    [drawn, id, desk.nextPath] = [source, entry.id, undefined];

    // Renju's players letter the columns with I. This is only the default for each set of rules.
    if (rules !== JSON.stringify(viewer.game.rules))
      input('renju-letters').checked = viewer.game.rules.fouls !== 'none';
    rules = JSON.stringify(viewer.game.rules);
    viewer.lettering = input('renju-letters').checked ? 'renju' : 'pente';
    viewer.numbers = input('numbers').checked;
    viewer.editable = desk.shown === 'study';
    viewer.seats =
      'table' in entry ? entry.seats.flatMap((kind, seat) => (kind === 'person' ? seat : [])) : [];
    viewer.hidden = desk.shown === 'puzzle';
  });
}
