import { xOf, yOf } from '../../board/cell.js';
import { type Grid, nameOf } from '../../board/grid.js';
import { hasCenter, locate } from '../../board/point.js';
import type { Point } from '../../support/point-name.js';

// The notation of the Pente books: `0` is the center, and `L1U3` is one left of it and three up.

const RELATIVE = /^(?:0|(?=.)(?:([LR])([1-9]\d*))?(?:([UD])([1-9]\d*))?)$/i;

/** `L1`, `R3` and `D3` are also point names. These are not. */
export function isOnlyRelative(text: string): boolean {
  return /^(?:power:)?(?:0|[LR]\d+[UD]\d+)$/i.test(text);
}

export function readRelative(text: string, grid: Grid): Point | undefined {
  const match = RELATIVE.exec(text.toUpperCase());
  if (match === null || !hasCenter(grid)) return undefined;
  const [, across, columns = 0, along, rows = 0] = match as (string | undefined)[];
  const x = xOf(grid.center) + Number(columns) * (across === 'L' ? -1 : 1);
  const y = yOf(grid.center) + Number(rows) * (along === 'U' ? -1 : 1);
  const cell = locate(grid, { x, y });
  return cell < 0 ? undefined : nameOf(grid, cell);
}

export function relativeText(point: Point, grid: Grid): string {
  const cell = locate(grid, point);
  const part = (offset: number, less: string, more: string): string =>
    offset === 0 ? '' : `${offset < 0 ? less : more}${Math.abs(offset)}`;
  return part(xOf(cell) - xOf(grid.center), 'L', 'R') + part(yOf(cell) - yOf(grid.center), 'U', 'D') || '0';
}
