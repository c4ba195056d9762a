import { type Bitboard, cellsOf, has, intersection } from '../../board/bitboard.js';
import { type Cell, STEPS, yOf } from '../../board/cell.js';
import { layer } from '../../board/layers.js';
import { pastRun } from '../../board/runs.js';
import { emptyCells, isEmpty, opponentOf } from '../../rules/position.js';
import type { SearchBoard } from '../board/search-board.js';

/**
 * The cells on which one more stone of some color might change what a search found. A stone anywhere
 * else leaves every step of that search as it was. It needs firm threats, and a search in which no stone's legality is in doubt.
 */
export class Zone {
  readonly #board: SearchBoard;
  /** The color of that stone. */
  readonly #intruder: number;
  readonly #empty: Bitboard;
  readonly #rows: number[];

  constructor(board: SearchBoard, intruder: number) {
    this.#board = board;
    this.#intruder = intruder;
    this.#empty = emptyCells(board.position);
    this.#rows = board.patterns.sharp[intruder].slice();
  }

  /** Those that were empty at the start. */
  get cells(): Cell[] {
    return cellsOf(intersection(this.#rows, this.#empty));
  }

  add(cells: readonly Cell[]): void {
    for (const cell of cells) this.#rows[yOf(cell)] |= 1 << cell;
  }

  /** Where the stone would give its color a win or a capture, in the board's present position. */
  addSharpCells(): void {
    const sharp = this.#board.patterns.sharp[this.#intruder];
    for (let y = 0; y < sharp.length; y++) this.#rows[y] |= sharp[y];
  }

  /** A move that the other color is about to make, and any gap where the stone would be captured by it. */
  addMove(cell: Cell): void {
    const { position } = this.#board;
    const group = layer(position, this.#intruder);
    const flanks = layer(position, opponentOf(this.#intruder));
    this.add([cell]);
    for (const step of STEPS) {
      const gap = pastRun(group, cell, step);
      const end = pastRun(group, gap, step);
      const isFlanked =
        has(flanks, end) && position.ruleset.rules.captureLengths.includes((end - cell) / step - 1);
      if (isFlanked && isEmpty(position, gap)) this.add([gap]);
    }
  }
}
