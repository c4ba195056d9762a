import { makesOpenThree, type Pattern, stonesTaken } from '../board/patterns.js';
import { CALM, OPEN_THREAT, type Pressure, WIN_THREAT } from './candidates.js';

// What the search leaves out. Depth 0 is the horizon: past it, only forcing moves and their answers are tried.

/** How far past the horizon that goes on. */
const FORCING_DEPTH = 2;
const FORCING_WIDTH = 3;
/** How many moves are tried while every one so far loses. */
export const DESPERATE_WIDTH = 30;

/** How many bonus stones are tried. Most lie far from the play, and are much alike. */
export const BONUS_WIDTH = 2;

export function isLeaf(pressure: Pressure, depth: number): boolean {
  if (pressure === WIN_THREAT) return false;
  return depth <= (pressure === OPEN_THREAT ? -1 : -FORCING_DEPTH);
}

/** How far a score has to be above beta for the position to be left unsearched. */
export function winningMargin(pressure: Pressure, depth: number): number {
  return pressure === CALM ? 80 * Math.max(depth, 0) : 110 * (Math.max(depth, 0) + 1);
}

/** How far a score has to be below alpha for a calm position to get less depth. */
export function losingMargin(depth: number): number {
  return 120 * depth;
}

/** How many moves are tried. */
export function widthOf(pressure: Pressure, depth: number): number {
  if (pressure === WIN_THREAT) return DESPERATE_WIDTH;
  if (pressure === OPEN_THREAT) return 6 + Math.max(depth, 0);
  return depth <= 0 ? FORCING_WIDTH : 4 + ((3 * depth + 1) >> 1);
}

/** Late moves get less depth, and quiet ones least. */
export function reductionOf(pattern: Pattern, depth: number, movesBefore: number): number {
  if (depth < 2 || movesBefore < 2) return 0;
  const isQuiet = !makesOpenThree(pattern) && stonesTaken(pattern) === 0;
  return Number(isQuiet || movesBefore >= 4) + Number(movesBefore >= 6 && depth >= 4);
}
