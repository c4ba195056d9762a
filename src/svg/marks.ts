import type { PointInput } from '../board/point.js';
import type { Game } from '../game/game.js';
import type { Mark } from '../record/marks.js';
import { readFields, readList } from '../support/input.js';
import { circle, shape, group, type Shape, painted, text, UNIT } from './shapes.js';
import { inkOn } from './stones.js';

/**
 * An arrow from one point to another.
 * @category Pictures
 */
export interface Arrow {
  /** Where it starts. */
  readonly from: PointInput;
  /** Where its head is. */
  readonly to: PointInput;
}

/** Each as path data, drawn from the middle of its point. */
const SHAPES = {
  circle: 'm-8 0a8 8 0 0 0 16 0a8 8 0 0 0-16 0',
  square: 'm-7-7h14v14h-14z',
  triangle: 'm0-9l8 14h-16z',
  cross: 'm-7-7l14 14m0-14l-14 14',
};

export function drawMarks(game: Game, marks: readonly Mark[]): Shape {
  // On an empty point, the grid's lines would run through a label.
  const patches = marks
    .filter((mark) => 'label' in mark && game.stoneAt(mark.point) === null)
    .map(({ point }) => circle(game.toXY(point), 11, painted({ fill: 'board' })));
  return group('marks', { 'font-weight': 'bold' }, [
    ...patches,
    ...marks.map((mark) => drawMark(game, mark)),
  ]);
}

function drawMark(game: Game, mark: Mark): Shape {
  const at = game.toXY(mark.point);
  const ink = inkOn(game, mark.point);
  if ('label' in mark) {
    const size = Math.max(Math.min(18, Math.round(40 / [...mark.label].length)), 8);
    return text(at, mark.label, { ...painted({ fill: ink }), 'font-size': size });
  }
  const d = `M${at.x * UNIT} ${at.y * UNIT}${SHAPES[mark.shape]}`;
  return shape('path', { d, ...painted({ stroke: ink }), 'stroke-width': 2.5 });
}

export function drawArrows(game: Game, arrows: readonly Arrow[]): Shape {
  const paths = arrows.map((arrow) => {
    const [from, to] = [game.toXY(arrow.from), game.toXY(arrow.to)];
    const [across, down] = [to.x - from.x, to.y - from.y];
    const shaft = Math.max(Math.round(Math.hypot(across, down) * UNIT) - 20, 0);
    const degrees = Math.round((Math.atan2(down, across) * 1800) / Math.PI) / 10;
    const transform = `translate(${from.x * UNIT} ${from.y * UNIT}) rotate(${degrees})`;
    return shape('path', { d: `M0-3h${shaft}v-7l18 10l-18 10v-7H0z`, transform });
  });
  return group('arrows', { ...painted({ fill: 'arrow', stroke: 'on-dark' }), opacity: 0.85 }, paths);
}

/** A tidy copy of a caller's arrows. */
export function readArrows(game: Game, value: unknown): Arrow[] {
  return readList('invalid-argument', 'arrows', value).map((item) => {
    const { from, to } = readFields('invalid-argument', 'an arrow', item, ['from', 'to']);
    return { from: game.toPoint(from as PointInput), to: game.toPoint(to as PointInput) };
  });
}
