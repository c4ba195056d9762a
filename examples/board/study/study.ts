import type { GameRecord, Path } from 'pente-rules/notation';
import { onClick, setEnabled, viewer } from '../dom.js';
import { shownGame } from '../stage.js';
import type { Desk } from '../state/desk.js';
import { newMatch, type Study } from '../state/entries.js';

/** `joinsLast` makes it one edit with the one before, as for the letters of a comment. */
export function edit(
  desk: Desk,
  { tags, rules, setup, root }: GameRecord,
  path?: Path,
  changes: Partial<Study> = {},
  joinsLast = false,
): void {
  const study = desk.study as Study;
  if (!joinsLast) desk.beforeEdits.push({ study, path: desk.shown === 'study' ? viewer.path : [] });
  desk.setStudy({ ...study, record: { tags, rules, setup, root }, ...changes }, path);
}

/** The viewer makes the edits. This keeps them, undoes them, and leads to and from the game in play. */
export function mountStudy(desk: Desk): void {
  let typedAt: string | undefined;
  viewer.addEventListener('edit', ({ detail: { record, path } }) => {
    const place =
      viewer.shadowRoot?.activeElement?.localName === 'textarea' ? `${desk.study?.id} ${path}` : undefined;
    edit(desk, record, path, {}, place !== undefined && place === typedAt);
    typedAt = place;
  });
  onClick('undo-edit', () => {
    const before = desk.beforeEdits.pop();
    typedAt = undefined;
    if (before) desk.setStudy({ ...before.study, id: desk.entry.id }, before.path);
  });
  onClick('study-game', () => desk.studyMatch(viewer.path));
  onClick('play-on', () => {
    const game = shownGame();
    const seats = Array.from({ length: game.seatCount }, (_, seat) =>
      seat === game.seat ? 'person' : 'computer',
    );
    desk.open(newMatch(game, seats, desk.match.level));
  });
  desk.subscribe(() => {
    setEnabled('undo-edit', desk.beforeEdits.length > 0);
    setEnabled('play-on', !shownGame().isOver);
    setEnabled('study-game', desk.shown === 'match');
  });
}
