import { type Bitboard, cellsOf, difference, has, spread, union, withCells } from '../board/bitboard.js';
import { type Cell, cellAt, lowestBit } from '../board/cell.js';
import { isTaken, layer, takenCells, takenRow } from '../board/layers.js';
import { isBannedDoubleThree } from './double-three.js';
import { isFloating } from './gravity.js';
import type { Position } from './position.js';
import { mayPlacePowerStone } from './power-stones.js';
import { flankedStones } from './self-capture.js';

export type Violation =
  | 'occupied'
  | 'no-power-stone'
  | 'not-a-bonus-point'
  | 'floating'
  | 'center-required'
  | 'too-close-to-center'
  | 'self-capture'
  | 'double-three';

/** The first rule that a stone of the color to move would break, once it is time to place. */
export function findViolation(position: Position, cell: Cell, power: boolean): Violation | null {
  if (isTaken(position, cell)) return 'occupied';
  if (power && !mayPlacePowerStone(position)) return 'no-power-stone';
  return findRestriction(position, cell);
}

function findRestriction(position: Position, cell: Cell): Violation | null {
  const { zone } = position.turn;
  if (zone !== null && !has(zone.cells, cell)) return zone.violation;
  return position.ruleset.hasBans ? findBan(position, cell) : null;
}

function findBan(position: Position, cell: Cell): Violation | null {
  const { selfCapture, doubleThree } = position.ruleset.rules;
  const { color } = position.turn;
  if (isFloating(position, cell)) return 'floating';
  if (selfCapture === 'forbidden' && flankedStones(position, color, cell).length > 0) return 'self-capture';
  if (doubleThree === 'forbidden' && isBannedDoubleThree(position, color, cell)) return 'double-three';
  return null;
}

/** Every cell on which an ordinary stone may not go. */
export function blockedCells(position: Position): Bitboard {
  const { ruleset, turn } = position;
  const { full } = ruleset.grid;
  let blocked = takenCells(position);
  if (turn.zone !== null) blocked = union(blocked, difference(full, turn.zone.cells));
  if (!ruleset.hasBans) return blocked;

  // Gravity apart, a ban needs one of the mover's stones within two steps.
  const suspects = ruleset.rules.gravity ? full : spread(layer(position, turn.color), 2, full);
  const banned = cellsOf(difference(suspects, blocked)).filter((cell) => findBan(position, cell) !== null);
  return withCells(blocked, banned);
}

export function isTimeToPlace({ ending, turn }: Position): boolean {
  return ending === null && turn.phase !== 'choose';
}

export function legalCells(position: Position): Bitboard {
  const { full, blank } = position.ruleset.grid;
  return isTimeToPlace(position) ? difference(full, blockedCells(position)) : blank;
}

/** Starts at the bottom, where gravity's legal cells are. The first cell tried nearly always does. */
export function hasLegalCell(position: Position): boolean {
  const { full } = position.ruleset.grid;
  for (let y = full.length - 1; y >= 0; y--) {
    for (let empty = full[y] & ~takenRow(position, y); empty !== 0; empty &= empty - 1) {
      if (findRestriction(position, cellAt(lowestBit(empty), y)) === null) return true;
    }
  }
  return false;
}
