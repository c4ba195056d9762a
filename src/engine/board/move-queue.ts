import type { Cell } from '../../board/cell.js';

export const NO_CELL = -1;

const CELL_BITS = 10;

/**
 * Gives cells by falling score. It sorts only as far as it is read, since the first move often
 * settles a position. A search keeps one for each ply, so that a node allocates nothing.
 */
export class MoveQueue {
  /** How many cells it has given since it was cleared. */
  taken = 0;
  #size = 0;
  /** A score above a cell, in one integer. Those that it has given come first. */
  readonly #entries: number[] = [];

  clear(): void {
    this.taken = this.#size = 0;
  }

  add(cell: Cell, score: number): void {
    this.#entries[this.#size++] = (score << CELL_BITS) | cell;
  }

  /** The best cell left, or `NO_CELL`. */
  next(): Cell {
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

  takenAt(index: number): Cell {
    return this.#entries[index] & ((1 << CELL_BITS) - 1);
  }
}
