import { type Bitboard, has, rowAt } from './bitboard.js';
import { type Cell, type Step, yOf } from './cell.js';

// A run through `cell` is measured as if `cell` were set.

/** The first cell after `cell` that is not set. It may lie off the board. */
export function pastRun(board: Bitboard, cell: Cell, step: Step): Cell {
  let next = cell + step;
  while (has(board, next)) next += step;
  return next;
}

export function runLength(board: Bitboard, cell: Cell, step: Step): number {
  let length = 1;
  for (let next = cell + step; has(board, next); next += step) length++;
  for (let next = cell - step; has(board, next); next -= step) length++;
  return length;
}

/** In reading order. */
export function runThrough(board: Bitboard, cell: Cell, axis: Step): Cell[] {
  const run: Cell[] = [];
  for (let next = pastRun(board, cell, -axis) + axis; next === cell || has(board, next); next += axis)
    run.push(next);
  return run;
}

/** How many axes have two or more set cells within three steps of `cell`. */
export function countBusyAxes(board: Bitboard, cell: Cell): number {
  const y = yOf(cell);
  // Four counts side by side, one hexadecimal digit for each axis.
  let counts = 0;
  for (let steps = -3; steps <= 3; steps++) {
    const row = rowAt(board, y + steps);
    counts +=
      ((board[y] >> (cell + steps)) & 1) |
      (((row >> (cell - steps)) & 1) << 4) |
      (((row >> cell) & 1) << 8) |
      (((row >> (cell + steps)) & 1) << 12);
  }
  // Adding 6 carries a count of two or more into its digit's top bit, and the remainder sums the digits.
  return (((counts + 0x6666) >> 3) & 0x1111) % 15;
}
