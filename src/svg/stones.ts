import type { Game } from '../game/game.js';
import type { Stone } from '../rules/options.js';
import type { Point } from '../support/point-name.js';
import { circle, shape, group, type Shape, type Paint, painted, segment, text } from './shapes.js';

// The stones, and what the game has to say about them.

export const RADIUS = 15;

export function drawStones(game: Game): Shape[] {
  const kinds: Stone[] = [...game.rules.colors, 'power'];
  return kinds.map((stone) =>
    group(
      stone,
      painted({ fill: stone, stroke: 'outline' }),
      game.stones(stone).map((point) => circle(game.toXY(point), RADIUS)),
    ),
  );
}

/** The stones that the last action took off the board. */
export function removedStones(game: Game): { point: Point; stone: Stone }[] {
  return game.events.flatMap((event) =>
    event.type === 'captured' || event.type === 'poofed' ? event.stones : [],
  );
}

/** Each is a ghost in a broken ring. */
export function drawRemovedStones(game: Game): Shape {
  const ghosts = removedStones(game).map(({ point, stone }) =>
    circle(game.toXY(point), RADIUS - 3, painted({ fill: stone, stroke: 'capture' })),
  );
  return group('captured', { 'fill-opacity': 0.35, 'stroke-width': 2.5, 'stroke-dasharray': '5 3' }, ghosts);
}

/** A dark edge sets the line off from stones of any color. */
export function drawLines(game: Game): Shape[] {
  const draw = (name: string, lines: readonly (readonly Point[])[], dashes: string): Shape => {
    const paths = lines.flatMap((line) => {
      const d = segment(game.toXY(line[0]), game.toXY(line[line.length - 1]));
      return [
        shape('path', { d, ...painted({ stroke: 'outline' }), 'stroke-width': 8 }),
        shape('path', { d, ...painted({ stroke: 'line' }), 'stroke-width': 5 }),
      ];
    });
    return group(name, { 'stroke-linecap': 'round', 'stroke-dasharray': dashes }, paths);
  };
  const winning = game.outcome?.reason === 'line' ? game.outcome.lines : [];
  return [draw('winning-line', winning, 'none'), draw('pending-line', game.pendingLines, '1 11')];
}

/** A dot, or a ring where the stone has a number in its middle. */
export function drawLastMove(game: Game, points: readonly Point[], isNumbered: boolean): Shape {
  const draw = (point: Point): Shape =>
    isNumbered
      ? circle(game.toXY(point), RADIUS - 2, { ...painted({ stroke: 'line' }), 'stroke-width': 3 })
      : circle(game.toXY(point), 5, painted({ fill: inkOn(game, point) }));
  return group('last-move', {}, points.map(draw));
}

/** The number of the move that put each stone there. The stones of a set-up have none. */
export function drawNumbers(game: Game, isFree: (point: Point) => boolean): Shape {
  const placed = game.history.flatMap((action) => (action.type === 'place' ? action.point : []));
  const numbers = new Map(placed.map((point, index) => [point, index + 1]));
  const labels = [...numbers]
    .filter(([point]) => isFree(point))
    .map(([point, number]) =>
      text(game.toXY(point), String(number), {
        ...painted({ fill: inkOn(game, point) }),
        'font-size': number < 100 ? 16 : 12,
      }),
    );
  return group('numbers', {}, labels);
}

/** A color that shows on a point. */
export function inkOn(game: Game, point: Point): Paint {
  const stone = game.stoneAt(point);
  return stone === null || stone === 'white' || stone === 'yellow' ? 'on-light' : 'on-dark';
}
