import type { Ruleset } from '../../rules/position.js';
import type { SearchBoard } from '../board/search-board.js';
import { countFeatures } from './features.js';
import { MOST_ESTIMATE, SCORE_UNIT } from './scores.js';
import type { WEIGHTS } from './weights.js';

/** The sums between the features and the score. The even ones count for the color to move, and the odd ones against it. */
export const UNITS = 8;
/** Stored weights are whole numbers of this part of the log-odds of winning. */
export const WEIGHT_SCALE = 400;
/** What a unit below zero still passes on. With none, a position in which all are would be judged exactly even. */
export const LEAK = 1 / 8;

export type Family = keyof typeof WEIGHTS;

/** A network's weights, by feature and then unit. */
export type Weights = readonly number[];

export function familyOf({ longestCapture, hasPowerStones }: Ruleset): Family {
  if (hasPowerStones) return 'power';

  return longestCapture > 1 ? 'captures' : 'lines';
}

/** The first two of a thing matter most. In eighths. */
export function inputOf(count: number): number {
  return count <= 2 ? 8 * count : 14 + count;
}

export function activation(sum: number): number {
  return sum > 0 ? sum : sum * LEAK;
}

/** A small neural network. A plain weighted sum cannot say that a three is worth more while no pair hangs. */
export class Evaluator {
  readonly #weights: Int32Array;
  readonly #counts: Int32Array;
  readonly #sums = new Int32Array(UNITS);

  constructor(weights: Weights) {
    this.#weights = Int32Array.from(weights);
    this.#counts = new Int32Array(weights.length / UNITS);
  }

  /** For the color to move. */
  evaluate(board: SearchBoard): number {
    const weights = this.#weights;
    const counts = this.#counts;
    const sums = this.#sums.fill(0);
    countFeatures(board, counts);
    for (let feature = 0; feature < counts.length; feature++) {
      if (counts[feature] === 0) continue;
      const input = inputOf(counts[feature]);
      for (let unit = 0; unit < UNITS; unit++) sums[unit] += input * weights[UNITS * feature + unit];
    }
    let total = 0;
    for (let unit = 0; unit < UNITS; unit += 2) total += activation(sums[unit]) - activation(sums[unit + 1]);
    const score = ((total * SCORE_UNIT) / (8 * WEIGHT_SCALE)) | 0;
    return Math.max(-MOST_ESTIMATE, Math.min(score, MOST_ESTIMATE));
  }
}
