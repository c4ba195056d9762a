import type { Lettering } from '../board/lettering.js';
import type { XY } from '../board/point.js';
import type { Game } from '../game/game.js';
import type { Mark } from '../record/marks.js';
import type { Point } from '../support/point-name.js';
import { closedZone, drawCoordinates, drawGrid, drawZone } from './board.js';
import { type Frame, frameAround, wholeBoard } from './frame.js';
import { type Arrow, drawArrows, drawMarks } from './marks.js';
import { painted, shape, type Shape, UNIT } from './shapes.js';
import {
  drawLastMove,
  drawLines,
  drawNumbers,
  drawRemovedStones,
  drawStones,
  removedStones,
} from './stones.js';

export interface PictureOptions {
  readonly coordinates: boolean;
  readonly crop: boolean;
  readonly lastMove: boolean;
  readonly numbers: boolean;
  readonly lettering: Lettering;
  readonly marks: readonly Mark[];
  readonly arrows: readonly Arrow[];
}

/** The one drawing of a board, in three layers from the bottom up. */
export interface Picture {
  readonly box: XY & { readonly width: number; readonly height: number };
  /** For the `svg` element. */
  readonly attributes: Shape['attributes'];
  readonly board: Shape[];
  readonly stones: Shape[];
  readonly notes: Shape[];
}

/** A cropped picture shows the points of `extent` too. */
export function frameOf(
  game: Game,
  { crop, marks, arrows, lastMove }: PictureOptions,
  extent: readonly Point[] = [],
): Frame {
  if (!crop) return wholeBoard(game.rules);
  const stones = game.board.flatMap((row, y) =>
    row.flatMap((stone, x) => (stone === null ? [] : [{ x, y }])),
  );
  const others = [
    ...extent,
    ...[...marks, ...(lastMove ? removedStones(game) : [])].map(({ point }) => point),
    ...arrows.flatMap(({ from, to }) => [from, to]),
  ];
  return frameAround(
    [...closedZone(game), ...stones, ...others.map((point) => game.toXY(point))],
    game.rules,
  );
}

export function drawPicture(game: Game, frame: Frame, options: PictureOptions): Picture {
  const { coordinates, lastMove, numbers, lettering, marks, arrows } = options;
  const margin = coordinates ? 11 / 8 : 3 / 4;
  const x = (frame.left - margin) * UNIT;
  const y = (frame.top - margin) * UNIT;
  const width = (frame.right - frame.left + 2 * margin) * UNIT;
  const height = (frame.bottom - frame.top + 2 * margin) * UNIT;
  const isBareStone = (point: Point): boolean =>
    game.stoneAt(point) !== null && marks.every((mark) => mark.point !== point);
  const last = lastMove && game.lastMove !== null ? [game.lastMove].filter(isBareStone) : [];
  return {
    box: { x, y, width, height },
    attributes: {
      viewBox: `${x} ${y} ${width} ${height}`,
      'font-family': 'sans-serif',
      'text-anchor': 'middle',
    },
    board: [
      shape('rect', { x, y, width, height, rx: 8, ...painted({ fill: 'board' }) }),
      drawZone(closedZone(game)),
      ...drawGrid(game, frame),
      ...(coordinates ? [drawCoordinates(game, frame, lettering)] : []),
      ...(lastMove ? [drawRemovedStones(game)] : []),
    ],
    stones: drawStones(game),
    notes: [
      ...drawLines(game),
      drawLastMove(game, last, numbers),
      ...(numbers ? [drawNumbers(game, isBareStone)] : []),
      drawArrows(game, arrows),
      drawMarks(game, marks),
    ],
  };
}
