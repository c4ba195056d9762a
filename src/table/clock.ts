import { replaced } from '../support/arrays.js';
import type { ErrorCode } from '../support/errors.js';
import { mustBe, readFields, readInteger } from '../support/input.js';

/**
 * How much time each player has. With all three equal, a player has that long for each move.
 * @category Table
 */
export interface TimeControl {
  /** The milliseconds on each clock at the start. */
  readonly initialMs: number;
  /** The milliseconds that a player gains after each turn. Default: 0. */
  readonly incrementMs?: number | undefined;
  /** No increment lifts a clock above this. It is at least `initialMs`. Default: no limit. */
  readonly maxMs?: number | undefined;
}

/** What was on each seat's clock at one moment. */
export interface Clocks {
  readonly leftMs: readonly number[];
  readonly at: number;
  /** For the game's present position. */
  readonly reading: Reading;
}

/** What each clock had when a position arose, plus whatever the host has added since. */
export interface Reading {
  readonly leftMs: readonly number[];
  /** For the position before, if the table saw that one. */
  readonly previous: Reading | null;
}

export function readTimeControl(code: ErrorCode, value: unknown): TimeControl {
  const fields = readFields(code, 'time', value, ['initialMs', 'incrementMs', 'maxMs']);
  const { incrementMs, maxMs } = fields;
  const initialMs = readInteger(code, 'initialMs', fields.initialMs, 1);
  return Object.freeze({
    initialMs,
    ...(incrementMs !== undefined && { incrementMs: readInteger(code, 'incrementMs', incrementMs, 0) }),
    ...(maxMs !== undefined && { maxMs: readInteger(code, 'maxMs', maxMs, initialMs) }),
  });
}

export function readMoment(code: ErrorCode, what: string, value: unknown): number {
  // Adding 0 turns -0, which would not survive JSON, into 0.
  if (typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value + 0;
  throw mustBe(code, what, 'a time in milliseconds, as from Date.now()', value);
}

/** The clocks at `now`, if that of `seat` has run since they were last read, and then gains the increment of `earned`. */
export function clocksAt(
  clocks: Clocks,
  seat: number | null,
  now: number,
  earned: TimeControl | null,
): Clocks {
  const { leftMs, reading } = clocks;
  const at = Math.max(clocks.at, now);
  if (seat === null) return { leftMs, at, reading };
  const left = Math.max(leftMs[seat] - (at - clocks.at), 0);
  return { leftMs: replaced(leftMs, seat, earned ? withIncrement(left, earned) : left), at, reading };
}

/** A clock that the host has lifted above the limit stays there. */
function withIncrement(leftMs: number, { incrementMs = 0, maxMs = Infinity }: TimeControl): number {
  return Math.max(Math.min(leftMs + incrementMs, maxMs), leftMs);
}

export function withTimeAdded({ leftMs, at, reading }: Clocks, seat: number, ms: number): Clocks {
  const add = (left: readonly number[]): number[] => replaced(left, seat, left[seat] + ms);
  return { leftMs: add(leftMs), at, reading: linked(listed(reading).map(add)) };
}

/** The clocks once the game has lost its last `removed` actions, and has gained `added` others. */
export function inNewPosition({ leftMs, at, reading }: Clocks, removed: number, added: number): Clocks {
  let last = reading;
  for (let count = 0; count < removed; count++) last = last.previous ?? last;
  if (removed > 0 && added === 0) {
    const lesser = last.leftMs.map((hadMs, seat) => Math.min(hadMs, leftMs[seat]));
    // The position arises anew. Otherwise a move and a take-back, repeated, would win the lost time back.
    return { leftMs: lesser, at, reading: { leftMs: lesser, previous: last.previous } };
  }
  for (let count = 0; count < added; count++) last = { leftMs, previous: last };
  return { leftMs, at, reading: last };
}

/** The earliest first. */
export function listed(last: Reading): (readonly number[])[] {
  const readings = [];
  for (let reading: Reading | null = last; reading; reading = reading.previous) readings.push(reading.leftMs);
  return readings.reverse();
}

export function linked([first, ...later]: readonly (readonly number[])[]): Reading {
  return later.reduce<Reading>((previous, leftMs) => ({ leftMs, previous }), {
    leftMs: first,
    previous: null,
  });
}
