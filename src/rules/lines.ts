import type { Bitboard } from '../board/bitboard.js';
import { type Cell, firstStep, type Step, withoutFirst } from '../board/cell.js';
import { axesThatMayReach, runLength, runsOfAtLeast } from '../board/runs.js';
import { friendsOf, type Position } from './position.js';
import type { Ruleset } from './ruleset.js';

/** A whole run of stones, in reading order. */
export type Line = readonly Cell[];

export function isWinningLength(ruleset: Ruleset, length: number): boolean {
  return length >= ruleset.lineLength && length <= ruleset.longestLine;
}

/** Whether `stones`, with one more on `cell`, make a winning line through it along `axis`. */
export function winsAlong(ruleset: Ruleset, stones: Bitboard, cell: Cell, axis: Step): boolean {
  return isWinningLength(ruleset, runLength(stones, cell, axis));
}

export function completesLine(ruleset: Ruleset, stones: Bitboard, cell: Cell): boolean {
  let axes = axesThatMayReach(stones, cell, ruleset.lineLength);
  for (; axes !== 0; axes = withoutFirst(axes)) {
    if (winsAlong(ruleset, stones, cell, firstStep(axes))) return true;
  }
  return false;
}

export function winningLines(position: Position, color: number): Line[] {
  const { ruleset } = position;
  const runs = runsOfAtLeast(friendsOf(position, color), ruleset.lineLength);
  return runs.filter((run) => isWinningLength(ruleset, run.length));
}

export function hasWinningLine(position: Position, color: number): boolean {
  return winningLines(position, color).length > 0;
}
