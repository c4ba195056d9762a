import type { Cell } from '../../board/cell.js';
import type { Hash } from '../board/hash.js';
import { HashTable } from '../board/hash-table.js';
import { NO_CELL } from '../board/move-queue.js';
import type { Budget } from '../budget.js';
import { isDecisive } from './scores.js';

// What a stored score is known to be. An exact one is both.
export const AT_LEAST = 1;
export const AT_MOST = 2;

/** The score and best move of positions that have been searched. A win is stored by its distance from that position. */
export class ScoreTable {
  readonly #table: HashTable;

  constructor(budget: Budget) {
    this.#table = new HashTable(budget.tableBits);
  }

  bestCell(hash: Hash): Cell {
    const entry = this.#table.find(hash);
    return entry < 0 ? NO_CELL : (this.#table.second(entry) & 1023) - 1;
  }

  /** A score from a search at least this deep, if it tells which side of `beta` the position is on. */
  cutoff(hash: Hash, depth: number, beta: number, ply: number): number | undefined {
    const entry = this.#table.find(hash);
    if (entry < 0) return undefined;
    const details = this.#table.second(entry);
    const score = nearer(this.#table.first(entry), -ply);
    return details >> 12 >= depth && (details >> 10) & (score >= beta ? AT_LEAST : AT_MOST)
      ? score
      : undefined;
  }

  store(hash: Hash, depth: number, score: number, bounds: number, cell: Cell, ply: number): void {
    this.#table.store(hash, nearer(score, ply), (depth << 12) | (bounds << 10) | (cell + 1));
  }
}

function nearer(score: number, plies: number): number {
  return isDecisive(score) ? score + Math.sign(score) * plies : score;
}
