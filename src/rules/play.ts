import { without } from '../board/bitboard.js';
import type { Cell } from '../board/cell.js';
import { isTaken, otherLayers } from '../board/layers.js';
import { MAY_FLANK, MAY_MAKE_RUN, survey } from '../board/masks.js';
import { replaced } from '../support/arrays.js';
import { findCaptures } from './captures.js';
import { findEnding, findFoulEnding } from './endings.js';
import { findLongRuns, longRunsThrough } from './lines.js';
import {
  type Draft,
  friendsOf,
  hasLongRun,
  type LongRun,
  opponentOf,
  type Position,
  POWER_LAYER,
  type ResignReason,
  withStone,
  withStoneInPlace,
} from './position.js';
import { availableBonusTurn } from './power-stones.js';
import { flankedStones } from './self-capture.js';
import { type Choice, colorOfSeat, colorsInPlay, turnAfterChoice, turnAfterLeaving } from './turns.js';

// From one position to the next. Each takes an action that is known to be legal.

/**
 * What a stone does, and then whether the game is over. `inPlace` saves copying a bitboard, and spoils
 * `before`. It is for a position from `unshared`, and for those that follow from it.
 */
export function afterPlacement(before: Position, cell: Cell, inPlace = false): Position {
  const { color, next } = before.turn;
  // Only a foul has to be judged without the stone. No other rule looks at the cell itself.
  const foul = before.ruleset.rules.fouls === 'lose' ? findFoulEnding(before, cell) : null;
  const position = inPlace
    ? withStoneInPlace(before, color, cell, next)
    : withStone(before, color, cell, next);
  applyEffects(before, position, cell);
  position.ending = foul ?? findEnding(before, position, color);
  return position;
}

export function afterPowerStone(before: Position, cell: Cell): Position {
  const { turn, powerLeft } = before;
  const position = withStone(before, POWER_LAYER, cell, turn.next);
  applyEffects(before, position, cell);
  // It lengthens the other side's runs too.
  position.longRuns = findLongRuns(position);
  position.powerLeft = replaced(powerLeft, turn.color, powerLeft[turn.color] - 1);
  position.turn = availableBonusTurn(position, turn) ?? turn.next;
  position.ending = findEnding(before, position, turn.color);
  if (position.ending !== null) position.turn = turn.next;
  return position;
}

export function afterChoice(before: Position, choice: Choice): Position {
  const position = { ...before, turn: turnAfterChoice(before.ruleset.rules, before.turn, choice) };
  if (choice === 'skip') position.ending = findEnding(before, position, before.turn.color);
  return position;
}

/** The seat's color leaves. The last color in play wins. */
export function afterResignation(before: Position, seat: number, reason: ResignReason): Position {
  const { rules } = before.ruleset;
  const leaver = colorOfSeat(rules, before.turn, seat);
  const remaining = colorsInPlay(rules, before.turn).filter((color) => color !== leaver);
  if (remaining.length === 1) return { ...before, ending: { winner: remaining[0], reason, seat } };
  return { ...before, turn: turnAfterLeaving(rules, before.turn, leaver) };
}

/** Captures and poofs are both found on the board as it was, so that neither can hide the other. */
function applyEffects(before: Position, position: Draft, cell: Cell): void {
  const { rules, longestCapture } = before.ruleset;
  const { color } = before.turn;
  const signs = survey(
    friendsOf(before, color),
    otherLayers(before, color),
    cell,
    rules.lineLength,
    longestCapture,
  );
  if (signs & MAY_FLANK) takeCaptures(before, position, cell);
  if (rules.selfCapture === 'poof') takePoofs(before, position, cell);
  if (signs & MAY_MAKE_RUN || hasLongRun(before)) position.longRuns = longRunsAfter(before, position, cell);
}

function takeCaptures(before: Position, position: Draft, cell: Cell): void {
  const { color } = before.turn;
  for (const group of findCaptures(before, color, cell)) take(position, color, group);
}

function takePoofs(before: Position, position: Draft, cell: Cell): void {
  const { color } = before.turn;
  const poofed = flankedStones(before, color, cell);
  if (poofed.length > 0) take(position, opponentOf(color), poofed);
}

/** Only a run that stood before, and has now been joined or cut, calls for a search of the board. */
function longRunsAfter(before: Position, position: Position, cell: Cell): readonly LongRun[] {
  const added = isTaken(position, cell) ? longRunsThrough(position, before.turn.color, cell) : [];
  if (added.length === 0 && position.captured === before.captured) return before.longRuns;
  if (hasLongRun(before)) return findLongRuns(position);
  return added.length > 0 ? added : before.longRuns;
}

function take(position: Draft, taker: number, cells: readonly Cell[]): void {
  position.first = without(position.first, cells);
  position.second = without(position.second, cells);
  if (position.rest.length > 0) position.rest = position.rest.map((board) => without(board, cells));
  position.captured = replaced(position.captured, taker, position.captured[taker] + cells.length);
}
