import { type Bitboard, has, rowAt } from './bitboard.js';
import { AXES, type Cell, cellAt, lowestBit, type Step, STEPS } from './cell.js';
import { runThrough } from './runs.js';

// Each of these matches a pattern for a whole row of cells at once. `bounds` are the cells to keep.

/** The cells from which `length` cells of `inner`, and then one of `outer`, lie in a row. */
export function flankingCells(inner: Bitboard, outer: Bitboard, length: number, bounds: Bitboard): Bitboard {
  const rows = bounds.slice();
  for (let y = 0; y < rows.length; y++) {
    let found = 0;
    for (const step of STEPS) {
      const facing = followedBy(inner, y, step, length, bounds[y]);
      if (facing !== 0) found |= facing & shiftedRow(outer, y, (length + 1) * step);
    }
    rows[y] = found;
  }
  return rows;
}

/** The cells that would lie in a run of `length` or more. */
export function runMakingCells(board: Bitboard, length: number, bounds: Bitboard): Bitboard {
  const rows = bounds.slice();
  for (let y = 0; y < rows.length; y++) {
    let found = 0;
    for (const axis of AXES) {
      for (let ahead = 0, cells = bounds[y]; ahead < length && cells !== 0; ahead++) {
        found |= followedBy(board, y, -axis, length - 1 - ahead, cells);
        cells &= shiftedRow(board, y, (ahead + 1) * axis);
      }
    }
    rows[y] = found;
  }
  return rows;
}

/** Every whole run of `length` or more. */
export function runsOf(board: Bitboard, length: number): Cell[][] {
  const runs: Cell[][] = [];
  for (let y = 0; y < board.length; y++) {
    for (let index = 0; index < AXES.length && board[y] !== 0; index++) {
      const axis = AXES[index];
      for (let bits = followedBy(board, y, axis, length - 1, board[y]); bits !== 0; bits &= bits - 1) {
        const cell = cellAt(lowestBit(bits), y);
        if (!has(board, cell - axis)) runs.push(runThrough(board, cell, axis));
      }
    }
  }
  return runs;
}

/** Those of `cells`, in row `y`, whose next `count` cells are all set. */
function followedBy(board: Bitboard, y: number, step: Step, count: number, cells: number): number {
  let kept = cells;
  for (let distance = 1; distance <= count && kept !== 0; distance++)
    kept &= shiftedRow(board, y, distance * step);
  return kept;
}

/** Row `y` as seen `offset` away: bit x tells whether that cell plus `offset` is set. */
function shiftedRow(board: Bitboard, y: number, offset: number): number {
  const dy = (offset + 16) >> 5;
  const dx = offset - (dy << 5);
  const row = rowAt(board, y + dy);
  return dx < 0 ? row << -dx : row >> dx;
}
