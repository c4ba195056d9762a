import type { ErrorCode } from '../support/errors.js';
import { mustBe, readFields, readInteger } from '../support/input.js';

/**
 * How much time each player has.
 * @category Table
 */
export interface TimeControl {
  /** The milliseconds on each clock at the start. */
  readonly initialMs: number;
  /** The milliseconds that a player gains after each turn. Default: 0. */
  readonly incrementMs?: number;
}

/** What was on each seat's clock at one moment. */
export interface Clocks {
  readonly leftMs: readonly number[];
  readonly at: number;
}

export function readTimeControl(code: ErrorCode, value: unknown): TimeControl {
  const { initialMs, incrementMs } = readFields(code, 'time', value, ['initialMs', 'incrementMs']);
  return Object.freeze({
    initialMs: readInteger(code, 'initialMs', initialMs, 1),
    ...(incrementMs !== undefined && { incrementMs: readInteger(code, 'incrementMs', incrementMs, 0) }),
  });
}

export function readMoment(code: ErrorCode, what: string, value: unknown): number {
  // Adding 0 turns -0, which would not survive JSON, into 0.
  if (typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value + 0;
  throw mustBe(code, what, 'a time in milliseconds, as from Date.now()', value);
}

/** The clocks at `now`, if that of `seat` has run since they were last read, and then gains `gainMs`. */
export function clocksAt({ leftMs, at }: Clocks, seat: number | null, now: number, gainMs = 0): Clocks {
  const left = leftMs.slice();
  if (seat !== null) left[seat] = Math.max(left[seat] - Math.max(now - at, 0), 0) + gainMs;
  return { leftMs: left, at: Math.max(at, now) };
}
