import { nameOf } from '../board/grid.js';
import { findViolation, isTimeToPlace } from '../rules/legality.js';
import type { Position } from '../rules/position.js';
import { choicesIn, colorOfSeat, hasLeft, seatCount } from '../rules/turns.js';
import type { ErrorCode } from '../support/errors.js';
import { asFlag, asOptions, hasMember, listed, unexpected } from '../support/input.js';
import type { Point } from '../support/point-name.js';
import { Refused } from '../support/refused.js';
import { type ActionFields, asActionFields, asChoice, asEnd, asResignation, placement } from './actions.js';
import { asCell } from './arguments.js';
import type { Move } from './move.js';
import { violationRefusal } from './violations.js';

// Turns what a caller asks for into a legal move, or into the reason why not. Nothing here throws.

/**
 * Why an action is not legal: what {@link Game.apply} would throw, as plain data.
 * @category Errors
 */
export interface Refusal {
  /** Always `false`. */
  readonly ok: false;
  /** The reason, for a program. */
  readonly code: ErrorCode;
  /** The reason, for a programmer. `describeRefusal` gives one for a player. */
  readonly message: string;
  /** The point that was refused, if it has a name. */
  readonly point?: Point | undefined;
}

const SEAT_OPTION = ['seat'];

export const GAME_OVER = new Refused('game-over', 'the game is over');

/** Reads the point, then asks whether a stone may go there. */
export function judgePlacement(position: Position, point: unknown, power: boolean): Move | Refused {
  if (!isTimeToPlace(position)) return position.ending ? GAME_OVER : choiceRequired(position);
  const { grid } = position.ruleset;
  const cell = asCell(grid, point);
  if (typeof cell !== 'number') return cell;
  const violation = findViolation(position, cell, power);
  if (violation !== null) return violationRefusal(position, cell, violation);
  return power ? placement(nameOf(grid, cell), power) : cell;
}

/** `code` is the refusal of a malformed action. */
export function judgeAction(
  position: Position,
  action: unknown,
  options: unknown,
  code: ErrorCode = 'invalid-action',
): Move | Refused {
  if (position.ending) return GAME_OVER;
  const fields = asActionFields(code, action);
  if (fields instanceof Refused) return fields;
  const wrongSeat = seatRefusal(position, fields, options);
  if (wrongSeat) return wrongSeat;

  const {
    ruleset: { rules },
    turn,
  } = position;
  switch (fields.type) {
    case 'place': {
      const power = asFlag(code, 'power', fields.power);
      return power instanceof Refused ? power : judgePlacement(position, fields.point, power);
    }
    case 'choose':
      if (turn.phase === 'place') return new Refused('invalid-choice', 'there is no choice: place a stone');
      return asChoice('invalid-choice', 'the choice', fields, choicesIn(rules, turn));
    case 'resign':
      return judgeResignation(position, fields, code);
    case 'end':
      return asEnd(code, fields, rules.colors);
  }
}

export function judgePointOrAction(position: Position, move: unknown, options: unknown): Move | Refused {
  if (hasMember(move, 'type')) return judgeAction(position, move, options);
  if (options === undefined) return judgePlacement(position, move, false);
  return judgeAction(position, { type: 'place', point: move }, options);
}

/** Accepts just what `judgePointOrAction` does, but takes anything that is not like a point for a bad action. */
export function judgeApplied(position: Position, move: unknown, options: unknown): Move | Refused {
  const judged = judgePointOrAction(position, move, options);
  const isJunk =
    judged instanceof Refused &&
    typeof move !== 'string' &&
    !hasMember(move, 'x') &&
    !hasMember(move, 'type');
  const asAction = isJunk && judgeAction(position, move, options);
  return asAction instanceof Refused ? asAction : judged;
}

export function verdictOn(move: Move | Refused): { readonly ok: true } | Refusal {
  if (!(move instanceof Refused)) return { ok: true };
  const { code, message, point } = move;
  return point === undefined ? { ok: false, code, message } : { ok: false, code, message, point };
}

function judgeResignation(position: Position, fields: ActionFields, code: ErrorCode): Move | Refused {
  const resignation = asResignation(code, fields, seatCount(position.ruleset.rules));
  return resignation instanceof Refused
    ? resignation
    : (leftRefusal(position, resignation.seat, code) ?? resignation);
}

export function leftRefusal(
  { ruleset: { rules }, turn }: Position,
  seat: number,
  code: ErrorCode,
): Refused | null {
  const color = colorOfSeat(rules, turn, seat);
  const isOut = seat >= 0 && seat < seatCount(rules) && hasLeft(turn, color);
  return isOut ? new Refused(code, `seat ${seat} is out of the game: ${rules.colors[color]} has left`) : null;
}

function choiceRequired({ ruleset, turn }: Position): Refused {
  return new Refused(
    'choice-required',
    `seat ${turn.seat} must first choose ${listed(choicesIn(ruleset.rules, turn))}`,
  );
}

/** `{ seat: undefined }` is refused: a server whose look-up failed must not gain every right. */
function seatRefusal(position: Position, action: ActionFields, options: unknown): Refused | null {
  const { ruleset, turn } = position;
  const fields = asOptions(options, SEAT_OPTION);
  if (fields instanceof Refused) return fields;
  if (!('seat' in fields)) return null;
  const seat = fields.seat as number;
  if (!Number.isInteger(seat)) return unexpected('invalid-argument', 'seat', 'a whole number', seat);

  const isOut = turn.left !== 0 && leftRefusal(position, seat, 'not-your-turn');
  if (isOut) return isOut;
  if (action.type === 'end') return notYourTurn(`seat ${seat} may not end the game: it may only resign`);
  if (action.type === 'resign')
    return seat === action.seat ? null : notYourTurn(`seat ${seat} may only resign for itself`);
  if (seat === turn.seat) return null;
  const task = turn.phase === 'choose' ? 'choose' : `play ${ruleset.rules.colors[turn.color]}`;
  return notYourTurn(`it is seat ${turn.seat}'s turn to ${task}, not seat ${seat}'s`);
}

function notYourTurn(message: string): Refused {
  return new Refused('not-your-turn', message);
}
