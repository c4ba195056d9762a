import type { Cell } from '../../board/cell.js';
import type { Hash } from '../board/hash.js';
import { HashTable } from '../board/hash-table.js';
import { NO_CELL } from '../board/move-queue.js';
import type { Budget } from '../budget.js';

/** 4 MB, for each of several tables. */
const MOST_BITS = 18;

/** What is known of positions with the attacker to move: the most moves that fail, and the fewest that win. */
export class ProofTable {
  readonly #table: HashTable;

  constructor(budget: Budget) {
    this.#table = new HashTable(budget.tableBits(MOST_BITS));
  }

  /** The winning cell, `NO_CELL` if that many moves are known to fail, or `undefined`. */
  recall(hash: Hash, moves: number): Cell | undefined {
    const entry = this.#table.find(hash);
    if (entry < 0) return undefined;
    if (moves <= this.#table.first(entry)) return NO_CELL;
    const win = this.#table.second(entry);
    return win !== 0 && moves >= win >> 10 ? win & 1023 : undefined;
  }

  record(hash: Hash, moves: number, cell: Cell): void {
    const table = this.#table;
    const entry = table.find(hash);
    if (cell === NO_CELL) table.store(hash, moves, entry < 0 ? 0 : table.second(entry));
    else table.store(hash, entry < 0 ? 0 : table.first(entry), (moves << 10) | cell);
  }
}

/** A failure holds only for the moves that were tried, so each kind of search has its own table. */
export type ProofTables = Readonly<Record<'exact' | 'threats' | 'fours', ProofTable>>;
