import { type ErrorCode, PenteError } from './errors.js';
import type { Point } from './point-name.js';

/** A failure as a value. An error's stack trace costs as much as a hundred moves, so only the edge throws. */
export class Refused {
  constructor(
    readonly code: ErrorCode,
    readonly message: string,
    readonly point?: Point,
  ) {}

  toError(): PenteError {
    return new PenteError(this.code, this.message, { point: this.point });
  }
}

/** A legal stone is a number, and `typeof` tells that more quickly than `instanceof`. */
export function orThrow<Value>(value: Value | Refused): Value {
  if (typeof value === 'object' && value instanceof Refused) throw value.toError();
  return value;
}
