import { nameOf } from '../board/grid.js';
import { allLayers } from '../board/layers.js';
import type { PointInput } from '../board/point.js';
import { imageOf } from '../board/symmetry.js';
import { positionOf } from '../game/access.js';
import { readCell } from '../game/arguments.js';
import type { Game } from '../game/game.js';
import type { Position } from '../rules/position.js';
import { scramble } from '../support/hash.js';
import type { Point } from '../support/point-name.js';
import { inverse, leastImage } from './symmetries.js';

// Users store these ids and points, so nothing here may change, nor which image `leastImage` picks.

/**
 * A position's place in an opening book.
 * @category Symmetry
 */
export interface BookKey {
  /** 21 digits and lowercase letters. It is the same for all rotated and mirrored copies of the position, and in every release. */
  readonly id: string;
  /** Converts a move to the point that the book stores. In a symmetric position, equivalent moves give the same point. */
  readonly toBook: (point: PointInput) => Point;
  /** Converts a point from the book back to a move on this board. */
  readonly fromBook: (point: PointInput) => Point;
}

const HASH_SEEDS = [1, 2, 3];
const PHASE_NUMBERS = { place: 0, choose: 1, bonus: 2, over: 3 };

/**
 * A key for an opening book in a file or a database. The id is a 96-bit hash of the position and the board's
 * size. It does not include the other rules, so keep one book for each set of rules.
 *
 * @throws `invalid-argument` if `game` is not a `Game`. Its two functions throw `invalid-point` or `off-board`.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { bookKey } from 'pente-rules/analysis';
 *
 * const game = Game.create().place('K10');
 * new Set(game.legalMoves().map(bookKey(game).toBook)).size; // => 54
 * ```
 * @category Symmetry
 */
export function bookKey(game: Game): BookKey {
  const { image, ways } = leastImage(positionOf(game));
  const { grid } = image.ruleset;
  const numbers = numbersOf(image);
  return {
    id: HASH_SEEDS.map((seed) => hashOf(numbers, seed).toString(36).padStart(7, '0')).join(''),
    toBook(point) {
      const cell = readCell(grid, point);
      return nameOf(grid, Math.min(...ways.map((symmetry) => imageOf(cell, symmetry, grid))));
    },
    fromBook: (point) => nameOf(grid, imageOf(readCell(grid, point), inverse(ways[0]), grid)),
  };
}

function numbersOf(position: Position): number[] {
  const { ruleset, turn, ending, captured, powerLeft } = position;
  const opening = turn.opening ? 1 + 2 * turn.opening.ply + Number(turn.opening.deferred) : 0;
  const phase = PHASE_NUMBERS[ending ? 'over' : turn.phase];
  const { width, height } = ruleset.grid;
  return [width, height, turn.color, phase, turn.left, opening].concat(
    captured,
    powerLeft,
    ...allLayers(position),
  );
}

function hashOf(numbers: readonly number[], seed: number): number {
  let hash = scramble(seed);
  for (const number of numbers) hash = scramble(hash + scramble(number + seed));
  return hash >>> 0;
}
