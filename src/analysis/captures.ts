import { has } from '../board/bitboard.js';
import { inReadingOrder } from '../board/cell.js';
import { nameOf, namesOf } from '../board/grid.js';
import { layer } from '../board/layers.js';
import type { Game } from '../game/game.js';
import type { Group } from '../rules/captures.js';
import type { Color } from '../rules/options.js';
import type { Position } from '../rules/position.js';
import type { Point } from '../support/point-name.js';
import { type CapturingMove, capturingMoves } from '../tactics/captures.js';
import { readSubject, viewOf } from './viewpoint.js';

/**
 * A move that captures.
 * @category Tactics
 */
export interface Capture {
  /** Where the stone goes. */
  readonly point: Point;
  /** The stones that it captures, in reading order. */
  readonly stones: readonly Point[];
}

/**
 * A pair, or a Keryo triple, that can be taken.
 * @category Tactics
 */
export interface Exposure {
  /** The whole group in reading order, including any power stone or stone of another color. */
  readonly stones: readonly Point[];
  /** Who can take it. */
  readonly by: Color;
  /** The point on which they would capture it. */
  readonly at: Point;
}

/**
 * Every legal move that captures, in reading order.
 *
 * @param color - Default: the color to move. Any other color is treated as if it could move now.
 * @throws `invalid-argument` if `game` is not a `Game`, or `color` does not play in it.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { captureMoves } from 'pente-rules/analysis';
 *
 * captureMoves(Game.fromMoves(['K10', 'L10', 'A1', 'M10'])); // => [{ point: 'N10', stones: ['L10', 'M10'] }]
 * ```
 * @category Tactics
 */
export function captureMoves(game: Game, color?: Color): Capture[] {
  const position = viewOf(...readSubject(game, color));
  return capturingMoves(position).map((move) => namedCapture(position, move));
}

/**
 * The groups with a stone of `color` that an opponent could capture, if it could move now.
 *
 * @param color - Default: the color to move.
 * @throws `invalid-argument` if `game` is not a `Game`, or `color` does not play in it.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { exposedStones } from 'pente-rules/analysis';
 *
 * const game = Game.fromMoves(['K10', 'L10', 'A1', 'M10']);
 * exposedStones(game, 'black'); // => [{ stones: ['L10', 'M10'], by: 'white', at: 'N10' }]
 * ```
 * @category Tactics
 */
export function exposedStones(game: Game, color?: Color): Exposure[] {
  const [position, owner] = readSubject(game, color);
  const { grid, rules } = position.ruleset;
  const isOwners = (group: Group): boolean => group.some((cell) => has(layer(position, owner), cell));
  return rules.colors.flatMap((by, taker) =>
    capturingMoves(viewOf(position, taker)).flatMap(({ cell, groups }) =>
      groups
        .filter(isOwners)
        .map((group) => ({ stones: namesOf(grid, inReadingOrder(group)), by, at: nameOf(grid, cell) })),
    ),
  );
}

export function namedCapture({ ruleset: { grid } }: Position, { cell, groups }: CapturingMove): Capture {
  return { point: nameOf(grid, cell), stones: namesOf(grid, inReadingOrder(groups.flat())) };
}
