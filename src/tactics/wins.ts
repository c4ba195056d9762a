import { type Bitboard, cellsOf, spread, union, withCells } from '../board/bitboard.js';
import { type Cell, inReadingOrder } from '../board/cell.js';
import { layer } from '../board/layers.js';
import { runMakingCells } from '../board/patterns.js';
import { findCaptures } from '../rules/captures.js';
import { findViolation, isTimeToPlace } from '../rules/legality.js';
import { afterPlacement, afterPowerStone } from '../rules/play.js';
import { emptyCells, friendsOf, hasLongRun, opponentOf, type Position } from '../rules/position.js';
import { emptyBonusCells, mayPlacePowerStone } from '../rules/power-stones.js';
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

/** Whether the color to move can win in this turn, with an ordinary stone or with a power stone and its bonus. */
export function hasWinningTurn(position: Position): boolean {
  return winningCells(position).length > 0 || findPowerWin(position) !== undefined;
}

/** A cell for a power stone that wins with its bonus stone, given that no ordinary stone wins. */
export function findPowerWin(position: Position): Cell | undefined {
  return powerWinCandidates(position).find((cell) => powerStoneWinsAt(position, cell));
}

/** Every cell on which a power stone might play a part in a win, in reading order. */
export function powerWinCandidates(position: Position): Cell[] {
  if (!mayPlacePowerStone(position) || position.ending !== null) return [];
  const { color } = position.turn;
  const { grid, captureTarget } = position.ruleset;
  const bonusCells = emptyBonusCells(position);
  // The power stone has to capture, or to lie in the bonus stone's line, or to be its flank.
  const allies = lineOrFlankCells(position, withCells(friendsOf(position, color), bonusCells));
  // Or it is one of the last pair that the bonus stone needs.
  const needsOnePair = (cell: Cell): boolean =>
    position.captured[color] + 2 * (findCaptures(position, color, cell).length + 1) >= captureTarget;
  const nearBonus = spread(withCells(grid.blank, bonusCells.filter(needsOnePair)), 2, emptyCells(position));
  const baits = spread(layer(position, opponentOf(color)), 1, nearBonus);
  return inReadingOrder([...allies, ...cellsOf(baits)]);
}

/** Whether a power stone is legal, and wins alone or with a bonus stone. */
export function powerStoneWinsAt(position: Position, cell: Cell): boolean {
  if (findViolation(position, cell, true)) return false;
  const after = afterPowerStone(position, cell);
  if (after.turn.phase !== 'bonus') return after.ending?.winner === position.turn.color;
  return emptyBonusCells(after).some((bonus) => winsAt(after, bonus));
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
