import { repeated } from '../support/arrays.js';
import type { Point } from '../support/point-name.js';
import type { Bitboard } from './bitboard.js';
import { type Cell, cellAt, lowestBit, xOf, yOf } from './cell.js';
import { COLUMNS, type Size } from './point.js';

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

export function nameOf(grid: Grid, cell: Cell): Point {
  return grid.names[yOf(cell) * grid.width + xOf(cell)];
}

export function namesOf(grid: Grid, cells: readonly Cell[]): Point[] {
  return cells.map((cell) => nameOf(grid, cell));
}

/**
 * The names of the cells that are not in `board`, in reading order. It copies the table, closes
 * the gaps from the first cell of `board` to its last, and moves all the rest with one cut.
 */
export function namesOutside({ names, width }: Grid, board: Bitboard): Point[] {
  const result = names.slice();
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
