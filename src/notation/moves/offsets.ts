import { xOf, yOf } from '../../board/cell.js';
import { type Grid, nameOf } from '../../board/grid.js';
import { locate } from '../../board/point.js';
import type { Point } from '../../support/point-name.js';

// Gomocup's openings: `8,-3` is eight right of the center and three up.

/** A word processor turns a minus into a dash. */
export const OFFSETS = /([-−–+]?\d+)[ \t]*,[ \t]*([-−–+]?\d+)/;
const ONLY_OFFSETS = new RegExp(`^${OFFSETS.source}$`);

export function readOffsets(text: string, grid: Grid): Point | undefined {
  const match = ONLY_OFFSETS.exec(text.replace(/[−–]/g, '-'));
  if (match === null) return undefined;
  const cell = locate(grid, {
    x: (grid.width >> 1) + Number(match[1]),
    y: (grid.height >> 1) + Number(match[2]),
  });
  return cell < 0 ? undefined : nameOf(grid, cell);
}

export function offsetsText(point: Point, grid: Grid): string {
  const cell = locate(grid, point);
  return `${xOf(cell) - (grid.width >> 1)},${yOf(cell) - (grid.height >> 1)}`;
}
