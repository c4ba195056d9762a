import type { Weights } from '../../src/engine/search/evaluate.js';
import type { VariantName } from '../../src/index.js';
import { type MatchResult, sequentialTest } from '../match/sequential-test.js';
import { errorOf, fit, type Sample, samplesOf } from './fit.js';
import { SelfPlay } from './self-play.js';

/** The samples of all the rounds so far. The games that are kept aside are never fitted to. */
export interface Samples {
  readonly training: Sample[];
  readonly keptAside: Sample[];
}

export interface RoundResult {
  /** The new weights if the match showed them stronger, and otherwise the old ones. */
  readonly weights: Weights;
  /** On the games kept aside. */
  readonly oldError: number;
  readonly newError: number;
  readonly match: MatchResult;
}

/** One game in this many is kept aside. */
const KEPT_ASIDE = 10;
const MOST_PAIRS = 500;
/** A prime, so that stepping by it mixes the variants of a round in their own proportions. */
const STRIDE = 389;

/** Plays one game of each of `variants`, fits new weights to all the samples, and lets them challenge the old ones. */
export function trainRound(
  weights: Weights,
  variants: readonly VariantName[],
  samples: Samples,
  seed: number,
  fitWeights = fit,
): RoundResult {
  const player = new SelfPlay(weights, seed);
  variants.forEach((variant, index) =>
    (index % KEPT_ASIDE === 0 ? samples.keptAside : samples.training).push(
      ...samplesOf(player.playGame(variant), weights),
    ),
  );
  const challenger = fitWeights(samples.training, weights);
  const match = sequentialTest(
    (index) => player.playPair(challenger, variants[(index * STRIDE) % variants.length]),
    MOST_PAIRS,
  );
  return {
    weights: match.verdict === 'stronger' ? challenger : weights,
    oldError: errorOf(samples.keptAside, weights),
    newError: errorOf(samples.keptAside, challenger),
    match,
  };
}
