/**
 * A point as one integer, `y * 32 + x`, so numeric order is reading order. Columns 25 to 31 are
 * never used: a step off either side lands in them, and nothing wraps round an edge.
 */
export type Cell = number;

/** What to add to a cell to reach its neighbor in one direction. */
export type Step = number;

/** A set of directions: bit n stands for `STEPS[n]`. */
export type Directions = number;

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

/** The axes, then their opposites. */
export const STEPS: readonly Step[] = [1, 31, 32, 33, -1, -31, -32, -33];

/** Along a row and along a column, both ways. */
export const CROSS: readonly Step[] = [1, 32, -1, -32];

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function firstStep(directions: Directions): Step {
  return STEPS[lowestBit(directions)];
}

export function withoutFirst(directions: Directions): Directions {
  return directions & (directions - 1);
}

/** Folds each backward direction onto its axis. */
export function axesOf(directions: Directions): Directions {
  return (directions | (directions >> 4)) & 15;
}

/** `length` cells in a row, starting with `first`. */
export function ray(first: Cell, step: Step, length: number): Cell[] {
  const cells = new Array<Cell>(length);
  for (let index = 0, cell = first; index < length; index++, cell += step) cells[index] = cell;
  return cells;
}

export function inReadingOrder(cells: Iterable<Cell>): Cell[] {
  return [...new Set(cells)].sort((a, b) => a - b);
}
