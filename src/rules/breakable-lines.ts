import { type Cell, inReadingOrder } from '../board/cell.js';
import { cellsCapturing } from './captures.js';
import { findViolation } from './legality.js';
import { hasWinningLine, type Line, winningLines } from './lines.js';
import { hasLongRun, opponentOf, type Position } from './position.js';

/** The legal replies of the color to move that capture a stone of its opponent's `lines`. */
export function breakingCells(position: Position, lines: readonly Line[]): Cell[] {
  const replies = lines.flat().flatMap((stone) => cellsCapturing(position, stone));
  return inReadingOrder(replies).filter((reply) => !findViolation(position, reply));
}

/** The winning lines of `color` that nobody gets a chance to capture across. */
export function decisiveLines(position: Position, color: number): Line[] {
  const lines = winningLines(position, color);
  const mayBeBroken = position.ruleset.rules.breakableLines && color !== position.turn.color;
  return mayBeBroken ? lines.filter((line) => breakingCells(position, [line]).length === 0) : lines;
}

export function hasDecisiveLine(position: Position, color: number): boolean {
  return position.ruleset.rules.breakableLines
    ? decisiveLines(position, color).length > 0
    : hasWinningLine(position, color);
}

/** The lines that the color to move has to break. */
export function pendingLines(position: Position): Line[] {
  const isPending = hasLongRun(position) && position.ending === null && position.ruleset.rules.breakableLines;
  return isPending ? winningLines(position, opponentOf(position.turn.color)) : [];
}
