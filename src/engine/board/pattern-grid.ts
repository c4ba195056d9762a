import { cellsOf } from '../../board/bitboard.js';
import { AXES, type Cell, cellAt, yOf } from '../../board/cell.js';
import type { Grid } from '../../board/grid.js';
import type { Ruleset } from '../../rules/position.js';
import { type LineTable, lineTableOf, VACANT, WALL } from './line-table.js';
import {
  isSharp,
  mayBeSharp,
  type Pattern,
  SHAPE_PAIRS,
  shapeDigits,
  type ShapePair,
  shapePairTable,
  stonesTaken,
} from './patterns.js';

// A cell has eight words: a line's code for each axis, a pattern for each color, and what stands on it.
const CELL_WORDS = 8;
const PATTERNS = 4;
const CONTENT = 6;
/** Cells above and below the board, so that a stone's neighbors there need no test. */
const MARGIN = cellAt(0, 6);

// The totals: for each color a count of the cells with each `ShapePair`, and then the stones that it can capture.
const CAPTURABLE = 2 * SHAPE_PAIRS;
const TOTALS = CAPTURABLE + 2;

function wordsOf(cell: Cell): number {
  return CELL_WORDS * (cell + MARGIN);
}

/** Copying the last empty board is quicker than working it out again. Its codes have entries only in its own table. */
let lastEmpty: { table: LineTable; grid: Grid; words: Int32Array; totals: Int32Array } | undefined;

/** For every empty cell and both colors, the pattern that a stone there would make, kept up to date stone by stone. */
export class PatternGrid {
  /** By color: the empty cells whose pattern `isSharp`. */
  readonly sharp: readonly number[][];
  readonly #table: LineTable;
  readonly #shapePairs = shapePairTable();
  readonly #words: Int32Array;
  /** One set of totals for each `save`, and then the present one, which starts at `#base`. */
  #totals = new Int32Array(32 * TOTALS);
  #base = 0;
  /** The undo log: the index of each word that has changed, and its old value. */
  #log = new Int32Array(4096);
  #logSize = 0;
  /** Each change to `sharp`, as cell and color. */
  readonly #flips: number[] = [];
  /** The sizes of those two lists at each `save`. */
  readonly #saves: number[] = [];

