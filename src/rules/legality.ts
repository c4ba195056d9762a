import { type Bitboard, cellsOf, difference, union, withCells, without } from '../board/bitboard.js';
import { type Cell, cellAt, lowestBit } from '../board/cell.js';
import { isTaken, takenCells, takenRow } from '../board/layers.js';
import { openingViolation } from './openings.js';
import type { Position, Violation } from './position.js';
import { mayPlacePowerStone } from './power-stones.js';
import type { Turn } from './turns.js';

/** The first rule that a stone of the color to move would break, once it is time to place. */
export function findViolation(position: Position, cell: Cell, power = false): Violation | null {
  if (isTaken(position, cell)) return 'occupied';
  if (power && !mayPlacePowerStone(position)) return 'no-power-stone';
  return mayCloseCells(position) ? closingRule(position, cell) : null;
}

/** Whether any empty cell can be illegal. */
function mayCloseCells({ ruleset, turn }: Position): boolean {
  return ruleset.hasBans || isRestricted(turn);
}

function closingRule(position: Position, cell: Cell): Violation | null {
  const { ruleset, turn } = position;
  let violation = isRestricted(turn) ? turnViolation(position, cell) : null;
  for (const ban of ruleset.sides[turn.color].bans) violation ??= ban.violation(position, cell);
  return violation;
}

/** Whether the turn itself may close cells, wherever the stones are. */
function isRestricted({ opening, phase }: Turn): boolean {
  return opening !== null || phase === 'bonus';
}

function turnViolation({ ruleset: { rules, bonusCells }, turn }: Position, cell: Cell): Violation | null {
  if (turn.opening) return openingViolation(rules, turn.opening.ply, cell);
  return bonusCells.includes(cell) ? null : 'not-a-bonus-point';
}

/** Every cell on which an ordinary stone may not go. */
export function blockedCells(position: Position): Bitboard {
  const { ruleset, turn } = position;
  const { bans } = ruleset.sides[turn.color];
  const taken = takenCells(position);
  if (!isRestricted(turn) && bans.length === 0) return taken;

  if (turn.phase === 'bonus')
    return without(
      ruleset.grid.full,
      ruleset.bonusCells.filter((cell) => !findViolation(position, cell)),
    );

  const suspects = isRestricted(turn)
    ? ruleset.grid.full
    : bans.map((ban) => ban.suspects(position)).reduce(union);
  return withCells(
    taken,
    cellsOf(difference(suspects, taken)).filter((cell) => findViolation(position, cell)),
  );
}

export function isTimeToPlace({ ending, turn }: Position): boolean {
  return ending === null && turn.phase !== 'choose';
}

export function legalCells(position: Position): Bitboard {
  const { full, blank } = position.ruleset.grid;
  return isTimeToPlace(position) ? difference(full, blockedCells(position)) : blank;
}

/** The top row nearly always has one. */
export function hasLegalCell(position: Position): boolean {
  const hasRoomAtTop = takenRow(position, 0) !== position.ruleset.grid.full[0];
  return (hasRoomAtTop && !mayCloseCells(position)) || searchLegalCell(position);
}

/** Starts at the bottom, where gravity's legal cells are. */
function searchLegalCell(position: Position): boolean {
  const { full } = position.ruleset.grid;
  for (let y = full.length - 1; y >= 0; y--) {
    for (let empty = full[y] & ~takenRow(position, y); empty !== 0; empty &= empty - 1)
      if (findViolation(position, cellAt(lowestBit(empty), y)) === null) return true;
  }
  return false;
}
