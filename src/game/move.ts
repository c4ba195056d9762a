import type { Cell } from '../board/cell.js';
import { type Grid, nameOf } from '../board/grid.js';
import { locate } from '../board/point.js';
import type { Color } from '../rules/options.js';
import { afterChoice, afterPlacement, afterPowerStone, afterResignation } from '../rules/play.js';
import { NOBODY, type Position } from '../rules/position.js';
import { PenteError } from '../support/errors.js';
import type { Refused } from '../support/refused.js';
import { type Action, placement } from './actions.js';

/** A legal action. An ordinary stone is just its cell, so that a game keeps no object for it. */
export type Move = Cell | Action;

/** A new object each time. */
export function actionOf(grid: Grid, move: Move): Action {
  return typeof move === 'number' ? placement(nameOf(grid, move), false) : { ...move };
}

export function afterMove(position: Position, move: Move): Position {
  return typeof move === 'number' ? afterPlacement(position, move) : afterAction(position, move);
}

function afterAction(position: Position, action: Action): Position {
  const { rules } = position.ruleset;
  switch (action.type) {
    case 'place':
      return (action.power ? afterPowerStone : afterPlacement)(position, locate(rules, action.point));
    case 'choose':
      return afterChoice(position, action.choice);
    case 'resign':
      return afterResignation(position, action.seat, action.reason);
    case 'end': {
      const winner = action.winner === null ? NOBODY : rules.colors.indexOf(action.winner);
      return { ...position, ending: { winner, reason: action.reason } };
    }
  }
}

/** The seat that takes an action. No seat ends a game by agreement or by a ruling. */
export function actorOf(action: Action, before: Position): number | null {
  if (action.type === 'end') return null;
  return action.type === 'resign' ? action.seat : before.turn.seat;
}

/** Says which action of a list failed, in one wording for `fromMoves` and for records. */
export function errorInList(
  { code, message, point }: Refused | PenteError,
  actionIndex: number,
  mover: Color,
): PenteError {
  return new PenteError(code, `action ${actionIndex + 1} (${mover} to move): ${message}`, {
    point,
    actionIndex,
  });
}
