import { type Bitboard, has } from './bitboard.js';
import type { Cell, Step } from './cell.js';

// None of these reads `cell` itself: they answer as if it were set.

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
  const before = pastRun(board, cell, -axis);
  return Array.from({ length: runLength(board, cell, axis) }, (_, index) => before + (index + 1) * axis);
}
