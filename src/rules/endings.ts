import { decisiveLines } from './breakable-lines.js';
import { winnerByCaptures } from './captures.js';
import { hasLegalCell } from './legality.js';
import { hasWinningLine, winningLines } from './lines.js';
import { type Draft, type Ending, NOBODY, type Position } from './position.js';

/**
 * Decides whether the game is over after an action by `mover`. The caller says who has a winning
 * line on the board, because it can usually tell without a search.
 */
export function judged(
  before: Position,
  position: Draft,
  mover: number,
  moverHasLine: boolean,
  opponentHasLine: boolean,
): Position {
  position.lineStands = moverHasLine || opponentHasLine;
  position.ending = findEnding(
    before,
    position,
    mover,
    moverHasLine,
    opponentHasLine && position.turn.phase !== 'bonus',
  );
  return position;
}

/** Searches the whole board for lines. */
export function judgedInFull(before: Position, position: Draft, mover: number): Position {
  const opponent = (mover + 1) % position.captured.length;
  return judged(before, position, mover, hasWinningLine(position, mover), hasWinningLine(position, opponent));
}

/** The order in which endings are judged. */
function findEnding(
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
  const earlier = winningLines(before, color);
  const stoodBefore = winningLines(position, color).some((line) =>
    earlier.some((earlierLine) => line.every((cell) => earlierLine.includes(cell))),
  );
  const isSimultaneous = !stoodBefore && winnerByCaptures(position) === mover;
  return isSimultaneous ? { winner: NOBODY, reason: 'simultaneous' } : { winner: color, reason: 'line' };
}
