import type { Limits } from '../../engine/index.js';

const USUAL_TURN_MS = 1000;
/** What is kept back for the pipe, the garbage collector and a busy machine. */
const SPARE_SHARE = 0.15;
const SPARE_MS = 35;
/** The rest of a match's time is spread as if this many moves were always to come. */
const MOVES_TO_COME = 20;

/** What the manager has said about time. */
export class Clock {
  #turnMs: number | undefined;
  #matchMs: number | undefined;
  #leftMs = Infinity;
  #maxNodes: number | undefined;

  /** Other keys, and values that are not numbers, are ignored. */
  inform(key: string, text: string): void {
    if (!/^-?\d{1,15}$/.test(text)) return;
    const value = Math.max(Number(text), 0);
    if (key === 'timeout_turn') this.#turnMs = value;
    if (key === 'time_left') this.#leftMs = value;
    if (key === 'max_node') this.#maxNodes = value || undefined;
    if (key === 'timeout_match') {
      this.#matchMs = value;
      this.#leftMs = Math.min(this.#leftMs, value || Infinity);
    }
  }

  restart(): void {
    this.#leftMs = this.#matchMs || Infinity;
  }

  /** Not every manager sends `time_left`. */
  spend(ms: number): void {
    this.#leftMs -= ms;
  }

  /** The limits of each search, for an answer that needs several and has already taken some time. */
  limits(usedMs: number, searches: number): Limits {
    const matchShare = this.#matchMs === 0 ? Infinity : this.#leftMs / MOVES_TO_COME;
    const allowed = Math.min(this.#turnMs ?? Infinity, matchShare);
    const maxNodes = this.#maxNodes;
    if (allowed === Infinity) return maxNodes ? { maxNodes } : { timeMs: USUAL_TURN_MS / searches };
    return { maxNodes, timeMs: Math.max((allowed * (1 - SPARE_SHARE) - SPARE_MS - usedMs) / searches, 1) };
  }
}
