import { type Cell, cellAt } from '../../board/cell.js';
import { LONGEST_SIDE } from '../../board/point.js';
import { MoveQueue, NO_CELL } from '../board/move-queue.js';
import type { SearchBoard } from '../board/search-board.js';
import { urgency } from '../board/urgency.js';
import { MOST_PLIES, WIN } from './scores.js';

const KILLER_BONUS = 250;
/** History stays within this of 0. */
const MOST_HISTORY = 250;

/** Orders moves by their urgency, and by how they have fared elsewhere in the search. */
export class MoveOrder {
  readonly #board: SearchBoard;
  /** By ply: the cell that last refuted a move there. */
  readonly #killers = new Int32Array(MOST_PLIES + 1).fill(NO_CELL);
  /** By cell, then color. It rises when the move is a refutation, and falls when another is. */
  readonly #history = new Int32Array(2 * cellAt(0, LONGEST_SIDE));

  constructor(board: SearchBoard) {
    this.#board = board;
  }

  queue(cells: readonly Cell[], remembered: Cell, ply: number): MoveQueue {
    const { patterns, mover } = this.#board;
    const queue = new MoveQueue();
    for (const cell of cells) {
      const bonus = cell === remembered ? WIN : cell === this.#killers[ply] ? KILLER_BONUS : 0;
      queue.add(cell, urgency(patterns, cell, mover) + bonus + this.#history[2 * cell + mover]);
    }
    return queue;
  }

  /** The last of the `tried` cells refuted the move before. */
  noteRefutation(tried: readonly Cell[], depth: number, ply: number): void {
    const refutation = (this.#killers[ply] = tried[tried.length - 1]);
    if (depth <= 0) return;
    for (const cell of tried) {
      const index = 2 * cell + this.#board.mover;
      const goal = cell === refutation ? MOST_HISTORY : -MOST_HISTORY;
      this.#history[index] += ((goal - this.#history[index]) * depth) / 64;
    }
  }
}
