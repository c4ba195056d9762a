import { type Play, PLAY_BITS } from './plays.js';

export const NO_CELL = -1;

/**
 * Gives moves by falling score. It sorts only as far as it is read, since the first move often
 * settles a position. A search keeps one for each ply, so that a node allocates nothing.
 */
export class MoveQueue {
  /** How many moves it has given since it was cleared. */
  taken = 0;
  #size = 0;
  /** A score above a move, in one integer. Those that it has given come first. */
  readonly #entries: number[] = [];

  clear(): void {
    this.taken = 0;
    this.#size = 0;
  }

  add(play: Play, score: number): void {
    this.#entries[this.#size++] = (score << PLAY_BITS) | play;
  }

  /** The best move left, or `NO_CELL`. */
  next(): Play {
    const entries = this.#entries;
    const { taken } = this;
    if (taken === this.#size) return NO_CELL;
    let best = taken;
    for (let index = taken + 1; index < this.#size; index++) if (entries[index] > entries[best]) best = index;
    const entry = entries[best];
    entries[best] = entries[taken];
    entries[taken] = entry;
    return this.takenAt(this.taken++);
  }

  takenAt(index: number): Play {
    return this.#entries[index] & ((1 << PLAY_BITS) - 1);
  }
}
