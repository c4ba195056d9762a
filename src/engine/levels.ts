/** How a level is held back. */
export interface Level {
  readonly maxDepth: number;
  readonly maxNodes: number;
  /** The part of the caller's limits that it uses, so that the levels differ under tight limits too. */
  readonly share: number;
  /** The most that chance adds to a move's score. */
  readonly noise: number;
  /** How often it plays the first move that catches its eye, without looking ahead. */
  readonly haste: number;
}

export const LEVELS: readonly Level[] = [
  { maxDepth: 1, maxNodes: 400, share: 1, noise: 600, haste: 0.6 },
  { maxDepth: 1, maxNodes: 400, share: 1, noise: 500, haste: 0.2 },
  { maxDepth: 1, maxNodes: 600, share: 1, noise: 330, haste: 0 },
  { maxDepth: 2, maxNodes: 1000, share: 1, noise: 170, haste: 0 },
  { maxDepth: 3, maxNodes: 2000, share: 1 / 8, noise: 80, haste: 0 },
  { maxDepth: 5, maxNodes: 6000, share: 1 / 8, noise: 40, haste: 0 },
  { maxDepth: 8, maxNodes: 50_000, share: 1 / 4, noise: 20, haste: 0 },
  { maxDepth: 60, maxNodes: Infinity, share: 1, noise: 8, haste: 0 },
];
