import { type Bitboard, withCells } from './bitboard.js';
import { type Cell, cellAt, xOf, yOf } from './cell.js';
import type { Grid } from './grid.js';
import type { Size } from './point.js';

/**
 * A way to rotate or mirror the board. Rotations are clockwise. `flipX` swaps left and right, `flipY` swaps
 * top and bottom, and `transpose` mirrors across the diagonal from the top left.
 * @category Symmetry
 */
export type Symmetry =
  'identity' | 'rotate90' | 'rotate180' | 'rotate270' | 'flipX' | 'flipY' | 'transpose' | 'antiTranspose';

/** Each symmetry as up to three moves, made in this order. */
const MOVES: Readonly<Record<Symmetry, { transpose?: true; flipX?: true; flipY?: true }>> = {
  identity: {},
  rotate90: { transpose: true, flipX: true },
  rotate180: { flipX: true, flipY: true },
  rotate270: { transpose: true, flipY: true },
  flipX: { flipX: true },
  flipY: { flipY: true },
  transpose: { transpose: true },
  antiTranspose: { transpose: true, flipX: true, flipY: true },
};

export const SYMMETRIES = Object.keys(MOVES) as Symmetry[];

export function fitsBoard(symmetry: Symmetry, { width, height }: Size): boolean {
  return width === height || !MOVES[symmetry].transpose;
}

export function imageOfCells(cells: readonly Cell[], symmetry: Symmetry, grid: Grid): Bitboard {
  return withCells(grid.blank, cells.map(mapping(symmetry, grid)));
}

export function imageOf(cell: Cell, symmetry: Symmetry, size: Size): Cell {
  return mapping(symmetry, size)(cell);
}

function mapping(symmetry: Symmetry, { width, height }: Size): (cell: Cell) => Cell {
  const { transpose, flipX, flipY } = MOVES[symmetry];
  return (cell) => {
    const x = transpose ? yOf(cell) : xOf(cell);
    const y = transpose ? xOf(cell) : yOf(cell);
    return cellAt(flipX ? width - 1 - x : x, flipY ? height - 1 - y : y);
  };
}
