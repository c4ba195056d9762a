import type { GameSave } from '../game/save.js';
import type { PenteError } from '../support/errors.js';
import type { Fields } from '../support/input.js';

export type Method = 'think' | 'analyze' | 'solve' | 'findWin' | 'judge' | 'review';

/** One call. The thread is given the next only after it has answered. */
export interface Request {
  readonly method: Method;
  readonly save: GameSave;
  /** What stands between the game and the options: `judge`'s move. */
  readonly args: readonly unknown[];
  readonly options: Fields;
  readonly wantsProgress: boolean;
}

export type Reply =
  | { readonly progress: unknown[] }
  | { readonly answer: unknown }
  | { readonly refusal: Pick<PenteError, 'code' | 'message' | 'point'> };

/** Node's threads, if this is Node. A bundler for the web sees no import to resolve. */
export function nodeThreads(): typeof import('node:worker_threads') | undefined {
  return (globalThis as Partial<typeof globalThis>).process?.getBuiltinModule?.('node:worker_threads');
}
