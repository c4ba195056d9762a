/** What a match showed. */
export interface MatchResult {
  /** `undecided` if the pairs ran out first. */
  readonly verdict: 'stronger' | 'no stronger' | 'undecided';
  /** The challenger's share of the points. Stopping early pushes it a little away from the middle. */
  readonly score: number;
  readonly games: number;
}

// The two shares of the points that the test tells apart, and how often it may mistake one for the other.
const EVEN = 0.5;
const STRONGER = 0.54;
const ERROR_RATE = 0.05;
const ENOUGH_EVIDENCE = Math.log((1 - ERROR_RATE) / ERROR_RATE);
/** The variance starts from this many pairs of coin tosses, so that a few like results decide nothing. */
const PRIOR_PAIRS = 8;
const COIN_VARIANCE = 1 / 8;

/**
 * A sequential probability ratio test. `playPair` plays one opening from both sides, and gives the
 * challenger's share of the two points. Taking them together cancels the opening's bias.
 */
export function sequentialTest(playPair: (index: number) => number, mostPairs = 1000): MatchResult {
  let pairs = 0;
  let sum = 0;
  let squares = 0;
  let evidence = 0;
  while (pairs < mostPairs && Math.abs(evidence) < ENOUGH_EVIDENCE) {
    const share = playPair(pairs++);
    sum += share;
    squares += share ** 2;
    const variance = (squares - sum ** 2 / pairs + PRIOR_PAIRS * COIN_VARIANCE) / (pairs + PRIOR_PAIRS);
    // The log-likelihood ratio of two normal distributions with that variance.
    evidence = ((STRONGER - EVEN) * (sum - (pairs * (EVEN + STRONGER)) / 2)) / variance;
  }
  const isDecided = Math.abs(evidence) >= ENOUGH_EVIDENCE;
  const verdict = !isDecided ? 'undecided' : evidence > 0 ? 'stronger' : 'no stronger';
  return { verdict, score: sum / pairs, games: 2 * pairs };
}

export function describeMatch({ verdict, score, games }: MatchResult): string {
  return `${(100 * score).toFixed(1)}% of ${games} games: ${verdict}`;
}
