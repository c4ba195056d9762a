import { cellsOf } from '../../board/bitboard.js';
import { AXES, type Cell, cellAt, yOf } from '../../board/cell.js';
import type { Grid } from '../../board/grid.js';
import type { Ruleset } from '../../rules/position.js';
import { type LineTable, lineTableOf, VACANT } from './line-table.js';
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
  /** For each code that a stone is part of: how far its word is from the stone's words, and the stone's place value in it. */
  readonly #offsets: Int32Array;
  readonly #places: Int32Array;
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
    const table = lineTableOf(ruleset);
    this.#table = table;
    const { reach, base } = table;
    this.sharp = [blank.slice(), blank.slice()];
    // The neighbor farthest ahead has the stone as its first digit.
    const distances = Array.from({ length: 2 * reach }, (_, slot) => reach - slot - Number(slot >= reach));
    this.#offsets = Int32Array.from(
      AXES.flatMap((step, axis) => distances.map((distance) => CELL_WORDS * distance * step + axis)),
    );
    this.#places = this.#offsets.map((_, index) => base ** (index % distances.length));

    const empty = lastEmpty?.table === table && lastEmpty.grid === grid ? lastEmpty : undefined;
    const wall = base - 1;
    this.#words = empty?.words.slice() ?? new Int32Array(wordsOf(cellAt(0, height) + MARGIN)).fill(wall);
    if (empty) {
      this.#totals.set(empty.totals);
      return;
    }
    const cells = cellsOf(full);
    for (const cell of cells) this.#words.fill(VACANT, wordsOf(cell), wordsOf(cell + 1));
    for (const cell of cells) this.#open(wordsOf(cell));
    lastEmpty = { table, grid, words: this.#words.slice(), totals: this.#totals.slice(0, TOTALS) };
  }

  /** It is 0 for a cell with a stone on it. */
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
    this.#totals.copyWithin(base + TOTALS, base, base + TOTALS);
    this.#base += TOTALS;
    this.#saves.push(this.#logSize, this.#flips.length);
  }

  /** Goes back to the latest `save`. */
  restore(): void {
    const words = this.#words;
    const log = this.#log;
    const flips = this.#saves.pop() as number;
    const logSize = this.#saves.pop() as number;
    for (let entry = this.#logSize - 2; entry >= logSize; entry -= 2) words[log[entry]] = log[entry + 1];
    while (this.#flips.length > flips) this.#flipSharp(this.#flips.pop() as number);
    this.#logSize = logSize;
    this.#base -= TOTALS;
  }

  /** Adds a stone of a layer, or takes it away. Most of a search's time is spent here. */
  toggleStone(cell: Cell, layerIndex: number): void {
    const table = this.#table;
    const { entries } = table;
    const words = this.#words;
    const offsets = this.#offsets;
    const places = this.#places;
    const center = wordsOf(cell);
    const isAdded = words[center + CONTENT] === VACANT;
    const change = isAdded ? layerIndex + 1 : -1 - layerIndex;
    if (isAdded) this.#close(center, change);
    else this.#open(center);

    for (let index = 0; index < offsets.length; index++) {
      const word = center + offsets[index];
      const first = word & -CELL_WORDS;
      if (words[first + CONTENT] !== VACANT) continue;
      const oldCode = words[word];
      const code = oldCode + change * places[index];
      this.#write(word, code);
      const entry = table.indexOf(code);
      const firstChange = entries[entry] - entries[2 * oldCode];
      const secondChange = entries[entry + 1] - entries[2 * oldCode + 1];
      if (firstChange !== 0) this.#changePattern(first, 0, firstChange);
      if (secondChange !== 0) this.#changePattern(first, 1, secondChange);
    }
  }

  // From here on, a cell is given as `first`, the index of its first word.

  /** A cell's codes are not kept up while a stone is on it, so they are read afresh. */
  #open(first: number): void {
    const table = this.#table;
    const words = this.#words;
    const { reach, base, entries } = table;
    this.#reserveLog();
    this.#write(first + CONTENT, VACANT);
    let firstPattern = 0;
    let secondPattern = 0;
    for (let axis = 0; axis < 4; axis++) {
      const step = CELL_WORDS * AXES[axis];
      let code = 0;
      for (let offset = reach; offset >= -reach; offset--)
        if (offset !== 0) code = code * base + words[first + offset * step + CONTENT];
      this.#write(first + axis, code);
      const entry = table.indexOf(code);
      firstPattern += entries[entry] - 1;
      secondPattern += entries[entry + 1] - 1;
    }
    this.#changePattern(first, 0, firstPattern);
    this.#changePattern(first, 1, secondPattern);
  }

  #close(first: number, stone: number): void {
    this.#reserveLog();
    this.#write(first + CONTENT, stone);
    for (let color = 0; color < 2; color++)
      this.#changePattern(first, color, -this.#words[first + PATTERNS + color] | 0);
  }

  #changePattern(first: number, color: number, change: number): void {
    const before = this.#words[first + PATTERNS + color];
    const after = before + change;
    this.#write(first + PATTERNS + color, after);
    const totals = this.#totals;
    const counts = this.#base + color * SHAPE_PAIRS;
    totals[counts + this.shapePairOf(before)]--;
    totals[counts + this.shapePairOf(after)]++;
    if (mayBeSharp(before | after)) this.#changeSharp(first, color, before, after);
  }

  #changeSharp(first: number, color: number, before: Pattern, after: Pattern): void {
    this.#totals[this.#base + CAPTURABLE + color] += stonesTaken(after) - stonesTaken(before);
    if (isSharp(before) === isSharp(after)) return;
    const cellAndColor = 2 * ((first >> 3) - MARGIN) + color;
    this.#flips.push(cellAndColor);
    this.#flipSharp(cellAndColor);
  }

  #flipSharp(cellAndColor: number): void {
    const cell = cellAndColor >> 1;
    this.sharp[cellAndColor & 1][yOf(cell)] ^= 1 << cell;
  }

  #write(index: number, value: number): void {
    const log = this.#log;
    const words = this.#words;
    const entry = this.#logSize;
    log[entry] = index;
    log[entry + 1] = words[index];
    this.#logSize = entry + 2;
    words[index] = value;
  }

  /** Makes room for all that one stone can change. With no `save` to go back to, the log starts again. */
  #reserveLog(): void {
    if (this.#saves.length === 0) {
      this.#logSize = 0;
      this.#flips.length = 0;
    }
    if (this.#logSize + 512 > this.#log.length) this.#log = doubled(this.#log);
  }
}

function doubled(words: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * words.length);
  larger.set(words);
  return larger;
}
