import { type Cell, cellAt } from '../board/cell.js';
import type { Rules } from '../rules/options.js';

/** A whole number from `min` to `max`. */
export type Dice = (min: number, max: number) => number;

export function pick<Item>(items: readonly Item[], dice: Dice): Item {
  return items[dice(0, items.length - 1)];
}

export function isLucky(percent: number, dice: Dice): boolean {
  return dice(1, 100) <= percent;
}

/** A cell that is often on or near an edge. */
export function pickCell({ width, height, gravity }: Rules, dice: Dice): Cell {
  const along = (side: number): number =>
    pick([dice(0, side - 1), side >> 1, dice(0, 2), side - 1 - dice(0, 2)], dice);
  return cellAt(along(width), gravity ? height - 1 - dice(0, 1) : along(height));
}
