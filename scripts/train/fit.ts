import { seededRandom } from '../../examples/random.js';
import { inputOf, UNITS, WEIGHT_SCALE } from '../../src/engine/search/evaluate.js';
import { countFeatures, FEATURES } from '../../src/engine/search/features.js';
import { SearchBoard } from '../../src/engine/board/search-board.js';
import type { Lesson } from './self-play.js';

/** A position as the network sees it, and the chance that it should give. */
export interface Sample {
  readonly features: Uint8Array;
  readonly inputs: Float32Array;
  readonly chance: number;
}

const EPOCHS = 10;
const BATCH = 128;
const FIRST_RATE = 0.006;
/** A pull toward 0, which keeps the weights of rare features sane. */
const DECAY = 0.01;

/** The search never judges a position with a win or a threat to win on the board, so those are left out. */
export function samplesOf(lessons: readonly Lesson[]): Sample[] {
  const board = new SearchBoard(lessons[0].position);
  const counts = new Int32Array(FEATURES);
  return lessons.flatMap(({ position, chance }) => {
    board.jumpTo(position);
    if (board.wins(board.mover).length > 0 || board.isThreatened()) return [];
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
export function fit(samples: readonly Sample[], start: readonly number[]): number[] {
  const random = seededRandom(1);
  // A little noise wakes units that had died.
  const weights = Float64Array.from(start, (weight) => weight / WEIGHT_SCALE + (random() - 0.5) / 50);
  const [slopes, means, squares] = [0, 1, 2].map(() => new Float64Array(weights.length));
  const steps = Math.ceil((EPOCHS * samples.length) / BATCH);
  for (let step = 0; step < steps; step++) {
    slopes.fill(0);
    for (let count = 0; count < BATCH; count++)
      addSlopes(samples[Math.floor(random() * samples.length)], weights, slopes);
    const rate = FIRST_RATE * Math.min(1 - step / steps, step / 500);
    for (let index = 0; index < weights.length; index++) {
      means[index] += 0.1 * (slopes[index] - means[index]);
      squares[index] += 0.005 * (slopes[index] ** 2 - squares[index]);
      weights[index] -= rate * (means[index] / Math.sqrt(squares[index] + 0.01) + DECAY * weights[index]);
    }
  }
  return Array.from(weights, (weight) => Math.round(weight * WEIGHT_SCALE));
}

const sums = new Float64Array(UNITS);
const signOf = (unit: number): number => (unit % 2 === 0 ? 1 : -1);

function addSlopes({ features, inputs, chance }: Sample, weights: Float64Array, slopes: Float64Array): void {
  sums.fill(0);
  features.forEach((feature, at) => {
    for (let unit = 0; unit < UNITS; unit++) sums[unit] += inputs[at] * weights[feature * UNITS + unit];
  });
  const odds = sums.reduce((total, sum, unit) => total + signOf(unit) * Math.max(sum, 0), 0);
  const error = 1 / (1 + Math.exp(-odds)) - chance;
  features.forEach((feature, at) => {
    for (let unit = 0; unit < UNITS; unit++)
      if (sums[unit] > 0) slopes[feature * UNITS + unit] += error * signOf(unit) * inputs[at];
  });
}
