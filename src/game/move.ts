import type { Cell } from '../board/cell.js';
import { type Grid, nameOf } from '../board/grid.js';
import { afterChoice, afterEnding, afterPlacement } from '../rules/play.js';
import { NOBODY, opponentOf, type Position } from '../rules/position.js';
import { colorOfSeat } from '../rules/turns.js';
import { type Action, type ActionOf, placement } from './actions.js';

/** A cell, plus `POWER` for a power stone: a number, so that a game keeps no object for it. */
export type Placement = number;

/** An action that is known to be legal. */
export type Move = Placement | ActionOf<'choose' | 'resign' | 'end'>;

const POWER = 1024;

export function placementOn(cell: Cell, power: boolean): Placement {
  return power ? cell + POWER : cell;
}

export function cellOf(move: Placement): Cell {
  return move & (POWER - 1);
}

export function isPower(move: Placement): boolean {
  return move >= POWER;
}

export function actionOf(grid: Grid, move: Move): Action {
  return Object.freeze(
    typeof move === 'number' ? placement(nameOf(grid, cellOf(move)), isPower(move)) : move,
  );
}

export function afterMove(position: Position, move: Move): Position {
  if (typeof move === 'number') return afterPlacement(position, cellOf(move), isPower(move));
  if (move.type === 'choose') return afterChoice(position, move.choice);

  const { rules } = position.ruleset;
  if (move.type === 'resign') {
    const winner = opponentOf(colorOfSeat(rules, position.turn, move.seat));
    return afterEnding(position, { winner, reason: move.reason, seat: move.seat });
  }
  const winner = move.winner === null ? NOBODY : rules.colors.indexOf(move.winner);
  return afterEnding(position, { winner, reason: move.reason });
}
