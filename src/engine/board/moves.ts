import { cellsOf, spread, toggled } from '../../board/bitboard.js';
import type { Cell } from '../../board/cell.js';
import { nameOf } from '../../board/grid.js';
import { takenCells } from '../../board/layers.js';
import { LONGEST_SIDE } from '../../board/point.js';
import { type Action, placement } from '../../game/actions.js';
import { actionOf, type Move } from '../../game/move.js';
import { legalCells } from '../../rules/legality.js';
import type { Position } from '../../rules/position.js';
import { mayPlacePowerStone } from '../../rules/power-stones.js';
import { sameJson } from '../../support/json.js';
import { findPowerWin, winningCells } from '../../tactics/wins.js';

export const SKIP: Move = { type: 'choose', choice: 'skip' };

export function powerMove({ ruleset }: Position, cell: Cell): Move {
  return placement(nameOf(ruleset.grid, cell), true);
}

/** Every legal stone, power stone and skip. */
export function everyMove(position: Position): Move[] {
  const cells = cellsOf(legalCells(position));
  if (position.turn.phase === 'bonus') return [...cells, SKIP];
  return mayPlacePowerStone(position) ? [...cells, ...cells.map((cell) => powerMove(position, cell))] : cells;
}

/** The legal cells near a stone, or near the center of an empty board. It looks farther until there are some. */
export function likelyCells(position: Position): Cell[] {
  const { ruleset, turn } = position;
  const legal = legalCells(position);
  if (ruleset.rules.gravity || turn.phase === 'bonus') return cellsOf(legal);
  const taken = takenCells(position);
  const isBare = taken.every((row) => row === 0);
  const anchors = isBare ? toggled(taken, ruleset.grid.center) : taken;
  let cells: Cell[] = [];
  for (
    let distance = isBare ? 0 : turn.opening ? 3 : 2;
    cells.length === 0 && distance < LONGEST_SIDE;
    distance++
  ) {
    cells = cellsOf(spread(anchors, distance, legal));
  }
  return cells;
}

/** The first stone of a turn that wins, if there is one. */
export function winningMove(position: Position): Move | undefined {
  const [cell] = winningCells(position) as (Cell | undefined)[];
  if (cell !== undefined) return cell;
  const powerCell = findPowerWin(position);
  return powerCell === undefined ? undefined : powerMove(position, powerCell);
}

export function isSameMove(a: Move, b: Move): boolean {
  return a === b || (typeof a === 'object' && sameJson(a, b));
}

export function actionsOf({ ruleset }: Position, moves: readonly Move[]): Action[] {
  return moves.map((move) => actionOf(ruleset.grid, move));
}
