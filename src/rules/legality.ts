import { type Bitboard, cellsOf, difference, has, spread, toggled } from '../board/bitboard.js';
import { type Cell, cellAt } from '../board/cell.js';
import { nameOf } from '../board/grid.js';
import { isTaken, takenCells } from '../board/layers.js';
import { isBannedDoubleThree } from './double-three.js';
import { isFloating } from './gravity.js';
import { openingViolation } from './openings.js';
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
export function findViolation(position: Position, cell: Cell, power?: boolean): Violation | null {
  const { rules, grid } = position.ruleset;
  const { selfCapture, doubleThree } = rules;
  const { color, phase, opening } = position.turn;
  if (isTaken(position, cell)) return 'occupied';
  if (power && !mayPlacePowerStone(position)) return 'no-power-stone';
  if (phase === 'bonus' && !rules.bonusPoints.includes(nameOf(grid, cell))) return 'not-a-bonus-point';
  if (isFloating(position, cell)) return 'floating';
  const inOpening = opening && openingViolation(rules, opening.ply, cell);
  if (inOpening) return inOpening;
  if (selfCapture === 'forbidden' && flankedStones(position, color, cell).length > 0) return 'self-capture';
  if (doubleThree === 'forbidden' && isBannedDoubleThree(position, color, cell)) return 'double-three';
  return null;
}

/** Every cell on which an ordinary stone may not go. */
export function blockedCells(position: Position): Bitboard {
  const { ruleset, turn } = position;
  const { full } = ruleset.grid;
  const taken = takenCells(position);
  const isSpecialTurn = turn.opening !== null || turn.phase === 'bonus';
  if (!isSpecialTurn && !ruleset.hasBans) return taken;

  // Such a turn, or gravity, can forbid any cell. The other bans need a stone within two steps.
  const suspects = isSpecialTurn || ruleset.rules.gravity ? full : spread(taken, 2, full);
  return cellsOf(difference(suspects, taken))
    .filter((cell) => findViolation(position, cell))
    .reduce(toggled, taken);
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
  const { width, height, full } = position.ruleset.grid;
  for (let cell = cellAt(width - 1, height - 1); cell >= 0; cell--) {
    if (has(full, cell) && !findViolation(position, cell)) return true;
  }
  return false;
}
