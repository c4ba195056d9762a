import { AXES, type Cell, type Step } from '../board/cell.js';
import { runsOf } from '../board/patterns.js';
import { runLength, runThrough } from '../board/runs.js';
import { friendsOf, type LongRun, type Position, type Ruleset } from './position.js';

/** A whole run of stones, in reading order. */
export type Line = readonly Cell[];

export function isWinningLength({ rules, sides }: Ruleset, color: number, length: number): boolean {
  return length === rules.lineLength || (length > rules.lineLength && sides[color].overlineWins);
}

/** Whether a stone of `color` on `cell` makes a winning line along `axis`. */
export function winsAlong(position: Position, color: number, cell: Cell, axis: Step): boolean {
  return isWinningLength(position.ruleset, color, runLength(friendsOf(position, color), cell, axis));
}

export function completesLine(position: Position, color: number, cell: Cell): boolean {
  return AXES.some((axis) => winsAlong(position, color, cell, axis));
}

/** Searches the whole board. */
export function findLongRuns(position: Position): LongRun[] {
  const { sides, rules } = position.ruleset;
  return sides.flatMap((_, color) =>
    runsOf(friendsOf(position, color), rules.lineLength).map((cells) => ({ color, cells })),
  );
}

/** Those through the stone of `color` on `cell`. */
export function longRunsThrough(position: Position, color: number, cell: Cell): LongRun[] {
  const friends = friendsOf(position, color);
  const runs: LongRun[] = [];
  for (const axis of AXES) {
    if (runLength(friends, cell, axis) >= position.ruleset.rules.lineLength)
      runs.push({ color, cells: runThrough(friends, cell, axis) });
  }
  return runs;
}

export function hasWinningLine({ longRuns, ruleset }: Position, color: number): boolean {
  return longRuns.some((run) => isWinningRun(ruleset, run, color));
}

/** In reading order. */
export function winningLines({ longRuns, ruleset }: Position, color: number): Line[] {
  return longRuns
    .filter((run) => isWinningRun(ruleset, run, color))
    .map(({ cells }) => cells)
    .sort((a, b) => a[0] - b[0]);
}

function isWinningRun(ruleset: Ruleset, run: LongRun, color: number): boolean {
  return run.color === color && isWinningLength(ruleset, color, run.cells.length);
}
