import { replaced } from '../board/arrays.js';
import { withCell } from '../board/bitboard.js';
import type { Cell } from '../board/cell.js';
import { clearCells, layer } from '../board/layers.js';
import { findCaptures } from './captures.js';
import { judge } from './endings.js';
import { completesLine, hasWinningLine } from './lines.js';
import {
  type Draft,
  draftOf,
  draftWith,
  type Ending,
  friendsOf,
  opponentOf,
  type Position,
} from './position.js';
import { availableBonusTurn } from './power-stones.js';
import { POWER_LAYER } from './ruleset.js';
import { findPoofs } from './self-capture.js';
import { type Choice, turnAfterChoice } from './turns.js';

// From one position to the next. Each takes an action that is known to be legal.

export function afterPlacement(before: Position, cell: Cell, power: boolean): Position {
  const { ruleset, turn } = before;
  const { color } = turn;
  const stone = power ? POWER_LAYER : color;
  const position = draftWith(before, stone, withCell(layer(before, stone), cell), turn.next);

  // Both are found on the board as it was, so that neither can hide the other.
  const groups = findCaptures(before, color, cell);
  const poofed = findPoofs(before, color, cell);
  for (let index = 0; index < groups.length; index++) take(position, color, groups[index]);
  if (poofed.length > 0) take(position, opponentOf(color), poofed);

  if (power) return afterPowerStone(before, position);
  const mayHaveTrimmedOverline =
    position.captured !== before.captured && ruleset.rules.overline === 'ignored';
  if (before.lineStands || mayHaveTrimmedOverline) return judgedInFull(before, position, color);

  // Otherwise the only line that there can be runs through the new stone, if that is still there.
  const hasLine = poofed.length === 0 && completesLine(ruleset, friendsOf(position, color), cell);
  judge(before, position, color, hasLine, false);
  return position;
}

function take(position: Draft, taker: number, cells: readonly Cell[]): void {
  clearCells(position, cells);
  position.captured = replaced(position.captured, taker, position.captured[taker] + cells.length);
}

function afterPowerStone(before: Position, position: Draft): Position {
  const { color, next } = before.turn;
  position.powerLeft = replaced(before.powerLeft, color, before.powerLeft[color] - 1);
  position.turn = availableBonusTurn(position, before.turn) ?? next;
  if (judgedInFull(before, position, color).ending !== null) position.turn = next;
  return position;
}

export function afterChoice(before: Position, choice: Choice): Position {
  const position = draftOf(before, turnAfterChoice(before.ruleset.rules, before.turn, choice));
  return choice === 'skip' ? judgedInFull(before, position, before.turn.color) : position;
}

export function afterEnding(before: Position, ending: Ending): Position {
  const position = draftOf(before);
  position.ending = ending;
  return position;
}

/** Searches the whole board for lines. */
export function judgedInFull(before: Position, position: Draft, mover: number): Position {
  const opponent = (mover + 1) % position.captured.length;
  judge(before, position, mover, hasWinningLine(position, mover), hasWinningLine(position, opponent));
  return position;
}
