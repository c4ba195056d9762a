import type { PointInput } from '../board/point.js';
import type { Game } from '../game/game.js';
import type { Mark } from '../record/marks.js';
import { circle, shape, group, type Paint, type Shape, painted, text, UNIT } from './shapes.js';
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
  /** Any CSS color. Default: the variable `--pente-arrow`. */
  readonly color?: string | undefined;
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
    ...marks.flatMap((mark) => drawMark(game, mark)),
  ]);
}

/** The `color` attribute takes nothing but a color, so a caller's text cannot add a style or load an address. */
function tinted(property: 'fill' | 'stroke', color: string | undefined, usual: Paint): Shape['attributes'] {
  return color === undefined
    ? painted({ [property]: usual })
    : { fill: 'none', [property]: 'currentColor', color };
}

function drawMark(game: Game, mark: Mark): Shape[] {
  const at = game.toXY(mark.point);
  const ink = inkOn(game, mark.point);
  // The board, and a caller's color, may be light or dark. A light edge shows a dark mark on either.
  const hasEdge = game.stoneAt(mark.point) === null || mark.color !== undefined;
  const edge = {
    ...painted({ stroke: 'on-dark' }),
    'stroke-linejoin': 'round',
    'stroke-linecap': 'round',
    'stroke-opacity': 0.8,
  };
  if ('label' in mark) {
    const size = Math.max(Math.min(18, Math.round(40 / [...mark.label].length)), 8);
    const label = text(at, mark.label, { ...tinted('fill', mark.color, ink), 'font-size': size });
    return [hasEdge ? shape('g', { ...edge, 'stroke-width': 3, 'paint-order': 'stroke' }, [label]) : label];
  }
  const d = `M${at.x * UNIT} ${at.y * UNIT}${SHAPES[mark.shape]}`;
  const outline = shape('path', { d, ...tinted('stroke', mark.color, ink), 'stroke-width': 2.5 });
  return hasEdge ? [shape('path', { d, ...edge, 'stroke-width': 5.5 }), outline] : [outline];
}

export function drawArrows(game: Game, arrows: readonly Arrow[]): Shape {
  const paths = arrows.map((arrow) => {
    const from = game.toXY(arrow.from);
    const to = game.toXY(arrow.to);
    const across = to.x - from.x;
    const down = to.y - from.y;
    const shaft = Math.max(Math.round(Math.hypot(across, down) * UNIT) - 20, 0);
    const degrees = Math.round((Math.atan2(down, across) * 1800) / Math.PI) / 10;
    const transform = `translate(${from.x * UNIT} ${from.y * UNIT}) rotate(${degrees})`;
    return shape('path', {
      d: `M0-3h${shaft}v-7l18 10l-18 10v-7H0z`,
      transform,
      ...(arrow.color !== undefined && tinted('fill', arrow.color, 'arrow')),
    });
  });
  return group('arrows', { ...painted({ fill: 'arrow', stroke: 'on-dark' }), opacity: 0.85 }, paths);
}
