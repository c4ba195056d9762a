import { cellsOf, has } from '../../board/bitboard.js';
import { AXES, type Cell, cellAt, yOf } from '../../board/cell.js';
import type { Ruleset } from '../../rules/position.js';
import { type LineTable, lineTableOf, WALL } from './line-table.js';
import {
  isSharp,
  mayBeSharp,
  NO_SHAPE,
  type Pattern,
  SHAPE_PAIRS,
  shapeDigits,
  type ShapePair,
  shapePairTable,
  stonesTaken,
} from './patterns.js';

// The state is one array, so that a move is taken back by copying the rows that it touched.
// First come the totals, then some words for each cell: a code for each axis and a pattern for each color.
const CAPTURABLE = 2 * SHAPE_PAIRS;
const TOTALS = CAPTURABLE + 2;
const CELL_WORDS = 6;
const PATTERNS = 4;
/** In place of the first color's pattern, on a cell that is taken or beyond the edge. */
const CLOSED = -1;
/** Cells above and below the board, so that a stone's neighbors there need no test. */
const MARGIN = cellAt(0, 10);

function wordsOf(cell: Cell): number {
  return TOTALS + CELL_WORDS * (cell + MARGIN);
}

/** For every empty cell and both colors, the pattern that a stone there would make, kept up to date stone by stone. */
export class PatternGrid {
  /** By color: the empty cells whose pattern `isSharp`. */
  readonly sharp: readonly number[][];
  readonly #table: LineTable;
  readonly #shapePairs = shapePairTable();
  /** The state, and after it the copies that `save` makes. */
  #words: Int32Array;
  #top: number;
  /** Each change to `sharp`, as cell and color. */
  readonly #flips: number[] = [];

  constructor(ruleset: Ruleset) {
    const { full, blank, height } = ruleset.grid;
    const { reach } = (this.#table = lineTableOf(ruleset));
    this.sharp = [blank.slice(), blank.slice()];
    this.#top = wordsOf(cellAt(0, height) + MARGIN);
    this.#words = new Int32Array(4 * this.#top).fill(CLOSED, TOTALS, this.#top);
    for (const cell of cellsOf(full)) {
      for (let axis = 0; axis < 4; axis++) {
        let code = 0;
        for (let offset = reach; offset >= -reach; offset--) {
          if (offset !== 0) code = (code << 2) | (has(full, cell + offset * AXES[axis]) ? 0 : WALL);
        }
        this.#words[wordsOf(cell) + axis] = code;
      }
      this.#open(cell);
    }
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
    return this.#words[color * SHAPE_PAIRS + pair];
  }

  /** The stones that all of a color's captures would take. */
  capturable(color: number): number {
    return this.#words[CAPTURABLE + color];
  }

  /** Whether `shape` is the best that `color` makes on some cell, with `second` or better beside it. */
  canMake(color: number, shape: number, second = NO_SHAPE): boolean {
    for (let other = second; other <= shape; other++)
      if (this.count(color, shape * 8 + other) > 0) return true;
    return false;
  }

  /** Remembers all that may change when stones come or go within `rows` of `cell`. */
  save(cell: Cell, rows: number): void {
    const span = (rows + this.#table.reach) * cellAt(1, 1);
    const [from, to] = [wordsOf(cell - span), wordsOf(cell + span + 1)];
    const end = this.#top + TOTALS + (to - from) + 3;
    if (end > this.#words.length) {
      const grown = new Int32Array(2 * end);
      grown.set(this.#words);
      this.#words = grown;
    }
    const words = this.#words;
    words.copyWithin(this.#top, 0, TOTALS);
    words.copyWithin(this.#top + TOTALS, from, to);
    words[end - 3] = from;
    words[end - 2] = to;
    words[end - 1] = this.#flips.length;
    this.#top = end;
  }

  /** Goes back to the latest `save`. */
  restore(): void {
    const words = this.#words;
    const end = this.#top - 3;
    const start = end - (words[end + 1] - words[end]);
    words.copyWithin(words[end], start, end);
    words.copyWithin(0, start - TOTALS, start);
    while (this.#flips.length > words[end + 2]) this.#flipSharp(this.#flips.pop() as number);
    this.#top = start - TOTALS;
  }

  /** Adds a stone, or takes it away. Most of a search's time is spent here. */
  toggleStone(cell: Cell, color: number): void {
    const table = this.#table;
    const { entries, reach } = table;
    const words = this.#words;
    if (this.at(cell, 0) === CLOSED) this.#open(cell);
    else this.#close(cell);

    for (let axis = 0; axis < 4; axis++) {
      // The neighbor farthest ahead sees this stone in its first two bits.
      for (let offset = reach, bits = color + 1; offset >= -reach; offset--) {
        if (offset === 0) continue;
        const neighbor = cell + offset * AXES[axis];
        const first = wordsOf(neighbor);
        const oldCode = words[first + axis];
        words[first + axis] = oldCode ^ bits;
        bits <<= 2;
        if (words[first + PATTERNS] === CLOSED) continue;

        const index = table.indexOf(words[first + axis]);
        for (let side = 0; side < 2; side++) {
          const change = entries[index + side] - entries[2 * oldCode + side];
          if (change === 0) continue;
          const before = words[first + PATTERNS + side];
          words[first + PATTERNS + side] = before + change;
          this.#recount(neighbor, side, before, before + change);
        }
      }
    }
  }

  #open(cell: Cell): void {
    const [table, words, first] = [this.#table, this.#words, wordsOf(cell)];
    for (let color = 0; color < 2; color++) {
      let pattern = 0;
      for (let axis = 0; axis < 4; axis++)
        pattern += table.entries[table.indexOf(words[first + axis]) + color] - 1;
      words[first + PATTERNS + color] = pattern;
      this.#recount(cell, color, 0, pattern);
    }
  }

  #close(cell: Cell): void {
    for (let color = 0; color < 2; color++) this.#recount(cell, color, this.at(cell, color), 0);
    this.#words[wordsOf(cell) + PATTERNS] = CLOSED;
  }

  #recount(cell: Cell, color: number, before: Pattern, after: Pattern): void {
    const words = this.#words;
    words[color * SHAPE_PAIRS + this.shapePairOf(before)]--;
    words[color * SHAPE_PAIRS + this.shapePairOf(after)]++;
    if (mayBeSharp(before | after)) this.#recountSharp(cell, color, before, after);
  }

  #recountSharp(cell: Cell, color: number, before: Pattern, after: Pattern): void {
    this.#words[CAPTURABLE + color] += stonesTaken(after) - stonesTaken(before);
    if (isSharp(before) === isSharp(after)) return;
    this.#flips.push(2 * cell + color);
    this.#flipSharp(2 * cell + color);
  }

  #flipSharp(cellAndColor: number): void {
    const cell = cellAndColor >> 1;
    this.sharp[cellAndColor & 1][yOf(cell)] ^= 1 << cell;
  }
}
