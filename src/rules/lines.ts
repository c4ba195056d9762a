import { type Bitboard, cellsOf, has } from '../board/bitboard.js';
import { AXES, type Cell, type Step } from '../board/cell.js';
import { runLength, runThrough } from '../board/runs.js';
import { friendsOf, type Position } from './position.js';
import type { Ruleset } from './ruleset.js';

/** A whole run of stones, in reading order. */
export type Line = readonly Cell[];

export function isWinningLength(ruleset: Ruleset, length: number): boolean {
  return (
    length === ruleset.rules.lineLength ||
    (length > ruleset.rules.lineLength && ruleset.rules.overline === 'wins')
  );
}

/** Whether `stones`, with one more on `cell`, make a winning line through it along `axis`. */
export function winsAlong(ruleset: Ruleset, stones: Bitboard, cell: Cell, axis: Step): boolean {
  return isWinningLength(ruleset, runLength(stones, cell, axis));
}

export function completesLine(ruleset: Ruleset, stones: Bitboard, cell: Cell): boolean {
  return AXES.some((axis) => winsAlong(ruleset, stones, cell, axis));
}

/** The runs that are long enough to win. Where lines are exact, some may be too long. */
export function longRuns(position: Position, color: number): Line[] {
  const { lineLength } = position.ruleset.rules;
  const stones = friendsOf(position, color);
  const runs: Line[] = [];
  for (const cell of cellsOf(stones)) {
    for (const axis of AXES) {
      const mayStartRun = has(stones, cell + (lineLength - 1) * axis) && !has(stones, cell - axis);
      if (mayStartRun && runLength(stones, cell, axis) >= lineLength)
        runs.push(runThrough(stones, cell, axis));
    }
  }
  return runs;
}

export function winningLines(position: Position, color: number): Line[] {
  return longRuns(position, color).filter((run) => isWinningLength(position.ruleset, run.length));
}
