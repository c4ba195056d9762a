import { type Fields, mustBe, readInteger } from '../support/input.js';

/**
 * When to stop: at the first of these that is reached.
 * @category Engine
 */
export interface Limits {
  /** Milliseconds. */
  readonly timeMs?: number;
  /** Positions searched. With this limit alone, every machine gives the same answer. */
  readonly maxNodes?: number;
}

export const LIMIT_NAMES = ['timeMs', 'maxNodes'];
export const USUAL_TIME_MS = 1000;
const NODES_BETWEEN_CLOCK_READS = 8;

/** `usualTimeMs` is for when neither limit is given. */
export function readLimits({ timeMs, maxNodes }: Fields, usualTimeMs: number): Required<Limits> {
  if (timeMs !== undefined && !(typeof timeMs === 'number' && timeMs > 0)) {
    throw mustBe('invalid-argument', 'timeMs', 'a number above 0', timeMs);
  }
  const isUnlimited = maxNodes === undefined || maxNodes === Infinity;
  return {
    timeMs: timeMs ?? (maxNodes === undefined ? usualTimeMs : Infinity),
    maxNodes: isUnlimited ? Infinity : readInteger('invalid-argument', 'maxNodes', maxNodes, 1),
  };
}

class OutOfBudget extends Error {}

/** Counts the positions of one call, and breaks off its search at a limit. */
export class Budget {
  nodes = 0;
  #maxNodes: number;
  #deadline: number;

  constructor({ timeMs, maxNodes }: Required<Limits>) {
    this.#maxNodes = maxNodes;
    this.#deadline = Date.now() + timeMs;
  }

  /** The size of a hash table that suits what is left, as a power of two. */
  get tableBits(): number {
    const expectedNodes = Math.min(this.#maxNodes, 500 * (this.#deadline - Date.now()));
    return Math.min(Math.ceil(Math.log2(Math.max(expectedNodes, 256))), 19);
  }

  spendNode(): void {
    if (this.nodes >= this.#maxNodes) throw new OutOfBudget();
    if (++this.nodes % NODES_BETWEEN_CLOCK_READS === 0 && Date.now() >= this.#deadline)
      throw new OutOfBudget();
  }

  /** The result of `work`, or `undefined` if it spends more than `share` of what is left. */
  attempt<Result>(work: () => Result, share = 1): Result | undefined {
    const [maxNodes, deadline] = [this.#maxNodes, this.#deadline];
    this.#maxNodes = this.nodes + (maxNodes - this.nodes) * share;
    this.#deadline = Date.now() + (deadline - Date.now()) * share;
    try {
      return work();
    } catch (error) {
      if (error instanceof OutOfBudget) return undefined;
      throw error;
    } finally {
      [this.#maxNodes, this.#deadline] = [maxNodes, deadline];
    }
  }
}
