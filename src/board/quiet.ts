import type { Bitboard } from './bitboard.js';
import { type Cell, yOf } from './cell.js';

/**
 * True only if `cell` is free, makes no run of five with `own`, and does not look along two cells
 * of `others` to one of `own`. Within four rows of the top or bottom it does not try, and says false.
 *
 * This runs for every move, so it matches all eight directions without a loop or a branch:
 * shifting the row n away by n lines up its diagonals with the cell's own row.
 */
export function isQuietCell(own: Bitboard, others: Bitboard, cell: Cell): boolean {
  const y = yOf(cell);
  if (y < 4 || y + 4 >= own.length) return false;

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
  const above1 = others[y - 1];
  const above2 = others[y - 2];
  const below1 = others[y + 1];
  const below2 = others[y + 2];
  const flanks =
    ((beside << 1) & (beside << 2) & (level << 3)) |
    ((beside >> 1) & (beside >> 2) & (level >> 3)) |
    ((above1 << 1) & (above2 << 2) & (up3 << 3)) |
    (above1 & above2 & up3) |
    ((above1 >> 1) & (above2 >> 2) & (up3 >> 3)) |
    ((below1 << 1) & (below2 << 2) & (down3 << 3)) |
    (below1 & below2 & down3) |
    ((below1 >> 1) & (below2 >> 2) & (down3 >> 3));

  return (((level | beside | fives | flanks) >> cell) & 1) === 0;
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
