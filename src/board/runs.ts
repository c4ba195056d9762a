import { type Bitboard, has, rowAt } from './bitboard.js';
import {
  AXES,
  axesOf,
  type Cell,
  cellAt,
  lowestBit,
  type Directions,
  ray,
  type Step,
  xOf,
  yOf,
} from './cell.js';

// The functions that take a cell never read it: they answer as if a stone stood there.

/** The directions in which the cell `distance` steps away is set: all eight in one read. */
export function ring(board: Bitboard, cell: Cell, distance: number): Directions {
  const x = xOf(cell);
  const y = yOf(cell);
  const above = rowAt(board, y - distance);
  const level = board[y];
  const below = rowAt(board, y + distance);
  // Shifts count modulo 32, so a column left of the board reads one of the blank high bits.
  const west = x - distance;
  const east = x + distance;
  return (
    ((level >> east) & 1) |
    (((below >> west) & 1) << 1) |
    (((below >> x) & 1) << 2) |
    (((below >> east) & 1) << 3) |
    (((level >> west) & 1) << 4) |
    (((above >> east) & 1) << 5) |
    (((above >> x) & 1) << 6) |
    (((above >> west) & 1) << 7)
  );
}

/** The first cell after `cell` that is not set. It may lie off the board. */
export function pastRun(board: Bitboard, cell: Cell, step: Step): Cell {
  let next = cell + step;
  while (has(board, next)) next += step;
  return next;
}

export function runLength(board: Bitboard, cell: Cell, axis: Step): number {
  let length = 1;
  for (let next = cell + axis; has(board, next); next += axis) length++;
  for (let next = cell - axis; has(board, next); next -= axis) length++;
  return length;
}

/** In reading order. */
export function runThrough(board: Bitboard, cell: Cell, axis: Step): Cell[] {
  return ray(pastRun(board, cell, -axis) + axis, axis, runLength(board, cell, axis));
}

/** Rules out most axes without a walk: a run of four has two cells on one side of any other. */
export function axesThatMayReach(board: Bitboard, cell: Cell, length: number): Directions {
  const neighbors = ring(board, cell, 1);
  return axesOf(length < 4 ? neighbors : neighbors & ring(board, cell, 2));
}

/** Row `y` of the board as seen `offset` away: bit x tells whether that cell plus `offset` is set. */
export function shiftedRow(board: Bitboard, y: number, offset: number): number {
  const dy = (offset + 16) >> 5;
  const dx = offset - (dy << 5);
  const row = rowAt(board, y + dy);
  return dx < 0 ? row << -dx : row >> dx;
}

/** Every whole run of at least `length` cells. */
export function runsOfAtLeast(board: Bitboard, length: number): Cell[][] {
  const runs: Cell[][] = [];
  for (let y = 0; y < board.length; y++) {
    if (board[y] === 0) continue;
    for (const axis of AXES) {
      let starts = board[y] & ~shiftedRow(board, y, -axis);
      for (let index = 1; index < length && starts !== 0; index++)
        starts &= shiftedRow(board, y, index * axis);
      for (; starts !== 0; starts &= starts - 1)
        runs.push(runThrough(board, cellAt(lowestBit(starts), y), axis));
    }
  }
  return runs;
}
