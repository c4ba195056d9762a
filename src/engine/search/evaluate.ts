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
  readonly #weights: Float64Array;
  readonly #counts: Int32Array;

  constructor(weights: Weights) {
    this.#weights = Float64Array.from(weights);
    this.#counts = new Int32Array(weights.length / UNITS);
  }

  /** For the color to move. */
  evaluate(board: SearchBoard): number {
    const weights = this.#weights;
    const counts = this.#counts;
    countFeatures(board, counts);
    // Written out, the sums stay in registers. In an array they slow the whole search by a tenth.
    let unit0 = 0;
    let unit1 = 0;
    let unit2 = 0;
    let unit3 = 0;
    let unit4 = 0;
    let unit5 = 0;
    let unit6 = 0;
    let unit7 = 0;
    for (let feature = 0; feature < counts.length; feature++) {
      if (counts[feature] === 0) continue;
      const input = inputOf(counts[feature]);
      const first = UNITS * feature;
      unit0 += input * weights[first];
      unit1 += input * weights[first + 1];
      unit2 += input * weights[first + 2];
      unit3 += input * weights[first + 3];
      unit4 += input * weights[first + 4];
      unit5 += input * weights[first + 5];
      unit6 += input * weights[first + 6];
      unit7 += input * weights[first + 7];
    }
    const forMover = activation(unit0) + activation(unit2) + activation(unit4) + activation(unit6);
    const againstMover = activation(unit1) + activation(unit3) + activation(unit5) + activation(unit7);
    const score = (((forMover - againstMover) * SCORE_UNIT) / (8 * WEIGHT_SCALE)) | 0;
    return Math.max(-MOST_ESTIMATE, Math.min(score, MOST_ESTIMATE));
  }
}
