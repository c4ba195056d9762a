import type { Bitboard } from './bitboard.js';
import { type Cell, yOf } from './cell.js';

/** The cell is taken, or would lie in a run of five or more of `own`. */
const TAKEN_OR_FIVE = 1;
/** The cell looks along two cells of `others` to one of `own`. */
export const FLANK = 2;

/**
 * Which of `TAKEN_OR_FIVE` and `FLANK` may hold. Within four rows of the top or bottom it does
 * not try, and says both.
 *
 * This runs for every move, so it matches all eight directions without a loop or a branch:
 * shifting the row n away by n lines up its diagonals with the cell's own row.
 */
export function survey(own: Bitboard, others: Bitboard, cell: Cell): number {
  const y = yOf(cell);
  if (y < 4 || y + 4 >= own.length) return TAKEN_OR_FIVE | FLANK;

  const level = own[y];
  const up1 = own[y - 1];
  const up2 = own[y - 2];
  const up3 = own[y - 3];
  const up4 = own[y - 4];
  const down1 = own[y + 1];
  const down2 = own[y + 2];
  const down3 = own[y + 3];
  const down4 = own[y + 4];
  const fives =
    five(level << 4, level << 3, level << 2, level << 1, level >> 1, level >> 2, level >> 3, level >> 4) |
    five(up4 << 4, up3 << 3, up2 << 2, up1 << 1, down1 >> 1, down2 >> 2, down3 >> 3, down4 >> 4) |
    five(up4, up3, up2, up1, down1, down2, down3, down4) |
    five(up4 >> 4, up3 >> 3, up2 >> 2, up1 >> 1, down1 << 1, down2 << 2, down3 << 3, down4 << 4);

  const beside = others[y];
  const flanks =
    flank(beside, beside, level) |
    flank(others[y - 1], others[y - 2], up3) |
    flank(others[y + 1], others[y + 2], down3);

  return (((fives | level | beside) >> cell) & 1) * TAKEN_OR_FIVE + ((flanks >> cell) & 1) * FLANK;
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
