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

/** Two units share one number, with the odd one in multiples of this. That halves the adding up. */
const ODD_UNIT = 2 ** 26;

/** A small neural network. A plain weighted sum cannot say that a three is worth more while no pair hangs. */
export class Evaluator {
  /** By feature, then pair of units. */
  readonly #weights: Float64Array;
  readonly #counts: Int32Array;

  constructor(weights: Weights) {
    this.#counts = new Int32Array(weights.length / UNITS);
    this.#weights = new Float64Array(weights.length / 2);
    for (let pair = 0; pair < this.#weights.length; pair++)
      this.#weights[pair] = weights[2 * pair] + ODD_UNIT * weights[2 * pair + 1];
  }

  /** For the color to move. */
  evaluate(board: SearchBoard): number {
    const weights = this.#weights;
    const counts = this.#counts;
    countFeatures(board, counts);
    // The four sums are written out, which keeps them in registers.
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let feature = 0; feature < counts.length; feature++) {
      if (counts[feature] === 0) continue;
      const input = inputOf(counts[feature]);
      first += input * weights[4 * feature];
      second += input * weights[4 * feature + 1];
      third += input * weights[4 * feature + 2];
      fourth += input * weights[4 * feature + 3];
    }
    const total = outputOf(first) + outputOf(second) + outputOf(third) + outputOf(fourth);
    const score = ((total * SCORE_UNIT) / (8 * WEIGHT_SCALE)) | 0;
    return Math.max(-MOST_ESTIMATE, Math.min(score, MOST_ESTIMATE));
  }
}

function outputOf(pair: number): number {
  const odd = Math.floor(pair / ODD_UNIT + 0.5);
  return activation(pair - odd * ODD_UNIT) - activation(odd);
}
