import type { Game } from '../game/game.js';
import type { Mark } from '../record/marks.js';
import { circle, element, group, type Markup, painted, text, UNIT } from './markup.js';
import { inkOn } from './stones.js';

/** Each as path data, drawn from the middle of its point. */
const SHAPES = {
  circle: 'm-8 0a8 8 0 0 0 16 0a8 8 0 0 0-16 0',
  square: 'm-7-7h14v14h-14z',
  triangle: 'm0-9l8 14h-16z',
  cross: 'm-7-7l14 14m0-14l-14 14',
};

export function drawMarks(game: Game, marks: readonly Mark[]): Markup {
  // On an empty point, the grid's lines would run through a label.
  const patches = marks
    .filter((mark) => 'label' in mark && game.stoneAt(mark.point) === null)
    .map(({ point }) => circle(game.toXY(point), 11, painted({ fill: 'board' })));
  return group('marks', { 'font-weight': 'bold' }, [
    ...patches,
    ...marks.map((mark) => drawMark(game, mark)),
  ]);
}

function drawMark(game: Game, mark: Mark): Markup {
  const at = game.toXY(mark.point);
  const ink = inkOn(game, mark.point);
  if ('label' in mark) {
    const size = Math.max(Math.min(18, Math.round(40 / [...mark.label].length)), 8);
    return text(at, mark.label, { ...painted({ fill: ink }), 'font-size': size });
  }
  const d = `M${at.x * UNIT} ${at.y * UNIT}${SHAPES[mark.shape]}`;
  return element('path', { d, ...painted({ stroke: ink }), 'stroke-width': 2.5 });
}
