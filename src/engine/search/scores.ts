import type { Cell } from '../../board/cell.js';
import type { Move } from '../../game/move.js';
import { type Ending, NOBODY } from '../../rules/position.js';

/** A win at once. Each move that it takes counts one less. */
export const WIN = 30_000;
/** An evaluation stays within this of 0, so that it is never taken for a win. */
export const MOST_ESTIMATE = WIN / 2;
export const MOST_PLIES = 100;
/** The score that multiplies the odds of winning by e. */
export const SCORE_UNIT = 200;

export function isDecisive(score: number): boolean {
  return Math.abs(score) > WIN - 2 * MOST_PLIES;
}

export function isLoss(score: number): boolean {
  return score < 0 && isDecisive(score);
}

export function endingScore({ winner }: Ending, color: number, ply: number): number {
  if (winner === NOBODY) return 0;
  return winner === color ? WIN - ply : ply - WIN;
}

/** Only a proof is certain. */
const LEAST_CHANCE = 0.001;

export function chanceOf(score: number): number {
  return Math.min(Math.max(1 / (1 + Math.exp(-score / SCORE_UNIT)), LEAST_CHANCE), 1 - LEAST_CHANCE);
}

/** Looks ahead from one position, for the seat to act. */
export interface Search {
  /** The most promising first. */
  order(cells: readonly Cell[]): Cell[];
  /** The cells on which a power stone is worth a look, if it knows better than to try the best ordinary ones. */
  powerCells?(): Cell[];
  /** What the position is worth with no look ahead. */
  evaluate(): number;
  /** What a first move is worth, `depth` moves ahead. Outside `alpha` and `beta` that is only a bound. */
  score(move: Move, depth: number, alpha: number, beta: number): number;
  /** The principal variation, from a move that it has just scored. */
  line(move: Move): Move[];
}
