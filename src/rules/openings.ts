import { type Bitboard, has, spread, withCell, withCells } from '../board/bitboard.js';
import { CROSS } from '../board/cell.js';
import { gridOf } from '../board/grid.js';
import type { Opening, Rules } from './options.js';

interface OpeningRule {
  /** Centered openings: the least distance from the center for the first color's second stone. */
  readonly distance?: number;
  /** Distances at which that stone must also keep off the center's row and column. */
  readonly offCross?: readonly number[];
  /** Swap openings: how many stones seat 0 places before seat 1 chooses a color. */
  readonly choiceAfter?: number;
  /** How many stones there are when seat 0 chooses, if seat 1 may defer. */
  readonly deferredChoiceAfter?: number;
}

export const OPENINGS: Readonly<Record<Opening, OpeningRule>> = {
  free: {},
  center: { distance: 0 },
  tournament: { distance: 3 },
  'long-pro': { distance: 4 },
  'g-pente': { distance: 3, offCross: [3, 4] },
  pie: { choiceAfter: 1 },
  'd-pente': { choiceAfter: 4 },
  swap2: { choiceAfter: 3, deferredChoiceAfter: 5 },
};

/** How many stones are down when the opening last has a say, or -1 if it never has. */
export function lastOpeningPly(rules: Rules, deferred: boolean): number {
  const { distance, choiceAfter, deferredChoiceAfter } = OPENINGS[rules.opening];
  if (distance !== undefined) return distance > 0 ? rules.colors.length : 0;
  return (deferred ? deferredChoiceAfter : choiceAfter) ?? -1;
}

/** Where the first color's second stone may not go. */
export function restrictedZone(rules: Rules): Bitboard {
  const { distance = 0, offCross = [] } = OPENINGS[rules.opening];
  const { blank, full, center } = gridOf(rules);
  const square = spread(withCell(blank, center), distance - 1, full);
  const cross = offCross.flatMap((steps) => CROSS.map((step) => center + steps * step));
  return withCells(
    square,
    cross.filter((cell) => has(full, cell)),
  );
}
