import { replaced } from '../board/arrays.js';
import { without } from '../board/bitboard.js';
import { AXES, type Cell } from '../board/cell.js';
import { runLength } from '../board/runs.js';
import { findCaptures } from './captures.js';
import { findEnding, judged } from './endings.js';
import { isWinningLength } from './lines.js';
import { type Draft, friendsOf, opponentOf, type Position, withToggled } from './position.js';
import { availableBonusTurn } from './power-stones.js';
import { POWER_LAYER } from './ruleset.js';
import { findPoofs } from './self-capture.js';
import { type Choice, turnAfterChoice } from './turns.js';

// From one position to the next. Each takes an action that is known to be legal.

export function afterPlacement(before: Position, cell: Cell): Position {
  const { ruleset, turn } = before;
  const { color } = turn;
  // Both are found on the board as it was, so that neither can hide the other.
  const poofed = findPoofs(before, color, cell);
  const position = withCaptures(before, color, cell);
  if (poofed.length > 0) take(position, opponentOf(color), poofed);

  if (before.hasLongRun) return judged(before, position, color);

  // Otherwise the only long run can be through the new stone, if that is still there.
  const friends = friendsOf(position, color);
  let hasLine = false;
  for (const axis of AXES) {
    const length = poofed.length > 0 ? 0 : runLength(friends, cell, axis);
    position.hasLongRun ||= length >= ruleset.rules.lineLength;
    hasLine ||= isWinningLength(ruleset, length);
  }
  position.ending = findEnding(before, position, color, hasLine, false);
  return position;
}

export function afterPowerStone(before: Position, cell: Cell): Position {
  const { turn, powerLeft } = before;
  const position = withCaptures(before, POWER_LAYER, cell);
  position.powerLeft = replaced(powerLeft, turn.color, powerLeft[turn.color] - 1);
  position.turn = availableBonusTurn(position, turn) ?? turn.next;
  if (judged(before, position, turn.color).ending) position.turn = turn.next;
  return position;
}

export function afterChoice(before: Position, choice: Choice): Position {
  const position = { ...before, turn: turnAfterChoice(before.ruleset.rules, before.turn, choice) };
  return choice === 'skip' ? judged(before, position, before.turn.color) : position;
}

/** Puts down a stone of the given layer, and takes what it captures for the mover. */
export function withCaptures(before: Position, stone: number, cell: Cell): Draft {
  const { color, next } = before.turn;
  const position = withToggled(before, stone, cell, next);
  for (const group of findCaptures(before, color, cell)) take(position, color, group);
  return position;
}

function take(position: Draft, taker: number, cells: readonly Cell[]): void {
  position.first = without(position.first, cells);
  position.second = without(position.second, cells);
  if (position.rest.length > 0) position.rest = position.rest.map((board) => without(board, cells));
  position.captured = replaced(position.captured, taker, position.captured[taker] + cells.length);
}
