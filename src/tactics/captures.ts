import { type Bitboard, cellsOf, union } from '../board/bitboard.js';
import type { Cell } from '../board/cell.js';
import { otherLayers } from '../board/layers.js';
import { flankingCells } from '../board/patterns.js';
import { findCaptures, type Group } from '../rules/captures.js';
import { findViolation, isTimeToPlace } from '../rules/legality.js';
import { emptyCells, friendsOf, type Position } from '../rules/position.js';

export interface CapturingMove {
  readonly cell: Cell;
  readonly groups: readonly Group[];
}

/** The legal moves of the color to move that capture, in reading order. */
export function capturingMoves(position: Position): CapturingMove[] {
  if (!isTimeToPlace(position)) return [];
  return cellsOf(flankCells(position, friendsOf(position, position.turn.color)))
    .filter((cell) => !findViolation(position, cell))
    .map((cell) => ({ cell, groups: findCaptures(position, position.turn.color, cell) }))
    .filter(({ groups }) => groups.length > 0);
}

/** The empty cells that face one of `flanks` across a group. The rules have the last word on each. */
export function flankCells(position: Position, flanks: Bitboard): Bitboard {
  const { ruleset, turn } = position;
  const others = otherLayers(position, turn.color);
  const empty = emptyCells(position);
  let cells = ruleset.grid.blank;
  for (let length = 2; length <= ruleset.longestCapture; length++) {
    cells = union(cells, flankingCells(others, flanks, length, empty));
  }
  return cells;
}
