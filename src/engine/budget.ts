/**
 * Limits on a search. It stops at the first one that it reaches.
 * @category Engine
 */
export interface Limits {
  /** Milliseconds. */
  readonly timeMs?: number | undefined;
  /** Positions searched. With this limit alone, every machine gives the same answer. */
  readonly maxNodes?: number | undefined;
}

const NODES_BETWEEN_CLOCK_READS = 8;
/** A generous rate, which sizes the tables and stands in for a clock that does not move. */
const NODES_PER_MS = 500;

// One error serves every call: making a stack trace would cost more than a short attempt does.
const OUT_OF_BUDGET = new Error('out of budget');

/** Counts the positions of one call, and breaks off its search at a limit. */
export class Budget {
  nodes = 0;
  readonly #start = Date.now();
  #maxNodes: number;
  #timeMs: number;

  constructor({ timeMs, maxNodes }: Required<Limits>) {
    this.#maxNodes = maxNodes;
    this.#timeMs = timeMs;
  }

  /** The size of a hash table that suits the limits, as a power of two. */
  tableBits(mostBits: number): number {
    const expectedNodes = Math.min(this.#maxNodes, NODES_PER_MS * this.#timeMs);
    return Math.min(Math.ceil(Math.log2(Math.max(expectedNodes, 256))), mostBits);
  }

  /** On Cloudflare Workers the clock stands still during a call. */
  get #elapsedMs(): number {
    return Date.now() - this.#start || this.nodes / NODES_PER_MS;
  }

  shortenTime(share: number): void {
    this.#timeMs *= share;
  }

  spendNode(): void {
    if (this.nodes >= this.#maxNodes) throw OUT_OF_BUDGET;
    if (++this.nodes % NODES_BETWEEN_CLOCK_READS === 0 && this.#elapsedMs >= this.#timeMs)
      throw OUT_OF_BUDGET;
  }

  /** The result of `work`, or `undefined` if it needs more than `share` of what is left, or more than `mostNodes`. */
  attempt<Result>(work: () => Result, share = 1, mostNodes = Infinity): Result | undefined {
    const maxNodes = this.#maxNodes;
    const timeMs = this.#timeMs;
    const elapsedMs = this.#elapsedMs;
    if (elapsedMs >= timeMs && this.nodes > 0) return undefined;
    this.#maxNodes = this.nodes + Math.min(Math.floor((maxNodes - this.nodes) * share), mostNodes);
    this.#timeMs = elapsedMs + (timeMs - elapsedMs) * share;
    try {
      return work();
    } catch (error) {
      if (error === OUT_OF_BUDGET) return undefined;
      throw error;
    } finally {
      this.#maxNodes = maxNodes;
      this.#timeMs = timeMs;
    }
  }
}
