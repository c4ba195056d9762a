import { gridOf } from '../board/grid.js';
import type { XY } from '../board/point.js';
import { readGame } from '../game/access.js';
import type { Game } from '../game/game.js';
import { type Mark, readMarks } from '../record/marks.js';
import { checkText } from '../record/record.js';
import { readFlag, readOptions } from '../support/input.js';
import { closedZone, drawCoordinates, drawGrid, drawZone } from './board.js';
import { frameAround, wholeBoard } from './frame.js';
import { drawMarks } from './marks.js';
import { element, escaped, painted, UNIT } from './markup.js';
import { drawLastMove, drawLines, drawRemovedStones, drawStones, removedStones } from './stones.js';

/**
 * What {@link renderSvg} draws.
 * @category Pictures
 */
export interface SvgOptions {
  /** Letters and numbers round the board. Default: true. */
  readonly coordinates?: boolean;
  /** A dot on the last stone, and ghosts of those that it took. Default: true. */
  readonly lastMove?: boolean;
  /** Shapes and labels, such as those of `annotationsAt`. */
  readonly marks?: readonly Mark[];
  /** Shows only the stones, whatever else is drawn on points, and two lines round them. */
  readonly crop?: boolean;
  /** The picture's name, for screen readers and tooltips. Default: the state of the game. */
  readonly title?: string;
}

const CODE = 'invalid-argument';

/**
 * One self-contained SVG picture of a game. CSS variables such as `--pente-board` restyle it.
 *
 * @throws `invalid-argument` for a bad option, or the code of a mark's bad point.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { renderSvg } from 'pente-rules/svg';
 *
 * const picture = renderSvg(Game.fromMoves(['K10', 'L9']), { crop: true, marks: [{ point: 'N10', label: 'A' }] });
 * picture.startsWith('<svg'); // => true
 * ```
 * @category Pictures
 */
export function renderSvg(game: Game, options?: SvgOptions): string {
  const { coordinates, lastMove, marks, crop, title } = readSvgOptions(readGame(game), options);
  const zone = closedZone(game);
  const frame = crop
    ? frameAround([...zone, ...drawnPoints(game, marks, lastMove)], game.rules)
    : wholeBoard(game.rules);

  const margin = coordinates ? 11 / 8 : 3 / 4;
  const [x, y] = [frame.left - margin, frame.top - margin].map((units) => units * UNIT);
  const [width, height] = [frame.right - frame.left, frame.bottom - frame.top].map(
    (units) => (units + 2 * margin) * UNIT,
  );
  const last = game.lastMove;
  const showsLast =
    lastMove && last !== null && game.stoneAt(last) !== null && marks.every(({ point }) => point !== last);
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `${x} ${y} ${width} ${height}`,
      width,
      height,
      role: 'img',
      'font-family': 'sans-serif',
      'text-anchor': 'middle',
    },
    element('title', {}, escaped(title)),
    element('rect', { x, y, width, height, rx: 8, ...painted({ fill: 'board' }) }),
    drawZone(zone),
    drawGrid(game, frame),
    coordinates ? drawCoordinates(game, frame) : '',
    lastMove ? drawRemovedStones(game) : '',
    drawStones(game),
    drawLines(game),
    showsLast ? drawLastMove(game, last) : '',
    drawMarks(game, marks),
  );
}

function readSvgOptions(game: Game, options: unknown): Required<SvgOptions> {
  const fields = readOptions(options, ['coordinates', 'lastMove', 'marks', 'crop', 'title']);
  const { coordinates = true, lastMove = true, marks = [], crop, title = describe(game) } = fields;
  return {
    coordinates: readFlag(CODE, 'coordinates', coordinates),
    lastMove: readFlag(CODE, 'lastMove', lastMove),
    marks: readMarks(marks, gridOf(game.rules)),
    crop: readFlag(CODE, 'crop', crop),
    title: checkText('title', title),
  };
}

function describe({ rules, outcome, turn }: Game): string {
  const state =
    outcome === null ? `${turn} to move` : outcome.winner === null ? 'drawn' : `won by ${outcome.winner}`;
  return `A ${rules.width}×${rules.height} board, ${state}`;
}

function drawnPoints(game: Game, marks: readonly Mark[], showsLastMove: boolean): XY[] {
  const stones = game.board.flatMap((row, y) =>
    row.flatMap((stone, x) => (stone === null ? [] : [{ x, y }])),
  );
  return [
    ...stones,
    ...[...marks, ...(showsLastMove ? removedStones(game) : [])].map(({ point }) => game.toXY(point)),
  ];
}
