/**
 * A point as one integer, `y * 32 + x`, so numeric order is reading order. Columns 25 to 31 are
 * never used: a step off either side lands in them, and nothing wraps around an edge.
 */
export type Cell = number;

/** What to add to a cell to reach its neighbor in one direction. */
export type Step = number;

export function cellAt(x: number, y: number): Cell {
  return (y << 5) + x;
}

export function xOf(cell: Cell): number {
  return cell & 31;
}

export function yOf(cell: Cell): number {
  return cell >> 5;
}

/** East, south-west, south and south-east: one step along each axis, in reading order. */
export const AXES: readonly Step[] = [1, 31, 32, 33];

/** All eight directions. */
export const STEPS: readonly Step[] = [1, 31, 32, 33, -1, -31, -32, -33];

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function inReadingOrder(cells: Iterable<Cell>): Cell[] {
  return [...new Set(cells)].sort((a, b) => a - b);
}
