import { has } from '../../board/bitboard.js';
import { AXES, type Cell } from '../../board/cell.js';
import { isTaken } from '../../board/layers.js';
import { findCaptures } from '../../rules/captures.js';
import { friendsOf, type Position } from '../../rules/position.js';
import { colorsInPlay } from '../../rules/turns.js';

/** By the stones of a line: what one that no other color blocks is worth, counted back from a whole line. */
const LINE_VALUES = [4000, 220, 36, 6, 1, 1];

/** What the lines through `cell` promise `color`, with its stone there. It needs no patterns, so it serves any rules. */
export function prospects(position: Position, color: number, cell: Cell): number {
  const { rules, grid } = position.ruleset;
  const { lineLength } = rules;
  const own = friendsOf(position, color);
  const isOpen = (other: Cell): boolean =>
    has(own, other) || (has(grid.full, other) && !isTaken(position, other));
  let sum = 0;
  for (const axis of AXES) {
    let first = cell;
    let last = cell;
    while (first > cell - (lineLength - 1) * axis && isOpen(first - axis)) first -= axis;
    while (last < cell + (lineLength - 1) * axis && isOpen(last + axis)) last += axis;
    // A window slides from the first open cell to the last.
    for (let next = first, stones = 0; next <= last; next += axis) {
      if (next === cell || has(own, next)) stones++;
      const start = next - (lineLength - 1) * axis;
      if (start < first) continue;
      sum += LINE_VALUES[lineLength - stones];
      if (start === cell || has(own, start)) stones--;
    }
  }
  return sum;
}

/** The most promising first: for the color to move, and for what each denies the others. */
export function inOrderOfPromise(position: Position, cells: readonly Cell[]): Cell[] {
  const { color } = position.turn;
  const colors = colorsInPlay(position.ruleset.rules, position.turn);
  const promise = (cell: Cell, player: number): number =>
    (prospects(position, player, cell) + 150 * findCaptures(position, player, cell).length) *
    (player === color ? 4 : 3);
  return cells
    .map((cell) => ({ cell, score: colors.reduce((sum, player) => sum + promise(cell, player), 0) }))
    .sort((a, b) => b.score - a.score)
    .map(({ cell }) => cell);
}
