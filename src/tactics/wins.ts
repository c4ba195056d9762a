import { type Bitboard, cellsOf, union } from '../board/bitboard.js';
import type { Cell } from '../board/cell.js';
import { runMakingCells } from '../board/patterns.js';
import { findViolation, isTimeToPlace } from '../rules/legality.js';
import { afterPlacement } from '../rules/play.js';
import { emptyCells, friendsOf, hasLongRun, type Position } from '../rules/position.js';
import { flankCells } from './captures.js';

/** The cells on which an ordinary stone of the color to move wins at once, in reading order. */
export function winningCells(position: Position): Cell[] {
  return isTimeToPlace(position) ? winCandidates(position).filter((cell) => winsAt(position, cell)) : [];
}

export function winsAt(position: Position, cell: Cell): boolean {
  return (
    !findViolation(position, cell) && afterPlacement(position, cell).ending?.winner === position.turn.color
  );
}

/** Every cell that might win, legal or not. */
export function winCandidates(position: Position): Cell[] {
  // A stone far from any line can win by sealing one that stands, or by poofing an overline down to size.
  if (hasLongRun(position)) return cellsOf(emptyCells(position));
  return lineOrFlankCells(position, friendsOf(position, position.turn.color));
}

/** The empty cells that would make a long run of `stones`, or flank a group with one of them. */
function lineOrFlankCells(position: Position, stones: Bitboard): Cell[] {
  const lineMakers = runMakingCells(stones, position.ruleset.rules.lineLength, emptyCells(position));
  return cellsOf(union(lineMakers, flankCells(position, stones)));
}
