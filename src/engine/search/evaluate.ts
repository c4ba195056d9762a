import type { Ruleset } from '../../rules/position.js';
import type { SearchBoard } from '../board/search-board.js';
import { countFeatures, FEATURES } from './features.js';
import { SCORE_UNIT } from './scores.js';
import type { WEIGHTS } from './weights.js';

/** The sums between the features and the score. The even ones count for the color to move, and the odd ones against it. */
export const UNITS = 16;
/** Stored weights are whole numbers of this part of the log-odds of winning. */
export const WEIGHT_SCALE = 100;

export type Family = keyof typeof WEIGHTS;

export function familyOf({ longestCapture }: Ruleset): Family {
  return longestCapture > 1 ? 'captures' : 'lines';
}

/** The first two of a thing matter most. In eighths. */
export function inputOf(count: number): number {
  return count <= 2 ? 8 * count : 14 + count;
}

/** Two units share one number, with the odd one in multiples of this. That halves the adding up. */
const ODD_UNIT = 2 ** 24;
const PAIRS = UNITS / 2;

/** A small neural network. A plain weighted sum cannot say that a three is worth more while no pair hangs. */
export class Evaluator {
  /** By feature, then pair of units. */
  readonly #weights = new Float64Array(FEATURES * PAIRS);
  readonly #counts = new Int32Array(FEATURES);
  /** By the color to move: the last position judged. The next is much like it, so only what differs is added up. */
  readonly #last = [0, 1].map(() => ({ counts: new Int32Array(FEATURES), sums: new Float64Array(PAIRS) }));

  constructor(weights: readonly number[]) {
    for (let pair = 0; pair < this.#weights.length; pair++)
      this.#weights[pair] = weights[2 * pair] + ODD_UNIT * weights[2 * pair + 1];
  }

  /** For the color to move. */
  evaluate(board: SearchBoard): number {
    const weights = this.#weights;
    const counts = this.#counts;
    const { counts: lastCounts, sums } = this.#last[board.mover];
    countFeatures(board, counts);
    for (let feature = 0; feature < FEATURES; feature++) {
      if (counts[feature] === lastCounts[feature]) continue;
      const change = inputOf(counts[feature]) - inputOf(lastCounts[feature]);
      lastCounts[feature] = counts[feature];
      for (let pair = 0; pair < PAIRS; pair++) sums[pair] += change * weights[feature * PAIRS + pair];
    }
    let total = 0;
    for (let pair = 0; pair < PAIRS; pair++) {
      const odd = Math.floor(sums[pair] / ODD_UNIT + 0.5);
      total += Math.max(sums[pair] - odd * ODD_UNIT, 0) - Math.max(odd, 0);
    }
    return Math.round((total * SCORE_UNIT) / (8 * WEIGHT_SCALE)) | 0;
  }
}
