import { type Cell, cellAt, lowestBit, yOf } from './cell.js';

/**
 * A set of cells: one small integer for each row from the top, with bit x for column x.
 * Every bitboard is a slice of another, which keeps them all in V8's fastest kind of array.
 */
export type Bitboard = readonly number[];

/** Rows beyond the board are blank. */
export function rowAt(board: Bitboard, y: number): number {
  return y >= 0 && y < board.length ? board[y] : 0;
}

/** A shift counts modulo 32, which leaves just the column. */
export function has(board: Bitboard, cell: Cell): boolean {
  return ((rowAt(board, yOf(cell)) >> cell) & 1) === 1;
}

/** A copy with `cell` added, or removed if it was there. */
export function toggled(board: Bitboard, cell: Cell): Bitboard {
  const rows = board.slice();
  rows[yOf(cell)] ^= 1 << cell;
  return rows;
}

/** Changes `board` itself, so nothing else may hold it. */
export function addInPlace(board: Bitboard, cell: Cell): void {
  (board as number[])[yOf(cell)] |= 1 << cell;
}

/** Returns `board` itself if it holds none of the cells, so that positions share it. */
export function without(board: Bitboard, cells: readonly Cell[]): Bitboard {
  let rows: number[] | undefined;
  for (const cell of cells) if (has(board, cell)) (rows ??= board.slice())[yOf(cell)] ^= 1 << cell;
  return rows ?? board;
}

export function union(a: Bitboard, b: Bitboard): Bitboard {
  const rows = a.slice();
  for (let y = 0; y < rows.length; y++) rows[y] |= b[y];
  return rows;
}

export function intersection(a: Bitboard, b: Bitboard): Bitboard {
  const rows = a.slice();
  for (let y = 0; y < rows.length; y++) rows[y] &= b[y];
  return rows;
}

export function difference(a: Bitboard, b: Bitboard): Bitboard {
  const rows = a.slice();
  for (let y = 0; y < rows.length; y++) rows[y] &= ~b[y];
  return rows;
}

export function withCells(board: Bitboard, cells: Iterable<Cell>): Bitboard {
  const rows = board.slice();
  for (const cell of cells) rows[yOf(cell)] |= 1 << cell;
  return rows;
}

/** The cells of `bounds` within `distance` king's moves of a cell of `board`. */
export function spread(board: Bitboard, distance: number, bounds: Bitboard): Bitboard {
  const rows = bounds.slice();
  const reach = Math.min(distance, 31);
  for (let y = 0; y < rows.length; y++) {
    let near = 0;
    for (let dy = -reach; dy <= reach; dy++) near |= rowAt(board, y + dy);
    for (let dx = 0; dx < reach; dx++) near |= (near << 1) | (near >>> 1);
    rows[y] &= near;
  }
  return rows;
}

/** In reading order. */
export function cellsOf(board: Bitboard): Cell[] {
  const cells: Cell[] = [];
  for (let y = 0; y < board.length; y++) {
    for (let bits = board[y]; bits !== 0; bits &= bits - 1) cells.push(cellAt(lowestBit(bits), y));
  }
  return cells;
}
