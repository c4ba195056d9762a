import { mustBe } from '../support/input.js';
import { Wording, type WordingOptions } from './wording.js';

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/**
 * Writes the time on a clock. It rounds up to a second, so it shows `0:00` only when no time is left.
 *
 * @throws `invalid-argument` for a bad option, or if `ms` is not a finite number.
 * @example
 * ```ts
 * import { formatClock } from 'pente-rules/text';
 *
 * formatClock(245_000); // => '4:05'
 * formatClock(3_723_000); // => '1:02:03'
 * formatClock(51 * 3_600_000); // => '2 d 3 h'
 * ```
 * @category Wording
 */
export function formatClock(ms: number, options?: WordingOptions): string {
  const { messages } = new Wording(options);
  if (!Number.isFinite(ms)) throw mustBe('invalid-argument', 'ms', 'a finite number', ms);
  const seconds = Math.max(Math.ceil(ms / 1000), 0);
  const days = Math.floor(seconds / DAY);
  const hours = Math.floor((seconds % DAY) / HOUR);
  const minutes = Math.floor((seconds % HOUR) / MINUTE);
  if (days > 0) return messages.clockInDays({ days, hours });
  const start = hours > 0 ? `${hours}:${twoDigits(minutes)}` : String(minutes);
  return `${start}:${twoDigits(seconds % MINUTE)}`;
}

function twoDigits(number: number): string {
  return String(number).padStart(2, '0');
}
