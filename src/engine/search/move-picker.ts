import { MoveQueue, NO_CELL } from '../board/move-queue.js';
import { cellOf, isOrdinary, type Play, PLAY_BITS, SKIP_PLAY } from '../board/plays.js';
import type { SearchBoard } from '../board/search-board.js';
import { urgency } from '../board/urgency.js';
import { powerUrgency } from './power-stones.js';
import { WIN } from './scores.js';

const KILLER_BONUS = 250;
/** History stays within this of 0. */
const MOST_HISTORY = 250;

/** By move, then color. It rises when the move causes a cutoff, and falls when a later one does. */
export function newHistory(): Int32Array {
  return new Int32Array(2 << PLAY_BITS);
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

  start(hashMove: Play): void {
    this.#hashMove = hashMove;
    this.#queue.clear();
  }

  add(play: Play): void {
    const { patterns, mover } = this.#board;
    const worth = isOrdinary(play)
      ? urgency(patterns, play, mover)
      : play === SKIP_PLAY
        ? -MOST_HISTORY
        : powerUrgency(this.#board, cellOf(play));
    const bonus = play === this.#hashMove ? WIN : play === this.#killer ? KILLER_BONUS : 0;
    this.#queue.add(play, worth + bonus + this.#history[2 * play + mover]);
  }

  /** The next legal move, or `NO_CELL`. */
  next(): Play {
    let play = this.#queue.next();
    while (play !== NO_CELL && !this.#board.isLegal(play)) play = this.#queue.next();
    return play;
  }

  noteCutoff(play: Play, depth: number): void {
    this.#killer = play;
    for (let index = 0; depth > 0 && index < this.#queue.taken; index++) {
      const tried = this.#queue.takenAt(index);
      const entry = 2 * tried + this.#board.mover;
      const goal = tried === play ? MOST_HISTORY : -MOST_HISTORY;
      this.#history[entry] += ((goal - this.#history[entry]) * depth) / 64;
    }
  }
}
