import type { Game } from '../game/game.js';
import type { Stone } from '../rules/options.js';
import type { Point } from '../support/point-name.js';
import { circle, element, group, type Markup, type Paint, painted, segment } from './markup.js';

// The stones, and what the game has to say about them.

const RADIUS = 15;

export function drawStones(game: Game): Markup {
  const kinds: Stone[] = [...game.rules.colors, 'power'];
  const groups = kinds.map((stone) =>
    group(
      stone,
      painted({ fill: stone, stroke: 'outline' }),
      game.stones(stone).map((point) => circle(game.toXY(point), RADIUS)),
    ),
  );
  return groups.join('');
}

/** The stones that the last action took off the board. */
export function removedStones(game: Game): { point: Point; stone: Stone }[] {
  return game.events.flatMap((event) =>
    event.type === 'captured' || event.type === 'poofed' ? event.stones : [],
  );
}

/** Each is a ghost in a broken ring. */
export function drawRemovedStones(game: Game): Markup {
  const ghosts = removedStones(game).map(({ point, stone }) =>
    circle(game.toXY(point), RADIUS - 3, painted({ fill: stone, stroke: 'capture' })),
  );
  return group('captured', { 'fill-opacity': 0.35, 'stroke-width': 2.5, 'stroke-dasharray': '5 3' }, ghosts);
}

/** A dark edge sets the line off from stones of any color. */
export function drawLines(game: Game): Markup {
  const draw = (name: string, lines: readonly (readonly Point[])[], dashes: string): Markup => {
    const paths = lines.flatMap((line) => {
      const d = segment(game.toXY(line[0]), game.toXY(line[line.length - 1]));
      return [
        element('path', { d, ...painted({ stroke: 'outline' }), 'stroke-width': 8 }),
        element('path', { d, ...painted({ stroke: 'line' }), 'stroke-width': 5 }),
      ];
    });
    return group(name, { 'stroke-linecap': 'round', 'stroke-dasharray': dashes }, paths);
  };
  const winning = game.outcome?.reason === 'line' ? game.outcome.lines : [];
  return draw('winning-line', winning, 'none') + draw('pending-line', game.pendingLines, '1 11');
}

export function drawLastMove(game: Game, point: Point): Markup {
  return group('last-move', painted({ fill: inkOn(game, point) }), [circle(game.toXY(point), 5)]);
}

/** A color that shows on a point. */
export function inkOn(game: Game, point: Point): Paint {
  const stone = game.stoneAt(point);
  return stone === null || stone === 'white' || stone === 'yellow' ? 'on-light' : 'on-dark';
}
