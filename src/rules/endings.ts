import type { Cell } from '../board/cell.js';
import { hasDecisiveLine } from './breakable-lines.js';
import { winnerByCaptures } from './captures.js';
import { findFoul, isBoundByFouls } from './fouls.js';
import { hasLegalCell } from './legality.js';
import { hasWinningLine, type Line, winningLines } from './lines.js';
import { type Ending, hasLongRun, NOBODY, opponentOf, type Position } from './position.js';

export const SIMULTANEOUS: Ending = { winner: NOBODY, reason: 'simultaneous' };

/** Whether the game is over after an action by `mover`. The first ending that applies decides. */
export function findEnding(before: Position, position: Position, mover: number): Ending | null {
  const mayBeWon = hasLongRun(position) || position.captured !== before.captured;
  return (mayBeWon ? findDecision(before, position, mover) : null) ?? findDeadEnd(position);
}

/** Where a foul loses, it does so before any other ending is judged. */
export function findFoulEnding(before: Position, cell: Cell): Ending | null {
  const { rules } = before.ruleset;
  const { color } = before.turn;
  const kind = isBoundByFouls(rules, color) ? findFoul(before, cell) : null;
  return kind && { winner: opponentOf(color), reason: 'foul', foul: { kind, cell } };
}

/** For a position with no past: as if `mover` had just played, and had uncovered no line. */
export function findStandingEnding(position: Position, mover: number): Ending | null {
  return findDecision(position, position, mover) ?? findDeadEnd(position);
}

function findDeadEnd(position: Position): Ending | null {
  return hasLegalCell(position) ? null : { winner: NOBODY, reason: 'no-moves' };
}

function findDecision(before: Position, position: Position, mover: number): Ending | null {
  if (!hasLongRun(position)) return captureEnding(position);
  const { color, phase } = position.turn;
  const nextHasLine = phase !== 'bonus' && hasWinningLine(position, color);
  if (nextHasLine && !position.ruleset.hasPowerStones) return standingLineEnding(before, position, mover);
  if (hasDecisiveLine(position, mover)) return { winner: mover, reason: 'line' };
  // A line that the mover's power stone completed for the other side yields to the mover's own wins.
  return captureEnding(position) ?? (nextHasLine ? { winner: color, reason: 'line' } : null);
}

function captureEnding(position: Position): Ending | null {
  const winner = winnerByCaptures(position);
  return winner === NOBODY ? null : { winner, reason: 'captures' };
}

/** The color to move has a line. It only draws if the mover's winning capture is what uncovered it. */
function standingLineEnding(before: Position, position: Position, mover: number): Ending {
  const { color } = position.turn;
  const isUncovered = (line: Line): boolean =>
    !winningLines(before, color).some((earlier) => line.every((cell) => earlier.includes(cell)));
  const isSimultaneous =
    winnerByCaptures(position) === mover && winningLines(position, color).every(isUncovered);
  return isSimultaneous ? SIMULTANEOUS : { winner: color, reason: 'line' };
}
