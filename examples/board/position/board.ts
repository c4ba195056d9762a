import type { Game } from 'pente-rules';
import { exposedStones, shapes } from 'pente-rules/analysis';
import { PenteBoard } from 'pente-rules/element';
import { annotationsAt, type Mark, nodeAt } from 'pente-rules/notation';
import type { Arrow } from 'pente-rules/svg';
import { describeRefusal } from 'pente-rules/text';
import { byId, html, input, part } from '../dom.js';
import type { Desk } from '../state/desk.js';
import { isAtEndOfDecidedGame } from '../state/table.js';
import { actionName, capitalized, lettering, nameOfColor, resultOf, seatNames } from './names.js';

export const board = byId('board', PenteBoard);

/** `sources` give the marks of the page's other parts. */
export function mountBoard(desk: Desk, sources: (() => Mark[])[]): void {
  board.addEventListener('move', ({ detail }) => desk.play(detail.action));
  for (const id of ['numbers', 'renju-letters', 'threats'])
    input(id).addEventListener('change', () => desk.redraw());

  let rules = '';
  desk.subscribe(() => {
    const { game, table } = desk;
    // Renju's players letter the columns with I. This is only the default for each set of rules.
    if (rules !== JSON.stringify(game.rules)) input('renju-letters').checked = game.rules.fouls !== 'none';
    rules = JSON.stringify(game.rules);
    const names = seatNames(table);
    const threats = input('threats').checked ? threatsIn(game) : { arrows: [], marks: [] };
    const own = annotationsAt(table.record, table.path).marks ?? [];
    const marks = [...own, ...sources.flatMap((source) => source()), ...threats.marks];
    board.wording = { names };
    board.seats = desk.isComputersTurn
      ? table.seats?.flatMap((kind, seat) => (kind === 'person' ? seat : []))
      : undefined;
    board.numbers = input('numbers').checked;
    board.lettering = lettering();
    board.arrows = threats.arrows;
    board.marks = onePerPoint(marks);
    board.game = game;

    const hasEndedOffBoard = isAtEndOfDecidedGame(table) && !game.isOver;
    part('ending').textContent = hasEndedOffBoard
      ? `${resultOf(table.record)}. The game ended off the board.`
      : '';
    board.classList.toggle('ended', hasEndedOffBoard);
    part('illegal').textContent = whyRecordStops(desk);
    part('players').replaceChildren(
      ...game.rules.colors.map((color) => {
        const name = names ? nameOfColor(game, color, names) : capitalized(color);
        const isToMove = !game.isOver && !hasEndedOffBoard && game.turn === color;
        return html('li', { class: `stone ${color}`, title: name, 'aria-current': isToMove }, name);
      }),
    );
  });
}

/** The first mark on a point is the one that shows, but labels join. */
function onePerPoint(marks: readonly Mark[]): Mark[] {
  const shown = new Map<string, Mark>();
  for (const mark of marks) {
    const first = shown.get(mark.point);
    const joins = first && 'label' in first && 'label' in mark;
    shown.set(mark.point, joins ? { ...mark, label: `${first.label}·${mark.label}` } : (first ?? mark));
  }
  return [...shown.values()];
}

function whyRecordStops({ game, table }: Desk): string {
  const { children } = nodeAt(table.record, table.path);
  if (children.length === 0 || children.some(({ action }) => game.isLegal(action))) return '';
  const [{ action }] = children;
  const why = describeRefusal(game, action, { lettering: lettering() });
  return `The record stops here, because its next move, ${actionName(game, action)}, is illegal. ${why}`;
}

function threatsIn(game: Game): { arrows: Arrow[]; marks: Mark[] } {
  const { colors } = game.rules;
  const exposed = colors.flatMap((color) => exposedStones(game, color)).flatMap(({ stones }) => stones);
  return {
    arrows: colors
      .flatMap((color) => shapes(game, color))
      .map(({ stones }) => ({ from: stones[0], to: stones[stones.length - 1] })),
    marks: exposed.map((point) => ({ point, shape: 'triangle' })),
  };
}
