import { locate } from '../board/point.js';
import type { ErrorCode, PenteError } from '../errors.js';
import { type Fields, fieldsOf, mustBe, readFields, readFlag, readOneOf, readOptions } from '../input.js';
import { findViolation } from '../rules/legality.js';
import type { Position } from '../rules/position.js';
import { choicesIn, seatCount } from '../rules/turns.js';
import { readActionType, readEnd, readResignation } from './actions.js';
import { type Move, type Placement, placementOn } from './move.js';
import {
  badPoint,
  brokenRule,
  choiceRequired,
  errorOf,
  gameOver,
  type Refusal,
  refusal,
} from './refusals.js';

// Turns what a caller asks for into a legal move. Bots ask about thousands of illegal points, so
// those come back as a refusal; malformed input is rare, and throws.

export function reviewPlacement(position: Position, point: unknown, power: boolean): Placement | Refusal {
  if (position.ending !== null) return gameOver();
  if (position.turn.phase === 'choose') return choiceRequired(position);
  const cell = locate(position.ruleset.grid, point);
  if (cell < 0) return badPoint(position.ruleset.grid, point, cell);
  const violation = findViolation(position, cell, power);
  return violation === null ? placementOn(cell, power) : brokenRule(position, cell, violation);
}

/** `code` is the error for a malformed resignation or ending. */
export function reviewAction(
  position: Position,
  action: unknown,
  options?: unknown,
  code: ErrorCode = 'invalid-action',
): Move | Refusal {
  if (position.ending !== null) return gameOver();
  const { rules } = position.ruleset;
  const seat = readSeat(options);
  const fields = readFields('invalid-action', 'an action', action);
  const type = readActionType(fields);
  const objection = seat === undefined ? null : objectionTo(seat, fields, position.turn.seat);
  if (objection !== null) return refusal('not-your-turn', objection);

  switch (type) {
    case 'place':
      return reviewPlacement(position, fields.point, readFlag(code, 'power', fields.power));
    case 'choose': {
      const choices = choicesIn(rules, position.turn);
      if (choices.length === 0)
        return refusal('invalid-choice', 'there is nothing to choose now: place a stone');
      return { type, choice: readOneOf('invalid-choice', 'the choice', fields.choice, choices) };
    }
    case 'resign':
      if (rules.colors.length === 2) return readResignation(code, fields, seatCount(rules));
      return refusal(
        'invalid-action',
        'a seat can resign only in a game of two colors: end the game instead',
      );
    case 'end':
      return readEnd(code, fields, rules.colors);
  }
}

/** Takes a point or an action, and never throws. */
export function reviewAnything(position: Position, move: unknown, options: unknown): Move | Refusal {
  if (typeof move === 'string' && options === undefined) return reviewPlacement(position, move, false);
  try {
    const fields = fieldsOf(move);
    return reviewAction(
      position,
      fields && 'type' in fields ? fields : { type: 'place', point: move },
      options,
    );
  } catch (error) {
    const { code, message } = error as PenteError;
    return refusal(code, message);
  }
}

export function isRefusal(review: Move | Refusal): review is Refusal {
  return typeof review !== 'number' && 'ok' in review;
}

export function accepted(review: Move | Refusal): Move {
  if (isRefusal(review)) throw errorOf(review);
  return review;
}

/** `{ seat: undefined }` is refused: a server whose look-up failed must not gain every right. */
function readSeat(options: unknown): number | undefined {
  const fields = readOptions(options, ['seat']);
  if (!('seat' in fields) || Number.isInteger(fields.seat)) return fields.seat as number | undefined;
  throw mustBe('invalid-argument', 'seat', 'a whole number', fields.seat);
}

function objectionTo(seat: number, action: Fields, seatToAct: number): string | null {
  if (action.type === 'end') return `seat ${seat} cannot end the game: only its host can`;
  if (action.type === 'resign')
    return action.seat === seat ? null : `seat ${seat} can resign only for itself`;
  return seat === seatToAct ? null : `it is seat ${seatToAct}'s turn, not seat ${seat}'s`;
}
