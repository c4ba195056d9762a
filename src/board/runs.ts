import { type Bitboard, has } from './bitboard.js';
import { AXES, type Cell, type Step } from './cell.js';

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

export function longestRun(board: Bitboard, cell: Cell): number {
  let longest = 0;
  for (const axis of AXES) longest = Math.max(longest, runLength(board, cell, axis));
  return longest;
}

/** How many set cells lie on the axis within `reach` steps of `cell`, which is not counted. */
export function countInReach(board: Bitboard, cell: Cell, axis: Step, reach: number): number {
  let count = 0;
  for (let offset = axis; offset <= reach * axis; offset += axis)
    count += Number(has(board, cell + offset)) + Number(has(board, cell - offset));
  return count;
}
