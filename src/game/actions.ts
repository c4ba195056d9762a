import { type PointInput, tidyName } from '../board/point.js';
import { type Color, COLORS } from '../rules/options.js';
import type { EndReason, ResignReason } from '../rules/position.js';
import type { Choice } from '../rules/turns.js';
import type { ErrorCode } from '../support/errors.js';
import { asData, asFlag, asInteger, asOneOf, type Fields, unexpected } from '../support/input.js';
import type { Point } from '../support/point-name.js';
import { orThrow, Refused } from '../support/refused.js';

/**
 * One step of a game as plain JSON: a stone, a choice, a resignation or an agreed ending.
 * @category Actions
 */
export type Action =
  | { readonly type: 'place'; readonly point: Point; readonly power?: true | undefined }
  | { readonly type: 'choose'; readonly choice: Choice }
  | { readonly type: 'resign'; readonly seat: number; readonly reason: ResignReason }
  | { readonly type: 'end'; readonly winner: Color | null; readonly reason: EndReason };

/**
 * An {@link Action}, in the looser forms that {@link Game.apply} accepts.
 * @category Actions
 */
export type ActionInput =
  | { readonly type: 'place'; readonly point: PointInput; readonly power?: boolean | undefined }
  | { readonly type: 'choose'; readonly choice: Choice }
  | { readonly type: 'resign'; readonly seat: number; readonly reason?: ResignReason | undefined }
  | { readonly type: 'end'; readonly winner: Color | null; readonly reason: EndReason };

/** The fields that any action can have, each read once from the caller's object. */
export type ActionFields = { readonly type: Action['type'] } & Readonly<
  Record<'point' | 'power' | 'choice' | 'seat' | 'reason' | 'winner', unknown>
>;

type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

const CODE = 'invalid-action';
const MOST_SEATS = 18;
const TYPES: readonly Action['type'][] = ['place', 'choose', 'resign', 'end'];
export const RESIGN_REASONS: readonly ResignReason[] = ['resignation', 'timeout', 'forfeit'];
export const END_REASONS: readonly EndReason[] = ['agreement', 'adjudication'];
export const CHOICES: readonly Choice[] = [...COLORS, 'defer', 'skip'];

/**
 * Checks the shape of an untrusted message, and returns a copy with only an action's own fields. It does not
 * check that the action is legal, which {@link Game.apply} does. The point must be a name, because
 * coordinates mean nothing without a board.
 *
 * @throws `invalid-action`
 * @example
 * ```ts
 * import { parseAction } from 'pente-rules';
 *
 * const message: unknown = JSON.parse('{ "type": "place", "point": "k10", "admin": true }');
 * parseAction(message); // => { type: 'place', point: 'K10' }
 * ```
 * @category Actions
 */
export function parseAction(value: unknown): Action {
  return orThrow(asAction(value));
}

export function asAction(value: unknown): Action | Refused {
  const fields = asActionFields(CODE, value);
  if (fields instanceof Refused) return fields;
  switch (fields.type) {
    case 'place': {
      const point = tidyName(fields.point);
      if (point === undefined) return unexpected(CODE, 'point', 'a name such as "K10"', fields.point);
      const power = asFlag(CODE, 'power', fields.power);
      return power instanceof Refused ? power : placement(point, power);
    }
    case 'choose':
      return asChoice(CODE, 'choice', fields, CHOICES);
    case 'resign':
      return asResignation(CODE, fields, MOST_SEATS);
    case 'end':
      return asEnd(CODE, fields, COLORS);
  }
}

export function placement(point: Point, power: boolean): Action {
  return power ? { type: 'place', point, power } : { type: 'place', point };
}

export function asActionFields(code: ErrorCode, value: unknown): ActionFields | Refused {
  return asData(code, 'an action', value, copyActionFields);
}

function copyActionFields(data: Fields): ActionFields | Refused {
  const { point, power, choice, seat, reason, winner } = data;
  const type = asOneOf(CODE, "an action's type", data.type, TYPES);
  return type instanceof Refused ? type : { type, point, power, choice, seat, reason, winner };
}

export function asChoice(
  code: ErrorCode,
  what: string,
  fields: ActionFields,
  choices: readonly Choice[],
): ActionOf<'choose'> | Refused {
  const choice = asOneOf(code, what, fields.choice, choices);
  return choice instanceof Refused ? choice : { type: 'choose', choice };
}

export function asResignation(
  code: ErrorCode,
  fields: ActionFields,
  seats: number,
): ActionOf<'resign'> | Refused {
  const seat = asInteger(code, 'seat', fields.seat, 0, seats - 1);
  if (seat instanceof Refused) return seat;
  const reason =
    fields.reason === undefined ? 'resignation' : asOneOf(code, 'reason', fields.reason, RESIGN_REASONS);
  return reason instanceof Refused ? reason : { type: 'resign', seat, reason };
}

export function asEnd(
  code: ErrorCode,
  fields: ActionFields,
  colors: readonly Color[],
): ActionOf<'end'> | Refused {
  const winner = asOneOf(code, 'winner', fields.winner, [...colors, null]);
  if (winner instanceof Refused) return winner;
  const reason = asOneOf(code, 'reason', fields.reason, END_REASONS);
  return reason instanceof Refused ? reason : { type: 'end', winner, reason };
}
