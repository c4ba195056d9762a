import { type ErrorCode, PenteError } from './errors.js';

// Callers may pass anything, even a revoked proxy. These read it without a foreign error.

export type Fields = Record<string, unknown>;

const LONGEST_QUOTE = 40;

/** A short quotation of any value, for a message. */
export function quote(value: unknown): string {
  let text: string | undefined;
  try {
    const isData = typeof value === 'string' || typeof value === 'object';
    text = isData ? JSON.stringify(value) : typeof value === 'function' ? undefined : String(value);
  } catch {
    // Not JSON: its type will have to do.
  }
  text ??= `this ${typeof value}`;
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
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

/** A copy of a data object's fields, each read once. A Map, a Date or a Game is not a data object. */
export function fieldsOf(value: unknown): Fields | undefined {
  try {
    const source = value as Fields;
    if (Object.prototype.toString.call(value) !== '[object Object]') return undefined;
    if (typeof source.toJSON === 'function') return undefined;
    const fields = Object.create(null) as Fields;
    for (const name in source) {
      const field = source[name];
      // -0 would not survive JSON.
      fields[name] = field === 0 ? 0 : field;
    }
    return fields;
  } catch {
    return undefined;
  }
}

/** With `known`, any other field is refused: a misspelled option must not pass unseen. */
export function readFields(code: ErrorCode, what: string, value: unknown, known?: readonly string[]): Fields {
  const fields = fieldsOf(value);
  if (fields === undefined) throw mustBe(code, what, 'an object', value);
  for (const name in fields) {
    if (known?.includes(name) === false) throw mustBe(code, `a field of ${what}`, listed(known), name);
  }
  return fields;
}

export function readOptions(options: unknown, known: readonly string[]): Fields {
  return options === undefined ? {} : readFields('invalid-argument', 'options', options, known);
}

export function readList(code: ErrorCode, what: string, value: unknown): unknown[] {
  try {
    if (Array.isArray(value)) return value.slice() as unknown[];
  } catch {
    // Refused below.
  }
  throw mustBe(code, what, 'an array', value);
}

export function readInteger(
  code: ErrorCode,
  what: string,
  value: unknown,
  least: number,
  most = Infinity,
): number {
  if (typeof value === 'number' && Number.isSafeInteger(value) && value >= least && value <= most)
    return value;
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

/** Any iterable but a string. It is read lazily, so it may be endless. */
export function readIterable(code: ErrorCode, what: string, value: unknown): Iterable<unknown> {
  try {
    const iterator = typeof value === 'string' ? undefined : (value as Iterable<unknown>)[Symbol.iterator]();
    if (typeof iterator?.next === 'function') return { [Symbol.iterator]: () => iterator };
  } catch {
    // Refused below.
  }
  throw mustBe(code, what, 'an array or another iterable', value);
}
