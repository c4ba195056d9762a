import { cellsOf, has } from '../board/bitboard.js';
import type { Cell, Step } from '../board/cell.js';
import { isTaken, layer } from '../board/layers.js';
import { winsAlong } from './lines.js';
import { friendsOf, type Position } from './position.js';
import { POWER_LAYER } from './ruleset.js';
import { bonusTurn, type Turn } from './turns.js';

export function mayPlacePowerStone({ turn, powerLeft }: Position): boolean {
  return turn.phase === 'place' && powerLeft[turn.color] > 0;
}

/**
 * Whether the flanked pair beyond `cell` is safe: both are power stones, or one lies in a line
 * that this placement completes. Only the nearer stone can, as the other is then an opponent's.
 */
export function powerStoneShields(position: Position, color: number, cell: Cell, step: Step): boolean {
  if (!position.ruleset.hasPowerStones) return false;
  const power = layer(position, POWER_LAYER);
  if (!has(power, cell + step)) return false;
  return has(power, cell + 2 * step) || winsAlong(position.ruleset, friendsOf(position, color), cell, step);
}

/** The bonus turn that a power stone placed in `earnedIn` earns, if a bonus point is empty. */
export function availableBonusTurn(position: Position, earnedIn: Turn): Turn | undefined {
  const turn = bonusTurn(position.ruleset.rules, earnedIn);
  return cellsOf(turn.zone?.cells ?? []).some((cell) => !isTaken(position, cell)) ? turn : undefined;
}
