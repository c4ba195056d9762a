import type { PointInput } from '../board/point.js';
import type {
  Analysis,
  AnalyzeOptions,
  ForcedWin,
  Judgment,
  Limits,
  Review,
  ReviewOptions,
  Solution,
  ThinkOptions,
  Thought,
} from '../engine/index.js';
import { readGame } from '../game/access.js';
import type { ActionInput } from '../game/actions.js';
import type { Game } from '../game/game.js';
import { checkFunction, hasMember, mustBe, readFields, readOptions } from '../support/input.js';
import { copyJson } from '../support/json.js';
import type { Method } from './protocol.js';
import { type Call, CallQueue } from './queue.js';
import { startOwnWorker, type WorkerLike } from './thread.js';

/**
 * What every call of an {@link Engine} also takes.
 * @category Worker
 */
export interface Abortable {
  /** Rejects the call at once with the signal's reason, and frees the thread. */
  readonly signal?: AbortSignal | undefined;
}

/** @inline */
type Disposal = typeof Symbol extends { readonly dispose: infer Key extends symbol }
  ? Record<Key, () => void>
  : object;

/**
 * The functions of `pente-rules/engine`, run in a Worker. They give the same answers and errors, as promises,
 * in the order that they were called. You can pass them around without binding them.
 * @category Worker
 */
export interface Engine extends Disposal {
  /** Chooses a move. */
  readonly think: (game: Game, options?: ThinkOptions & Abortable) => Promise<Thought>;
  /** Finds the best few moves. */
  readonly analyze: (game: Game, options?: AnalyzeOptions & Abortable) => Promise<Analysis>;
  /** Finds the shortest forced win, or proves that there is none. */
  readonly solve: (
    game: Game,
    options: Limits & { readonly maxMoves: number } & Abortable,
  ) => Promise<Solution>;
  /** Looks for a long forced win. */
  readonly findWin: (
    game: Game,
    options?: Limits & { readonly maxMoves?: number | undefined } & Abortable,
  ) => Promise<ForcedWin | null>;
  /** Says whether one move forces a win. */
  readonly judge: (
    game: Game,
    move: ActionInput | PointInput,
    options: Limits & { readonly maxMoves: number } & Abortable,
  ) => Promise<Judgment>;
  /** Judges every move of a game. */
  readonly review: (game: Game, options?: ReviewOptions & Abortable) => Promise<Review>;
  /** Ends the thread, and rejects every call that is pending or comes later. `using` calls it too. */
  readonly close: () => void;
}

const CODE = 'invalid-argument';

/**
 * An engine that thinks in the background. It starts its thread at the first call, and needs no
 * configuration in a browser, a bundler or Node.
 *
 * @param options - `worker` is for a page whose Content Security Policy forbids `blob:` workers. It
 * returns a new Worker that runs the file `pente-rules/worker-script`.
 * @throws `invalid-argument` for a bad option.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { createEngine } from 'pente-rules/worker';
 *
 * const engine = createEngine();
 * const { action } = await engine.think(Game.create('tournament'), { level: 4 });
 * action; // => { type: 'place', point: 'K10' }
 * ```
 * @category Worker
 */
export function createEngine(options?: { readonly worker?: (() => WorkerLike) | undefined }): Engine {
  const { worker = startOwnWorker } = readOptions(options, ['worker']);
  checkFunction('worker', worker);
  const queue = new CallQueue(worker as () => WorkerLike);
  let closed: Error | undefined;

  async function ask<Answer>(
    method: Method,
    game: Game,
    args: unknown[],
    given: unknown = {},
  ): Promise<Answer> {
    if (closed) throw closed;
    const save = readGame(game).toJSON();
    const { signal, onProgress, ...rest } = readFields(CODE, 'options', given) as Abortable &
      Partial<Pick<Call, 'onProgress'>>;
    if (signal !== undefined && !hasMember(signal, 'aborted'))
      throw mustBe(CODE, 'signal', 'an AbortSignal', signal);
    if (onProgress !== undefined) checkFunction('onProgress', onProgress);
    if (signal?.aborted) throw signal.reason;
    const fields = Object.fromEntries(Object.entries(rest).map(([name, value]) => [name, sendable(value)]));
    const request = {
      method,
      save,
      args: args.map(sendable),
      options: fields,
      wantsProgress: onProgress !== undefined,
    };

    let abort = (): void => {};
    try {
      return (await new Promise<unknown>((resolve, reject) => {
        const call = { request, onProgress, resolve, reject };
        abort = () => queue.cancel(call, signal?.reason);
        signal?.addEventListener('abort', abort);
        queue.add(call);
      })) as Answer;
    } finally {
      signal?.removeEventListener('abort', abort);
    }
  }

  function close(): void {
    closed ??= Object.assign(new Error('the engine is closed'), { name: 'AbortError' });
    queue.cancelAll(closed);
  }

  const { dispose } = Symbol as { dispose?: symbol };
  return {
    think: (game, given) => ask('think', game, [], given),
    analyze: (game, given) => ask('analyze', game, [], given),
    solve: (game, given) => ask('solve', game, [], given),
    findWin: (game, given) => ask('findWin', game, [], given),
    judge: (game, move, given) => ask('judge', game, [move], given),
    review: (game, given) => ask('review', game, [], given),
    close,
    ...(dispose && { [dispose]: close }),
  } as Engine;
}

/** A copy, because the caller may change the value before its turn comes, and a framework's proxy cannot be posted. */
function sendable(value: unknown): unknown {
  if (Object(value) !== value && typeof value !== 'symbol') return value;
  try {
    return copyJson(value);
  } catch {
    throw mustBe(CODE, 'an argument', 'plain data', value);
  }
}
