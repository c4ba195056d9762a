import { type Cell, xOf, yOf } from '../board/cell.js';
import { gridOf } from '../board/grid.js';
import type { Opening, Rules } from './options.js';

interface OpeningRule {
  /** Centered openings: the least distance from the center for the first color's second stone. */
  readonly distance?: number;
  /** Its least distance along the center's own row or column, if that is more. */
  readonly crossDistance?: number;
  /** Swap openings: how many stones there are when a color is chosen for good, unless that is deferred. */
  readonly choiceAfter?: number;
  /** Whether a choice follows every stone until then. Otherwise seat 0 places them all, and seat 1 chooses. */
  readonly choosesAfterEach?: true;
  /** How many stones there are when seat 0 chooses, if seat 1 may defer. */
  readonly deferredChoiceAfter?: number;
}

export const OPENINGS: Readonly<Record<Opening, OpeningRule>> = {
  free: {},
  center: { distance: 0 },
  tournament: { distance: 3 },
  'long-pro': { distance: 4 },
  'g-pente': { distance: 3, crossDistance: 5 },
  pie: { choiceAfter: 1 },
  'd-pente': { choiceAfter: 4 },
  swap2: { choiceAfter: 3, deferredChoiceAfter: 5 },
  swap5: { choiceAfter: 5, choosesAfterEach: true },
};

/** How many stones are down when the opening last has a say, or -1 if it never has. */
export function lastOpeningPly(rules: Rules, deferred: boolean): number {
  const { distance, choiceAfter, deferredChoiceAfter } = OPENINGS[rules.opening];
  if (deferred) return deferredChoiceAfter ?? -1;
  if (distance === undefined) return choiceAfter ?? -1;
  return distance > 0 ? rules.colors.length : 0;
}

/** Whether the first color's second stone may not go on `cell`. */
export function isTooClose(rules: Rules, cell: Cell): boolean {
  const { distance = 0, crossDistance = distance } = OPENINGS[rules.opening];
  const across = Math.abs(xOf(cell) - (rules.width >> 1));
  const down = Math.abs(yOf(cell) - (rules.height >> 1));
  return Math.max(across, down) < (across * down === 0 ? crossDistance : distance);
}

/** The rule of a centered opening that the stone after `ply` others would break on `cell`. */
export function openingViolation(
  rules: Rules,
  ply: number,
  cell: Cell,
): 'center-required' | 'too-close-to-center' | null {
  const isCentered = OPENINGS[rules.opening].distance !== undefined;
  if (isCentered && ply === 0 && cell !== gridOf(rules).center) return 'center-required';
  return ply === rules.colors.length && isTooClose(rules, cell) ? 'too-close-to-center' : null;
}
