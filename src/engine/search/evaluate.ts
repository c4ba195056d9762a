import { opponentOf, type Ruleset } from '../../rules/position.js';
import { OPEN_FOUR } from '../board/patterns.js';
import type { SearchBoard } from '../board/search-board.js';
import { WEIGHTS } from './weights.js';

// A position's worth is a weighted sum of counts. Each color has a block of them, the mover's first:
// its cells with each pair of shapes, then, by how many captures it still needs, a constant, the
// stones that it could take and the threats that it could make.

/** Every `ShapePair` from a two up to an open four. */
const PAIRS = 27;
const STAGES = 5;
const BLOCK = PAIRS + 3 * STAGES;
export const FEATURES = 2 * BLOCK;

export type Family = keyof typeof WEIGHTS;

/** Which weights suit these rules, with `color` to move. */
export function familyOf({ rules, longestCapture }: Ruleset, color: number): Family {
  if (rules.fouls !== 'none') return color === 0 ? 'renjuBlack' : 'renjuWhite';
  if (longestCapture === 1) return 'gomoku';
  if (rules.doubleThree === 'forbidden') return 'ninuki';
  return longestCapture > 2 ? 'keryo' : 'pente';
}

/** For the color to move. */
export function evaluate(board: SearchBoard, weights: ArrayLike<number>): number {
  return blockSum(board, board.mover, weights, 0) + blockSum(board, opponentOf(board.mover), weights, BLOCK);
}

function blockSum(board: SearchBoard, color: number, weights: ArrayLike<number>, first: number): number {
  const { patterns } = board;
  let sum = 0;
  let index = first;
  for (let best = 1; best <= OPEN_FOUR; best++) {
    for (let second = 0; second <= best; second++)
      sum += weights[index++] * patterns.count(color, best * 8 + second);
  }
  const pairsToWin = Math.ceil(
    Math.min(board.stonesToWin(color), 15) / board.position.ruleset.longestCapture,
  );
  index += 3 * (Math.max(1, Math.min(pairsToWin, STAGES)) - 1);
  return (
    sum +
    weights[index] +
    weights[index + 1] * patterns.capturable(color) +
    weights[index + 2] * patterns.threatening(color)
  );
}
