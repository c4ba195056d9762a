import { seededRandom } from '../../examples/random.js';
import { SearchBoard } from '../../src/engine/board/search-board.js';
import { pressureOn, WIN_THREAT } from '../../src/engine/search/candidates.js';
import {
  activation,
  inputOf,
  LEAK,
  UNITS,
  WEIGHT_SCALE,
  type Weights,
} from '../../src/engine/search/evaluate.js';
import { countFeatures } from '../../src/engine/search/features.js';
import { seemsToWinWithPower } from '../../src/engine/search/power-stones.js';
import type { LabeledPosition } from './self-play.js';

/** A position as the network sees it, and the chance that it should give. */
export interface Sample {
  readonly features: Uint8Array;
  readonly inputs: Float32Array;
  readonly chance: number;
}

const BATCH = 128;
const FIRST_RATE = 0.006;
/** A pull toward 0, which keeps the weights of rare features sane. */
const DECAY = 0.01;

/** The search never judges a position within a turn, or with a win or a threat to win, so those are left out. */
export function samplesOf(game: readonly LabeledPosition[], weights: Weights): Sample[] {
  const board = new SearchBoard(game[0].position);
  const counts = new Int32Array(weights.length / UNITS);
  return game.flatMap(({ position, chance }) => {
    board.jumpTo(position);
    const { mover } = board;
    if (board.isBonusTurn || board.canWin(mover) || seemsToWinWithPower(board, mover)) return [];
    if (pressureOn(board) === WIN_THREAT) return [];
    countFeatures(board, counts);
    const features = Uint8Array.from(counts.keys()).filter((feature) => counts[feature] > 0);
    return {
      features,
      inputs: Float32Array.from(features, (feature) => inputOf(counts[feature]) / 8),
      chance,
    };
  });
}

/** Gradient descent on the cross-entropy, with Adam's step sizes. */
export function fit(samples: readonly Sample[], start: Weights, epochs = 20): Weights {
  const random = seededRandom(1);
  // A little noise parts units that are alike.
  const weights = Float64Array.from(start, (weight) => weight / WEIGHT_SCALE + (random() - 0.5) / 50);
  const [slopes, means, squares] = [0, 1, 2].map(() => new Float64Array(weights.length));
  const steps = Math.ceil((epochs * samples.length) / BATCH);
  for (let step = 0; step < steps; step++) {
    slopes.fill(0);
    for (let count = 0; count < BATCH; count++)
      addSlopes(samples[Math.floor(random() * samples.length)], weights, slopes);
    const rate = FIRST_RATE * Math.min(1 - step / steps, (10 * step) / steps);
    for (let index = 0; index < weights.length; index++) {
      means[index] += 0.1 * (slopes[index] - means[index]);
      squares[index] += 0.005 * (slopes[index] ** 2 - squares[index]);
      weights[index] -= rate * (means[index] / Math.sqrt(squares[index] + 0.01) + DECAY * weights[index]);
    }
  }
  return Array.from(weights, (weight) => Math.round(weight * WEIGHT_SCALE) + 0);
}

/** The root mean square of the difference between the network's chance and the samples'. */
export function errorOf(samples: readonly Sample[], stored: Weights): number {
  const weights = Float64Array.from(stored, (weight) => weight / WEIGHT_SCALE);
  const squares = samples.reduce((sum, sample) => sum + (predict(sample, weights) - sample.chance) ** 2, 0);
  return Math.sqrt(squares / samples.length);
}

/** Each unit's sum for the sample that was predicted last. */
const sums = new Float64Array(UNITS);
const signOf = (unit: number): number => (unit % 2 === 0 ? 1 : -1);

function predict({ features, inputs }: Sample, weights: Float64Array): number {
  let odds = 0;
  for (let unit = 0; unit < UNITS; unit++) {
    let sum = 0;
    for (let at = 0; at < features.length; at++) sum += inputs[at] * weights[features[at] * UNITS + unit];
    sums[unit] = sum;
    odds += signOf(unit) * activation(sum);
  }
  return 1 / (1 + Math.exp(-odds));
}

function addSlopes(sample: Sample, weights: Float64Array, slopes: Float64Array): void {
  const { features, inputs, chance } = sample;
  const error = predict(sample, weights) - chance;
  for (let unit = 0; unit < UNITS; unit++) {
    const slope = error * signOf(unit) * (sums[unit] > 0 ? 1 : LEAK);
    for (let at = 0; at < features.length; at++) slopes[features[at] * UNITS + unit] += slope * inputs[at];
  }
}
