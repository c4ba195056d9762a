import { type Cell, cellAt } from '../../board/cell.js';
import { LONGEST_SIDE } from '../../board/point.js';
import { MoveQueue, NO_CELL } from '../board/move-queue.js';
import type { SearchBoard } from '../board/search-board.js';
import { urgency } from '../board/urgency.js';
import { WIN } from './scores.js';

const KILLER_BONUS = 250;
/** History stays within this of 0. */
const MOST_HISTORY = 250;

/** By cell, then color. It rises when the move causes a cutoff, and falls when a later one does. */
export function newHistory(): Int32Array {
  return new Int32Array(2 * cellAt(0, LONGEST_SIDE));
}

/** Orders the moves of one ply: the hash move first, and then by urgency, the killer move and history. */
export class MovePicker {
  readonly #board: SearchBoard;
  readonly #history: Int32Array;
  readonly #queue = new MoveQueue();
  #hashMove = NO_CELL;
  #killer = NO_CELL;

  constructor(board: SearchBoard, history: Int32Array) {
    this.#board = board;
    this.#history = history;
  }

  start(hashMove: Cell): void {
    this.#hashMove = hashMove;
    this.#queue.clear();
  }

  add(cell: Cell): void {
    const { patterns, mover } = this.#board;
    const bonus = cell === this.#hashMove ? WIN : cell === this.#killer ? KILLER_BONUS : 0;
    this.#queue.add(cell, urgency(patterns, cell, mover) + bonus + this.#history[2 * cell + mover]);
  }

  /** The next legal move, or `NO_CELL`. */
  next(): Cell {
    let cell = this.#queue.next();
    while (cell !== NO_CELL && !this.#board.isLegal(cell)) cell = this.#queue.next();
    return cell;
  }

  noteCutoff(cell: Cell, depth: number): void {
    this.#killer = cell;
    for (let index = 0; depth > 0 && index < this.#queue.taken; index++) {
      const tried = this.#queue.takenAt(index);
      const entry = 2 * tried + this.#board.mover;
      const goal = tried === cell ? MOST_HISTORY : -MOST_HISTORY;
      this.#history[entry] += ((goal - this.#history[entry]) * depth) / 64;
    }
  }
}