  constructor(ruleset: Ruleset) {
    const { grid } = ruleset;
    const { full, blank, height } = grid;
    const table = (this.#table = lineTableOf(ruleset));
    this.sharp = [blank.slice(), blank.slice()];
    const empty = lastEmpty?.table === table && lastEmpty.grid === grid ? lastEmpty : undefined;
    this.#words = empty?.words.slice() ?? new Int32Array(wordsOf(cellAt(0, height) + MARGIN)).fill(WALL);
    if (empty) {
      this.#totals.set(empty.totals);
      return;
    }
    const cells = cellsOf(full);
    for (const cell of cells) this.#words[wordsOf(cell) + CONTENT] = VACANT;
    for (const cell of cells) this.#open(cell);
    lastEmpty = { table, grid, words: this.#words.slice(), totals: this.#totals.slice(0, TOTALS) };
  }

  /** `cell` must be empty. */
  at(cell: Cell, color: number): Pattern {
    return this.#words[wordsOf(cell) + PATTERNS + color];
  }

  shapePairOf(pattern: Pattern): ShapePair {
    return this.#shapePairs[shapeDigits(pattern)];
  }

  /** How many empty cells give `color` that pair of shapes. */
  count(color: number, pair: ShapePair): number {
    return this.#totals[this.#base + color * SHAPE_PAIRS + pair];
  }

  /** Whether some cell gives `color` that pair of shapes, or a better one. */
  canMake(color: number, least: ShapePair): boolean {
    for (let pair = least; pair < SHAPE_PAIRS; pair++) if (this.count(color, pair) > 0) return true;
    return false;
  }

  /** The stones that all of a color's captures would take. */
  capturable(color: number): number {
    return this.#totals[this.#base + CAPTURABLE + color];
  }

  save(): void {
    const base = this.#base;
    if (base + 2 * TOTALS > this.#totals.length) this.#totals = doubled(this.#totals);
    const totals = this.#totals;
    for (let index = base; index < base + TOTALS; index++) totals[index + TOTALS] = totals[index];
    this.#base += TOTALS;
    this.#saves.push(this.#logSize, this.#flips.length);
  }

  /** Goes back to the latest `save`. */
  restore(): void {
    const [words, log] = [this.#words, this.#log];
    const flips = this.#saves.pop() as number;
    const logSize = this.#saves.pop() as number;
    for (let entry = this.#logSize - 2; entry >= logSize; entry -= 2) words[log[entry]] = log[entry + 1];
    while (this.#flips.length > flips) this.#flipSharp(this.#flips.pop() as number);
    this.#logSize = logSize;
    this.#base -= TOTALS;
  }

  /** Adds a stone, or takes it away. Most of a search's time is spent here. */
  toggleStone(cell: Cell, color: number): void {
    const table = this.#table;
    const { entries, reach } = table;
    const words = this.#words;
    this.#reserveLog();
    if (words[wordsOf(cell) + CONTENT] === VACANT) this.#close(cell, color);
    else this.#open(cell);

    for (let axis = 0; axis < 4; axis++) {
      const step = AXES[axis];
      // The neighbor farthest ahead sees this stone in its first two bits.
      for (let slot = 0; slot < 2 * reach; slot++) {
        const neighbor = cell + (slot < reach ? reach - slot : reach - slot - 1) * step;
        const first = wordsOf(neighbor);
        if (words[first + CONTENT] !== VACANT) continue;
        const oldCode = words[first + axis];
        const code = oldCode ^ ((color + 1) << (2 * slot));
        this.#write(first + axis, code);
        const index = table.indexOf(code);
        const firstChange = entries[index] - entries[2 * oldCode];
        const secondChange = entries[index + 1] - entries[2 * oldCode + 1];
        if (firstChange !== 0) this.#changePattern(neighbor, 0, firstChange);
        if (secondChange !== 0) this.#changePattern(neighbor, 1, secondChange);
      }
    }
  }

  /** A cell's codes are not kept up while a stone is on it, so they are read afresh. */
  #open(cell: Cell): void {
    const [table, words, first] = [this.#table, this.#words, wordsOf(cell)];
    this.#reserveLog();
    this.#write(first + CONTENT, VACANT);
    for (let color = 0; color < 2; color++) this.#write(first + PATTERNS + color, 0);
    for (let axis = 0; axis < 4; axis++) {
      let code = 0;
      for (let offset = table.reach; offset >= -table.reach; offset--)
        if (offset !== 0) code = (code << 2) | words[wordsOf(cell + offset * AXES[axis]) + CONTENT];
      this.#write(first + axis, code);
      const index = table.indexOf(code);
      for (let color = 0; color < 2; color++)
        this.#changePattern(cell, color, table.entries[index + color] - 1);
    }
  }

  #close(cell: Cell, color: number): void {
    this.#write(wordsOf(cell) + CONTENT, color + 1);
    for (let side = 0; side < 2; side++) this.#changePattern(cell, side, -this.at(cell, side));
  }

  #changePattern(cell: Cell, color: number, change: number): void {
    const before = this.at(cell, color);
    const after = before + change;
    this.#write(wordsOf(cell) + PATTERNS + color, after);
    const counts = this.#base + color * SHAPE_PAIRS;
    this.#totals[counts + this.shapePairOf(before)]--;
    this.#totals[counts + this.shapePairOf(after)]++;
    if (mayBeSharp(before | after)) this.#changeSharp(cell, color, before, after);
  }

  #changeSharp(cell: Cell, color: number, before: Pattern, after: Pattern): void {
    this.#totals[this.#base + CAPTURABLE + color] += stonesTaken(after) - stonesTaken(before);
    if (isSharp(before) === isSharp(after)) return;
    this.#flips.push(2 * cell + color);
    this.#flipSharp(2 * cell + color);
  }

  #flipSharp(cellAndColor: number): void {
    const cell = cellAndColor >> 1;
    this.sharp[cellAndColor & 1][yOf(cell)] ^= 1 << cell;
  }

  #write(index: number, value: number): void {
    const entry = this.#logSize;
    this.#log[entry] = index;
    this.#log[entry + 1] = this.#words[index];
    this.#logSize = entry + 2;
    this.#words[index] = value;
  }

  /** Makes room for all that one stone can change. With no `save` to go back to, the log starts again. */
  #reserveLog(): void {
    if (this.#saves.length === 0) this.#logSize = this.#flips.length = 0;
    if (this.#logSize + 512 > this.#log.length) this.#log = doubled(this.#log);
  }
}

function doubled(words: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * words.length);
  larger.set(words);
  return larger;
}
