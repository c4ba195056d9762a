import { type ErrorCode, PenteError } from './errors.js';
import { orThrow, Refused } from './refused.js';

// Callers may pass anything, even a revoked proxy. These read it without a foreign error.
// Each `as…` function returns its refusal, and each `read…` function throws it.

export type Fields = Record<string, unknown>;

const NO_OPTIONS: Fields = {};
const BOOLEANS = [true, false];

/** A short quotation of any value, for a message. */
export function quote(value: unknown): string {
  try {
    const isJson = ['string', 'object'].includes(typeof value);
    const text = isJson ? JSON.stringify(value) : String(value);
    return text.length > 40 ? `${text.slice(0, 40)}…` : text;
  } catch {
    return 'this object';
  }
}

export function listed(values: readonly unknown[]): string {
  return values
    .map(quote)
    .join(', ')
    .replace(/, (?!.*, )/, ' or ');
}

export function unexpected(code: ErrorCode, what: string, expected: string, actual: unknown): Refused {
  return new Refused(code, `${what} must be ${expected}, not ${quote(actual)}`);
}

export function mustBe(code: ErrorCode, what: string, expected: string, actual: unknown): PenteError {
  return unexpected(code, what, expected, actual).toError();
}

/** What `copy` takes from a data object. A Map, a Date or a Game is not one, nor is an object that throws when read. */
export function asData<Copy>(
  code: ErrorCode,
  what: string,
  value: unknown,
  copy: (data: Fields) => Copy,
): Copy | Refused {
  try {
    const isData =
      Object.prototype.toString.call(value) === '[object Object]' &&
      typeof (value as Fields).toJSON !== 'function';
    if (isData) return copy(value as Fields);
  } catch {
    // Refused below.
  }
  return unexpected(code, what, 'an object', value);
}

/** A copy of a data object's fields, each read once. Any other than `known` is refused: a misspelling must not pass unseen. */
export function asKnownFields(
  code: ErrorCode,
  what: string,
  value: unknown,
  known: readonly string[],
): Fields | Refused {
  return asData(code, what, value, (data) => {
    const fields: Fields = {};
    for (const name in data) {
      if (!known.includes(name)) return unexpected(code, `a field of ${what}`, listed(known), name);
      fields[name] = withoutMinusZero(data[name]);
    }
    return fields;
  });
}

function copyAllFields(data: Fields): Fields {
  const fields = Object.create(null) as Fields;
  for (const name in data) fields[name] = withoutMinusZero(data[name]);
  return fields;
}

/** -0 would not survive JSON. */
function withoutMinusZero<Value>(value: Value): Value | 0 {
  return value === 0 ? 0 : value;
}

export function readFields(code: ErrorCode, what: string, value: unknown, known?: readonly string[]): Fields {
  return orThrow(known ? asKnownFields(code, what, value, known) : asData(code, what, value, copyAllFields));
}

export function asOptions(options: unknown, known: readonly string[]): Fields | Refused {
  return options === undefined ? NO_OPTIONS : asKnownFields('invalid-argument', 'options', options, known);
}

export function readOptions(options: unknown, known: readonly string[]): Fields {
  return orThrow(asOptions(options, known));
}

/** For a function that can be given to `map`, which passes an index where the options go. */
export function readMappedOptions(options: unknown, known: readonly string[]): Fields {
  return readOptions(typeof options === 'number' ? undefined : options, known);
}

/** Whether `value` is an object with that member. */
export function hasMember(value: unknown, name: PropertyKey): boolean {
  try {
    return Object(value) === value && name in (value as object);
  } catch {
    return false;
  }
}

/** A copy of an array. One of more than `most` items is refused before it is copied. */
export function readList(code: ErrorCode, what: string, value: unknown, most = Infinity): unknown[] {
  let length = 0;
  try {
    if (Array.isArray(value)) {
      length = value.length;
      if (length <= most) return [...(value as unknown[])];
    }
  } catch {
    // Refused below.
  }
  if (length > most) throw new PenteError(code, `${what} may hold at most ${most} items, not ${length}`);
  throw mustBe(code, what, 'an array', value);
}

export function asInteger(
  code: ErrorCode,
  what: string,
  value: unknown,
  least: number,
  most = Infinity,
): number | Refused {
  const number = value as number;
  if (Number.isSafeInteger(number) && number >= least && number <= most) return withoutMinusZero(number);
  return unexpected(
    code,
    what,
    `a whole number from ${least}${most === Infinity ? ' up' : ` to ${most}`}`,
    value,
  );
}

export function readInteger(
  code: ErrorCode,
  what: string,
  value: unknown,
  least: number,
  most?: number,
): number {
  return orThrow(asInteger(code, what, value, least, most));
}

export function asOneOf<Value>(
  code: ErrorCode,
  what: string,
  value: unknown,
  allowed: readonly Value[],
): Value | Refused {
  return allowed.includes(value as Value) ? (value as Value) : unexpected(code, what, listed(allowed), value);
}

export function readOneOf<Value>(
  code: ErrorCode,
  what: string,
  value: unknown,
  allowed: readonly Value[],
): Value {
  return orThrow(asOneOf(code, what, value, allowed));
}

/** An optional boolean. */
export function asFlag(code: ErrorCode, what: string, value: unknown): boolean | Refused {
  return value !== undefined && asOneOf(code, what, value, BOOLEANS);
}

export function readFlag(code: ErrorCode, what: string, value: unknown): boolean {
  return orThrow(asFlag(code, what, value));
}

export function checkFunction(what: string, value: unknown): void {
  if (typeof value !== 'function') throw mustBe('invalid-argument', what, 'a function', value);
}

/**
 * For stored data, to which programs add fields of their own. It refuses one that is a known field
 * misspelt, or that holds a set-up, since passing over that would change the game.
 */
export function checkSpelling(code: ErrorCode, what: string, fields: Fields, known: readonly string[]): void {
  for (const name in fields) {
    if (known.includes(name)) continue;
    const isMisspelt =
      known.includes(name.toLowerCase().replace(/[^a-z]/g, '')) || hasMember(fields[name], 'stones');
    if (isMisspelt) throw mustBe(code, `a field of ${what}`, listed(known), name);
  }
}
