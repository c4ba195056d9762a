import { type ErrorCode, PenteError } from './errors.js';

// Callers may pass anything, even a revoked proxy. These read it without a foreign error.

export type Fields = Record<string, unknown>;

/** A short quotation of any value, for a message. */
export function quote(value: unknown): string {
  try {
    const text = /string|object/.test(typeof value) ? JSON.stringify(value) : String(value);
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

export function mustBe(code: ErrorCode, what: string, expected: string, actual: unknown): PenteError {
  return new PenteError(code, `${what} must be ${expected}, not ${quote(actual)}`);
}

/**
 * A copy of a data object's fields, each read once. A Map, a Date or a Game is not a data object.
 * With `known`, any other field is refused: a misspelled option must not pass unseen.
 */
export function readFields(code: ErrorCode, what: string, value: unknown, known?: readonly string[]): Fields {
  const fields = readSafely(code, what, 'an object', value, copyOfData);
  if (known) for (const name in fields) readOneOf(code, `a field of ${what}`, name, known);
  return fields;
}

function copyOfData(value: Fields): Fields | false {
  if ({}.toString.call(value) !== '[object Object]' || typeof value.toJSON === 'function') return false;
  const fields = Object.create(null) as Fields;
  for (const name in value) {
    const field = value[name];
    // -0 would not survive JSON.
    fields[name] = field === 0 ? 0 : field;
  }
  return fields;
}

/** `read` refuses a value by returning false, or by throwing anything. */
export function readSafely<Result>(
  code: ErrorCode,
  what: string,
  expected: string,
  value: unknown,
  read: (value: never) => Result | false,
): Result {
  try {
    const result = read(value as never);
    if (result) return result;
  } catch {
    // Refused below.
  }
  throw mustBe(code, what, expected, value);
}

export function readOptions(options: unknown, known: readonly string[]): Fields {
  return options === undefined ? {} : readFields('invalid-argument', 'options', options, known);
}

export function readList(code: ErrorCode, what: string, value: unknown): unknown[] {
  return readSafely(code, what, 'an array', value, (list: unknown[]) => Array.isArray(list) && [...list]);
}

export function readInteger(
  code: ErrorCode,
  what: string,
  value: unknown,
  least: number,
  most = Infinity,
): number {
  const number = value as number;
  if (Number.isSafeInteger(number) && number >= least && number <= most) return number;
  throw mustBe(code, what, `a whole number from ${least}${most === Infinity ? ' up' : ` to ${most}`}`, value);
}

export function readOneOf<Value>(
  code: ErrorCode,
  what: string,
  value: unknown,
  allowed: readonly Value[],
): Value {
  if (allowed.includes(value as Value)) return value as Value;
  throw mustBe(code, what, listed(allowed), value);
}

/** An optional boolean. */
export function readFlag(code: ErrorCode, what: string, value: unknown): boolean {
  return value !== undefined && readOneOf(code, what, value, [true, false]);
}
