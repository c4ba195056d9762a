import type { Optional } from './optional.js';
import type { Point } from './point-name.js';

/**
 * Why a call failed. Test this in your program, because the message may change. A minor release may add
 * codes.
 * @category Errors
 */
export type ErrorCode =
  | 'game-over'
  | 'not-your-turn'
  | 'choice-required'
  | 'invalid-point'
  | 'off-board'
  | 'occupied'
  | 'no-power-stone'
  | 'not-a-bonus-point'
  | 'floating'
  | 'center-required'
  | 'too-close-to-center'
  | 'self-capture'
  | 'double-three'
  | 'double-four'
  | 'overline'
  | 'out-of-date'
  | 'offer-pending'
  | 'no-offer'
  | 'paused'
  | 'invalid-choice'
  | 'invalid-action'
  | 'invalid-argument'
  | 'invalid-rules'
  | 'invalid-position'
  | 'invalid-save'
  | 'invalid-record'
  | 'too-large';

/**
 * The error for an illegal move or any other bad input. The call that threw has changed nothing.
 *
 * @example
 * ```ts
 * import { Game, PenteError } from 'pente-rules';
 *
 * try {
 *   Game.fromMoves(['K10', 'L9', 'K10']);
 * } catch (error) {
 *   if (!(error instanceof PenteError)) throw error;
 *   error.code; // => 'occupied'
 *   error.actionIndex; // => 2
 * }
 * ```
 * @category Errors
 */
export class PenteError extends Error {
  /** Why the call failed. */
  declare readonly code: ErrorCode;
  /** The point that was refused. */
  declare readonly point?: Point;
  /** Which action of a list, save or record failed, from 0. */
  declare readonly actionIndex?: number;
  /** The line of a file that could not be read, from 1. */
  declare readonly line?: number;
  /** The column in that line, from 1. */
  declare readonly column?: number;
  /** The error behind this one, for a save or a link that could not be opened. */
  declare cause?: unknown;

  /** Makes an error. `details` become its properties. */
  constructor(
    code: ErrorCode,
    message: string,
    details?: Optional<Pick<PenteError, 'point' | 'actionIndex' | 'line' | 'column' | 'cause'>>,
  ) {
    super(message);
    for (const [field, value] of Object.entries<unknown>({ name: 'PenteError', code, ...details })) {
      if (value !== undefined) Object.assign(this, { [field]: value });
    }
  }
}

/**
 * Whether a value is a {@link PenteError}. Unlike `instanceof`, this also works when a program has loaded the
 * library both as ESM and as CommonJS. Never throws.
 *
 * @example
 * ```ts
 * import { Game, isPenteError } from 'pente-rules';
 *
 * try {
 *   Game.create().place('K10').place('K10');
 * } catch (error) {
 *   if (!isPenteError(error)) throw error;
 *   error.code; // => 'occupied'
 * }
 * ```
 * @category Errors
 */
export function isPenteError(value: unknown): value is PenteError {
  try {
    return (
      Object.prototype.toString.call(value) === '[object Error]' && (value as Error).name === 'PenteError'
    );
  } catch {
    return false;
  }
}
