import { repeated } from './arrays.js';
import { type Bitboard, countCells } from './bitboard.js';
import { type Cell, cellAt, xOf, yOf } from './cell.js';
import { COLUMNS, type Point, type Size } from './point.js';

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
const grids = new Map<number, Grid>();

export function gridOf({ width, height }: Size): Grid {
  const key = cellAt(width, height);
  const grid = grids.get(key) ?? buildGrid(width, height);
  grids.set(key, grid);
  return grid;
}

function buildGrid(width: number, height: number): Grid {
  const names: Point[] = [];
  for (let row = height; row > 0; row--) {
    for (const column of COLUMNS.slice(0, width)) names.push(`${column}${row}` as Point);
  }
  const blank = repeated(0, height);
  const full = repeated((1 << width) - 1, height);
  return { width, height, names, blank, full, center: cellAt(width >> 1, height >> 1) };
}

export function nameOf(grid: Grid, cell: Cell): Point {
  return grid.names[yOf(cell) * grid.width + xOf(cell)];
}

export function namesOf(grid: Grid, cells: readonly Cell[]): Point[] {
  return cells.map((cell) => nameOf(grid, cell));
}

/**
 * The names of the cells that are not in `board`, in reading order. Copying the table and cutting
 * it once puts the blank rows at both ends in place, so only the rows between are written.
 */
export function namesOutside({ names, width }: Grid, board: Bitboard): Point[] {
  const result = names.slice();
  let top = 0;
  let bottom = board.length - 1;
  while (top < bottom && board[top] === 0) top++;
  while (top < bottom && board[bottom] === 0) bottom--;

  let length = top * width;
  result.splice(length, countCells(board));
  for (let y = top; y <= bottom; y++) {
    const row = board[y];
    for (let x = 0; x < width; x++) {
      if (((row >> x) & 1) === 0) result[length++] = names[y * width + x];
    }
  }
  return result;
}
