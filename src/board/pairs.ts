import { type Bitboard, rowAt } from './bitboard.js';
import { type Cell, cellAt, lowestBit, type Step, yOf } from './cell.js';

/**
 * A set of directions, as a picture of the 3×3 cells around one: each hexadecimal digit is a row,
 * from the top, and its lowest bit is the left.
 */
type Directions = number;

/** The directions in which the next two cells are both set, found without a loop. `cell` must not be set. */
export function pairDirections(board: Bitboard, cell: Cell): Directions {
  const y = yOf(cell);
  return (
    pairs(rowAt(board, y - 1), rowAt(board, y - 2), cell) |
    (pairs(board[y], board[y], cell) << 4) |
    (pairs(rowAt(board, y + 1), rowAt(board, y + 2), cell) << 8)
  );
}

export function firstStep(directions: Directions): Step {
  const index = lowestBit(directions);
  return cellAt((index & 3) - 1, (index >> 2) - 1);
}

/** Three bits: slanting left, straight on, and slanting right. */
function pairs(near: number, far: number, cell: Cell): number {
  const ends = (far << 2) >> cell;
  return ((near << 1) >> cell) & ((ends & 1) | ((ends >> 1) & 2) | ((ends >> 2) & 4));
}
