import type { Cell } from '../board/cell.js';
import { type Grid, nameOf } from '../board/grid.js';
import { locate } from '../board/point.js';
import { afterChoice, afterPlacement, afterPowerStone } from '../rules/play.js';
import { opponentOf, type Position } from '../rules/position.js';
import { colorOfSeat } from '../rules/turns.js';
import { type Action, placement } from './actions.js';

/** A legal action. An ordinary stone is just its cell, so that a game keeps no object for it. */
export type Move = Cell | Action;

export function actionOf(grid: Grid, move: Move): Action {
  return typeof move === 'number' ? placement(nameOf(grid, move), false) : { ...move };
}

export function afterMove(position: Position, move: Move): Position {
  if (typeof move === 'number') return afterPlacement(position, move);
  const { rules } = position.ruleset;
  if (move.type === 'place') return afterPowerStone(position, locate(rules, move.point));
  if (move.type === 'choose') return afterChoice(position, move.choice);

  const { reason } = move;
  const ending =
    move.type === 'resign'
      ? { winner: opponentOf(colorOfSeat(rules, position.turn, move.seat)), reason, seat: move.seat }
      : { winner: (rules.colors as readonly unknown[]).indexOf(move.winner), reason };
  return { ...position, ending };
}
