import { nameOf } from '../board/grid.js';
import { findViolation } from '../rules/legality.js';
import type { Position } from '../rules/position.js';
import { choicesIn, seatCount } from '../rules/turns.js';
import { type ErrorCode, PenteError } from '../support/errors.js';
import {
  type Fields,
  listed,
  mustBe,
  readFields,
  readFlag,
  readOneOf,
  readOptions,
} from '../support/input.js';
import { placement, readActionType, readEnd, readResignation } from './actions.js';
import type { Move } from './move.js';
import { brokenRule, checkNotOver, readCell } from './refusals.js';

// Turns what a caller asks for into a legal move, or throws.

export function legalPlacement(position: Position, point: unknown, power: boolean): Move {
  const { ruleset, turn } = position;
  const { grid } = ruleset;
  checkNotOver(position);
  if (turn.phase === 'choose') {
    throw new PenteError(
      'choice-required',
      `seat ${turn.seat} must first choose ${listed(choicesIn(ruleset.rules, turn))}`,
    );
  }
  const cell = readCell(grid, point);
  const violation = findViolation(position, cell, power);
  if (violation) throw brokenRule(position, nameOf(grid, cell), violation);
  return power ? placement(nameOf(grid, cell), power) : cell;
}

/** `code` is the error for a malformed action. */
export function legalMove(
  position: Position,
  action: unknown,
  options?: unknown,
  code: ErrorCode = 'invalid-action',
): Move {
  const { ruleset, turn } = position;
  const { rules } = ruleset;
  checkNotOver(position);
  const fields = readFields(code, 'an action', action);
  const type = readActionType(fields);
  checkSeat(readOptions(options, ['seat']), fields, turn.seat);

  if (type === 'place') return legalPlacement(position, fields.point, readFlag(code, 'power', fields.power));
  if (type === 'end') return readEnd(code, fields, rules.colors);
  if (type === 'resign') {
    if (rules.colors.length === 2) return readResignation(code, fields, seatCount(rules));
    throw new PenteError('invalid-action', 'resign needs two colors: use end');
  }
  if (turn.phase === 'place') throw new PenteError('invalid-choice', 'there is no choice: place a stone');
  return { type, choice: readOneOf('invalid-choice', 'the choice', fields.choice, choicesIn(rules, turn)) };
}

/** `{ seat: undefined }` is refused: a server whose look-up failed must not gain every right. */
function checkSeat(options: Fields, action: Fields, seatToAct: number): void {
  if (!('seat' in options)) return;
  const seat = options.seat as number;
  if (!Number.isInteger(seat)) throw mustBe('invalid-argument', 'seat', 'a whole number', seat);
  if (action.type === 'end' || seat !== (action.type === 'resign' ? action.seat : seatToAct)) {
    throw new PenteError('not-your-turn', `seat ${seat} may only act on its turn, or resign for itself`);
  }
}
