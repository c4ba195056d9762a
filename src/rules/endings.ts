import { decisiveLines } from './breakable-lines.js';
import { winnerByCaptures } from './captures.js';
import { hasLegalCell } from './legality.js';
import { isWinningLength, type Line, longRuns, winningLines } from './lines.js';
import { type Draft, type Ending, NOBODY, type Position } from './position.js';

/** Decides whether the game is over after an action by `mover`, searching the whole board for lines. */
export function judged(before: Position, position: Draft, mover: number): Position {
  const { ruleset, captured, turn } = position;
  const [own, opposing] = [mover, (mover + 1) % captured.length].map((color) => longRuns(position, color));
  const wins = (run: Line): boolean => isWinningLength(ruleset, run.length);
  position.hasLongRun = own.length + opposing.length > 0;
  position.ending = findEnding(
    before,
    position,
    mover,
    own.some(wins),
    opposing.some(wins) && turn.phase !== 'bonus',
  );
  return position;
}

/** The order in which endings are judged. */
export function findEnding(
  before: Position,
  position: Position,
  mover: number,
  moverHasLine: boolean,
  nextHasLine: boolean,
): Ending | null {
  const { rules, hasPowerStones } = position.ruleset;
  if (nextHasLine && !hasPowerStones) return standingLineEnding(before, position, mover);
  if (moverHasLine && (!rules.breakableLines || decisiveLines(position, mover).length > 0)) {
    return { winner: mover, reason: 'line' };
  }
  const winner = winnerByCaptures(position);
  if (winner !== NOBODY) return { winner, reason: 'captures' };
  // A line that the mover's power stone completed for the other side yields to the mover's own wins.
  if (nextHasLine) return { winner: position.turn.color, reason: 'line' };
  return hasLegalCell(position) ? null : { winner: NOBODY, reason: 'no-moves' };
}

/** The color to move has a line. It only draws if the mover's winning capture is what uncovered it. */
function standingLineEnding(before: Position, position: Position, mover: number): Ending {
  const { color } = position.turn;
  const isUncovered = (line: Line): boolean =>
    !winningLines(before, color).some((earlier) => line.every((cell) => earlier.includes(cell)));
  const isSimultaneous =
    winnerByCaptures(position) === mover && winningLines(position, color).every(isUncovered);
  return isSimultaneous ? { winner: NOBODY, reason: 'simultaneous' } : { winner: color, reason: 'line' };
}
