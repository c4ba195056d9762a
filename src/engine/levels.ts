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
  { maxDepth: 1, maxNodes: 400, share: 1, noise: 600, haste: 0.85 },
  { maxDepth: 1, maxNodes: 400, share: 1, noise: 550, haste: 0.42 },
  { maxDepth: 1, maxNodes: 400, share: 1, noise: 450, haste: 0.16 },
  { maxDepth: 1, maxNodes: 600, share: 1, noise: 340, haste: 0 },
  { maxDepth: 2, maxNodes: 1000, share: 1, noise: 320, haste: 0 },
  { maxDepth: 3, maxNodes: 2000, share: 1 / 8, noise: 200, haste: 0 },
  { maxDepth: 5, maxNodes: 20_000, share: 1 / 10, noise: 105, haste: 0 },
  { maxDepth: 60, maxNodes: Infinity, share: 1, noise: 8, haste: 0 },
];
