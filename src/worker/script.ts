// What runs in the thread. The build makes it one self-contained file, `pente-rules/worker-script`.
import * as engine from '../engine/index.js';
import { Game } from '../game/game.js';
import { isPenteError } from '../support/errors.js';
import { nodeThreads, type Reply, type Request } from './protocol.js';

function answer({ method, save, args, options, wantsProgress }: Request, send: (reply: Reply) => void): void {
  const call = engine[method] as (game: Game, ...rest: unknown[]) => unknown;
  const onProgress = (...progress: unknown[]): void => send({ progress });
  try {
    send({
      answer: call(Game.fromJSON(save), ...args, wantsProgress ? { ...options, onProgress } : options),
    });
  } catch (error) {
    if (!isPenteError(error)) throw error;
    send({ refusal: { code: error.code, message: error.message, point: error.point } });
  }
}

// Outside a thread there is no port, and this file does nothing.
const port = ('WorkerGlobalScope' in globalThis ? globalThis : nodeThreads()?.parentPort) as
  MessagePort | null | undefined;
port?.addEventListener('message', ({ data }: MessageEvent<Request>) =>
  answer(data, (reply) => port.postMessage(reply)),
);
