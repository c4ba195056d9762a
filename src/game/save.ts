import { PenteError, withContext } from '../errors.js';
import { mustBe, readFields, readList } from '../input.js';
import { copyJson } from '../json.js';
import { changedOptions, type Rules } from '../rules/options.js';
import type { Action } from './actions.js';
import type { Setup } from './setup.js';
import type { Origin } from './state.js';

/**
 * A whole game as plain JSON, for storage or for sending. Every later release opens it.
 * @category Game
 */
export interface GameSave {
  /** The version of this format. */
  readonly format: 1;
  /** Only the options that differ from the defaults. */
  readonly rules: Partial<Rules>;
  /** The starting position, unless it is the usual one. */
  readonly setup?: Setup;
  /** Every action, in order. */
  readonly actions: readonly Action[];
}

const CODE = 'invalid-save';

export function saveOf({ rules, setup }: Origin, actions: readonly Action[]): GameSave {
  return {
    format: 1,
    rules: changedOptions(rules),
    ...(setup && { setup: copyJson(setup) }),
    actions: actions.map((action) => ({ ...action })),
  };
}

/** Checks the outline only. What is inside is checked by playing it. */
export function readSave(save: unknown): GameSave {
  const { format, rules, setup, actions } = readFields(
    CODE,
    'a save',
    typeof save === 'string' ? parse(save) : save,
  );
  if (format !== 1) throw mustBe(CODE, "a save's format", '1 for this release of pente-rules', format);
  return {
    format,
    rules: readFields(CODE, "a save's rules", rules),
    setup: setup as Setup | undefined,
    actions: readList(CODE, "a save's actions", actions) as Action[],
  };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (cause) {
    throw new PenteError(CODE, 'a save must be JSON, and this text is not: it may be cut short', { cause });
  }
}

/** Reports a failure to load a save's start, or one of its actions, as a fault of the save. */
export function loading<Result>(work: () => Result, actionIndex?: number): Result {
  return withContext(work, (cause) => {
    const part = actionIndex === undefined ? 'start' : `action at index ${actionIndex}`;
    return new PenteError(CODE, `the save's ${part} is not valid: ${cause.message}`, { cause, actionIndex });
  });
}
