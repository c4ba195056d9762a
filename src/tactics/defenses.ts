import { cellsOf } from '../board/bitboard.js';
import type { Cell } from '../board/cell.js';
import { cellsCapturing } from '../rules/captures.js';
import { isTimeToPlace, legalCells } from '../rules/legality.js';
import { afterPlacement } from '../rules/play.js';
import { asIfToMove, hasLongRun, NOBODY, type Position } from '../rules/position.js';
import { winCandidates, winningCells, winsAt } from './wins.js';

/** The cells on which an ordinary stone wins, draws, or leaves the next color without a win. */
export function defendingCells(position: Position): Cell[] {
  const { turn } = position;
  const standingThreats = winCandidates(asIfToMove(position, turn.next.color));
  return cellsOf(legalCells(position)).filter((cell) => {
    const after = afterPlacement(position, cell);
    if (after.ending !== null) return after.ending.winner === turn.color || after.ending.winner === NOBODY;
    const isQuiet = after.captured === position.captured && !hasLongRun(after);
    if (!isQuiet || !isTimeToPlace(after)) return winningCells(after).length === 0;

    // A stone that takes nothing adds no threat, except that it may be captured itself.
    const wins = (reply: Cell): boolean => winsAt(after, reply);
    return !standingThreats.some(wins) && !cellsCapturing(after, cell).some(wins);
  });
}
