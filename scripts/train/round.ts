import type { VariantName } from '../../src/index.js';
import { errorOf, fit, type Sample, samplesOf } from './fit.js';
import { SelfPlay } from './self-play.js';

/** The samples of all the rounds so far. The games that are kept aside are never fitted to. */
export interface Samples {
  readonly training: Sample[];
  readonly keptAside: Sample[];
}

export interface RoundResult {
  /** The new weights if they won their match, and otherwise the old ones. */
  readonly weights: readonly number[];
  /** On the games kept aside. */
  readonly oldError: number;
  readonly newError: number;
  readonly matchScore: number;
}

/** One game in this many is kept aside, and the match has one opening for as many. */
const KEPT_ASIDE = 10;

/** Plays one game of each of `variants`, fits new weights to all the samples, and lets them challenge the old ones. */
export function trainRound(
  weights: readonly number[],
  variants: readonly VariantName[],
  samples: Samples,
  seed: number,
  fitWeights = fit,
): RoundResult {
  const player = new SelfPlay(weights, seed);
  const isKeptAside = (index: number): boolean => index % KEPT_ASIDE === 0;
  variants.forEach((variant, index) =>
    (isKeptAside(index) ? samples.keptAside : samples.training).push(...samplesOf(player.playGame(variant))),
  );
  const challenger = fitWeights(samples.training, weights);
  const matchScore = player.playMatch(
    challenger,
    variants.filter((_, index) => isKeptAside(index)),
  );
  return {
    weights: matchScore > 0.5 ? challenger : weights,
    oldError: errorOf(samples.keptAside, weights),
    newError: errorOf(samples.keptAside, challenger),
    matchScore,
  };
}
