import { type Bitboard, cellsOf, spread, toggled } from '../../board/bitboard.js';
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
  const anchors = anchorsOf(position);
  let cells: Cell[] = [];
  for (
    let distance = isBare(position) ? 0 : turn.opening ? 3 : 2;
    cells.length === 0 && distance < LONGEST_SIDE;
    distance++
  ) {
    cells = cellsOf(spread(anchors, distance, legal));
  }
  return cells;
}

/** Every legal cell, by its distance from the stones, or from the center of an empty board. */
export function cellsByNearness(position: Position): Cell[] {
  const legal = legalCells(position);
  const anchors = anchorsOf(position);
  const rings = Array.from({ length: LONGEST_SIDE }, (_, distance) =>
    cellsOf(spread(anchors, distance, legal)),
  );
  return [...new Set(rings.flat())];
}

function anchorsOf(position: Position): Bitboard {
  const taken = takenCells(position);
  return isBare(position) ? toggled(taken, position.ruleset.grid.center) : taken;
}

export function isBare(position: Position): boolean {
  return takenCells(position).every((row) => row === 0);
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
