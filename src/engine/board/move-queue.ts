import type { Cell } from '../../board/cell.js';

const CELL_BITS = 10;

/** Gives cells by falling score. It sorts only as far as it is read, since the first move often settles a position. */
export class MoveQueue {
  /** A score above a cell, in one integer. */
  readonly #entries: number[] = [];

  add(cell: Cell, score: number): void {
    this.#entries.push((score << CELL_BITS) | cell);
  }

  /** The best cell left, or `NO_CELL`. */
  next(): Cell {
    const entries = this.#entries;
    if (entries.length === 0) return NO_CELL;
    let best = 0;
    for (let index = 1; index < entries.length; index++) if (entries[index] > entries[best]) best = index;
    const entry = entries[best];
    entries[best] = entries[entries.length - 1];
    entries.pop();
    return entry & ((1 << CELL_BITS) - 1);
  }
}

export const NO_CELL = -1;
