import { nameOf } from '../board/grid.js';
import { positionOf } from '../game/access.js';
import type { Game } from '../game/game.js';
import type { Point } from '../support/point-name.js';
import { forkingMoves } from '../tactics/forks.js';
import { type Capture, namedCapture } from './captures.js';
import { namedShape, type Shape } from './shapes.js';

/**
 * A move that makes two or more threats.
 * @category Shapes
 */
export interface Fork {
  /** Where the stone goes. */
  readonly point: Point;
  /** The shapes that the move creates. */
  readonly shapes: readonly Shape[];
  /** The captures that the move newly threatens. */
  readonly captures: readonly Capture[];
}

/**
 * The legal moves that make two or more new shapes or capture threats, in reading order. It leaves out a move
 * that ends the game, and one whose threats can all be blocked on a single point.
 *
 * @throws `invalid-argument` if `game` is not a `Game`.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { forks } from 'pente-rules/analysis';
 *
 * const game = Game.fromPosition({ stones: { white: ['H10', 'J10', 'K11', 'K12'] } });
 * forks(game).map((fork) => fork.point); // => ['K10']
 * ```
 * @category Shapes
 */
export function forks(game: Game): Fork[] {
  const position = positionOf(game);
  return forkingMoves(position).map(({ cell, formations, captures }) => ({
    point: nameOf(position.ruleset.grid, cell),
    shapes: formations.map((formation) => namedShape(position, formation)),
    captures: captures.map((capture) => namedCapture(position, capture)),
  }));
}
