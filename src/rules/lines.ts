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

export function winningLines(position: Position, color: number): Line[] {
  const stones = friendsOf(position, color);
  const lines: Line[] = [];
  for (const cell of cellsOf(stones)) {
    for (const axis of AXES) {
      const startsRun = has(stones, cell + axis) && !has(stones, cell - axis);
      if (startsRun && winsAlong(position.ruleset, stones, cell, axis))
        lines.push(runThrough(stones, cell, axis));
    }
  }
  return lines;
}

export function hasWinningLine(position: Position, color: number): boolean {
  return winningLines(position, color).length > 0;
}
