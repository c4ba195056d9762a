import { repeated } from '../support/arrays.js';
import type { Point } from '../support/point-name.js';
import type { Bitboard } from './bitboard.js';
import { type Cell, cellAt, lowestBit, xOf, yOf } from './cell.js';
import { COLUMNS, type Size, type XY } from './point.js';

/** The tables for one size of board. */
export interface Grid extends Size {
  /** Every point's name, in reading order. */
  readonly names: readonly Point[];
  readonly blank: Bitboard;
  readonly full: Bitboard;
  /** Only a board with odd sides has a true center. */
  readonly center: Cell;
}

// Sides run from 3 to 25, so this never holds more than 529 grids.
const grids: Partial<Record<number, Grid>> = {};

export function gridOf({ width, height }: Size): Grid {
  return (grids[cellAt(width, height)] ??= {
    width,
    height,
    names: Array.from(
      { length: width * height },
      (_, index) => `${COLUMNS[index % width]}${height - Math.floor(index / width)}` as Point,
    ),
    blank: repeated(0, height),
    full: repeated((1 << width) - 1, height),
    center: cellAt(width >> 1, height >> 1),
  });
}

/** A cell's place in reading order, from 0. */
export function indexOfCell({ width }: Size, cell: Cell): number {
  return yOf(cell) * width + xOf(cell);
}

export function cellOfIndex({ width }: Size, index: number): Cell {
  const y = Math.floor(index / width);
  return cellAt(index - y * width, y);
}

export function nameOf(grid: Grid, cell: Cell): Point {
  return grid.names[indexOfCell(grid, cell)];
}

/** The points that a board marks with a dot, in reading order. */
export function starPoints({ width, height }: Size): XY[] {
  return starLines(height).flatMap((y) => starLines(width).map((x) => ({ x, y })));
}

function starLines(side: number): number[] {
  const middle = side % 2 === 1 && side >= 9 ? [(side - 1) / 2] : [];
  return side < 13 ? middle : [3, ...middle, side - 4];
}

export function namesOf(grid: Grid, cells: readonly Cell[]): Point[] {
  return cells.map((cell) => nameOf(grid, cell));
}

/**
 * Of a table with an entry for each cell, those for the cells that are not in `board`. It copies the table, closes
 * the gaps from the first cell of `board` to its last, and moves all the rest with one cut.
 */
export function entriesOutside<Entry>(table: readonly Entry[], { width }: Size, board: Bitboard): Entry[] {
  const result = table.slice();
  let read = 0;
  let gaps = 0;
  for (let y = 0; y < board.length; y++) {
    for (let bits = board[y]; bits !== 0; bits &= bits - 1) {
      const gap = y * width + lowestBit(bits);
      if (gaps > 0) for (; read < gap; read++) result[read - gaps] = result[read];
      read = gap + 1;
      gaps++;
    }
  }
  result.splice(read - gaps, gaps);
  return result;
}
