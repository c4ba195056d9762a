import type { Cell, Step } from '../board/cell.js';
import { isTaken, layerAt } from '../board/layers.js';
import { winsAlong } from './lines.js';
import { type Position, POWER_LAYER } from './position.js';
import type { Turn } from './turns.js';

export function mayPlacePowerStone({ turn, powerLeft }: Position): boolean {
  return turn.phase === 'place' && powerLeft[turn.color] > 0;
}

/**
 * Whether the flanked pair beyond `cell` is safe: both are power stones, or one lies in a line
 * that this placement completes. Only the nearer stone can, as the other is then an opponent's.
 */
export function powerStoneShields(position: Position, color: number, cell: Cell, step: Step): boolean {
  if (!position.ruleset.hasPowerStones || layerAt(position, cell + step) !== POWER_LAYER) return false;
  return layerAt(position, cell + 2 * step) === POWER_LAYER || winsAlong(position, color, cell, step);
}

export function emptyBonusCells(position: Position): Cell[] {
  return position.ruleset.bonusCells.filter((cell) => !isTaken(position, cell));
}

/** The bonus turn that a power stone placed in `earnedIn` earns, if a bonus point is empty. */
export function availableBonusTurn(position: Position, earnedIn: Turn): Turn | undefined {
  return emptyBonusCells(position).length > 0 ? { ...earnedIn, phase: 'bonus', opening: null } : undefined;
}
