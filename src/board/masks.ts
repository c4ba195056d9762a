import { type Bitboard, rowAt } from './bitboard.js';
import { type Cell, cellAt, lowestBit, type Step, yOf } from './cell.js';

// Quick looks round one cell, so that a rule runs only where it may apply. They match all eight
// directions without a loop: shifting the row n away by n lines up its diagonals with the cell's own row.

/** The cell may lie in a run of `own` that is long enough to win. */
export const MAY_MAKE_RUN = 1;
/** The cell may face one of `own` across a group of `others`. */
export const MAY_FLANK = 2;

/**
 * Which of those two signs a cell shows. The masks know runs of five and groups of two. Whatever they
 * cannot rule out, they report.
 */
export function survey(
  own: Bitboard,
  others: Bitboard,
  cell: Cell,
  runLength: number,
  longestGroup: number,
): number {
  const y = yOf(cell);
  if (runLength < 5) return MAY_MAKE_RUN | MAY_FLANK;

  const level = own[y];
  const up1 = rowAt(own, y - 1);
  const up2 = rowAt(own, y - 2);
  const up3 = rowAt(own, y - 3);
  const up4 = rowAt(own, y - 4);
  const down1 = rowAt(own, y + 1);
  const down2 = rowAt(own, y + 2);
  const down3 = rowAt(own, y + 3);
  const down4 = rowAt(own, y + 4);
  const fives =
    five(level << 4, level << 3, level << 2, level << 1, level >> 1, level >> 2, level >> 3, level >> 4) |
    five(up4 << 4, up3 << 3, up2 << 2, up1 << 1, down1 >> 1, down2 >> 2, down3 >> 3, down4 >> 4) |
    five(up4, up3, up2, up1, down1, down2, down3, down4) |
    five(up4 >> 4, up3 >> 3, up2 >> 2, up1 >> 1, down1 << 1, down2 << 2, down3 << 3, down4 << 4);

  const beside = others[y];
  const flanks =
    longestGroup > 2
      ? -1
      : flank(beside, beside, level) |
        flank(rowAt(others, y - 1), rowAt(others, y - 2), up3) |
        flank(rowAt(others, y + 1), rowAt(others, y + 2), down3);

  return ((fives >> cell) & 1) * MAY_MAKE_RUN + ((flanks >> cell) & 1) * MAY_FLANK;
}

/** Four neighbors in a row, out of the four on each side of a cell. */
function five(
  a: number,
  b: number,
  c: number,
  d: number,
  e: number,
  f: number,
  g: number,
  h: number,
): number {
  return (c & d & ((b & (a | e)) | (e & f))) | (e & f & g & (d | h));
}

/** Three cells in a row: slanting left, slanting right, or straight on. */
function flank(near: number, far: number, end: number): number {
  return (
    ((near << 1) & (far << 2) & (end << 3)) | ((near >> 1) & (far >> 2) & (end >> 3)) | (near & far & end)
  );
}

/** A set of directions, as a picture of the 3×3 cells round one: each hexadecimal digit is a row, and its lowest bit the left. */
type Directions = number;

/** The directions in which the next two cells are both set. `cell` must not be set. */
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
