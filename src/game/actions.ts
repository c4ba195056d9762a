import { type Point, type PointInput, tidyName } from '../board/point.js';
import { type Color, COLORS } from '../rules/options.js';
import type { EndReason, ResignReason } from '../rules/position.js';
import type { Choice } from '../rules/turns.js';
import type { ErrorCode } from '../support/errors.js';
import { type Fields, mustBe, readFields, readFlag, readInteger, readOneOf } from '../support/input.js';

/**
 * One step of a game, as plain JSON.
 * @category Actions
 */
export type Action =
  | { readonly type: 'place'; readonly point: Point; readonly power?: true }
  | { readonly type: 'choose'; readonly choice: Choice }
  | { readonly type: 'resign'; readonly seat: number; readonly reason: ResignReason }
  | { readonly type: 'end'; readonly winner: Color | null; readonly reason: EndReason };

/**
 * An {@link Action}, in the looser forms that {@link Game.apply} accepts.
 * @category Actions
 */
export type ActionInput =
  | { readonly type: 'place'; readonly point: PointInput; readonly power?: boolean }
  | { readonly type: 'choose'; readonly choice: Choice }
  | { readonly type: 'resign'; readonly seat: number; readonly reason?: ResignReason }
  | { readonly type: 'end'; readonly winner: Color | null; readonly reason: EndReason };

type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

const CODE = 'invalid-action';
const MOST_SEATS = 18;

/**
 * Checks the shape of an untrusted message, and returns a copy with only an action's own fields.
 * Whether the action is legal is for {@link Game.apply} to say. The point has to be a name, because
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
  const fields = readFields(CODE, 'an action', value);
  switch (readActionType(fields)) {
    case 'place': {
      const point = tidyName(fields.point);
      if (point === undefined) throw mustBe(CODE, 'point', 'a name such as "K10"', fields.point);
      return placement(point, readFlag(CODE, 'power', fields.power));
    }
    case 'choose':
      return {
        type: 'choose',
        choice: readOneOf<Choice>(CODE, 'choice', fields.choice, [...COLORS, 'defer', 'skip']),
      };
    case 'resign':
      return readResignation(CODE, fields, MOST_SEATS);
    case 'end':
      return readEnd(CODE, fields, COLORS);
  }
}

export function placement(point: Point, power: boolean): Action {
  return power ? { type: 'place', point, power } : { type: 'place', point };
}

export function readActionType({ type }: Fields): Action['type'] {
  return readOneOf(CODE, "an action's type", type, ['place', 'choose', 'resign', 'end'] as const);
}

export function readResignation(
  code: ErrorCode,
  { seat, reason = 'resignation' }: Fields,
  seats: number,
): ActionOf<'resign'> {
  return {
    type: 'resign',
    seat: readInteger(code, 'seat', seat, 0, seats - 1),
    reason: readOneOf<ResignReason>(code, 'reason', reason, ['resignation', 'timeout', 'forfeit']),
  };
}

export function readEnd(
  code: ErrorCode,
  { winner, reason }: Fields,
  colors: readonly Color[],
): ActionOf<'end'> {
  return {
    type: 'end',
    winner: readOneOf(code, 'winner', winner, [...colors, null]),
    reason: readOneOf<EndReason>(code, 'reason', reason, ['agreement', 'adjudication']),
  };
}
