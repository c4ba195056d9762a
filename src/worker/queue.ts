import { PenteError } from '../support/errors.js';
import type { Reply, Request } from './protocol.js';
import { Thread, type WorkerLike } from './thread.js';

export interface Call {
  readonly request: Request;
  readonly onProgress: ((...progress: unknown[]) => void) | undefined;
  readonly resolve: (answer: unknown) => void;
  readonly reject: (reason: unknown) => void;
}

/** Runs calls in order on one thread. The first in the list is the one that is running. */
export class CallQueue {
  readonly #startWorker: () => WorkerLike;
  readonly #calls: Call[] = [];
  #thread: Thread | undefined;

  constructor(startWorker: () => WorkerLike) {
    this.#startWorker = startWorker;
  }

  add(call: Call): void {
    if (this.#calls.push(call) === 1) this.#runFirst();
  }

  /** A search cannot read a message, so the only way to stop one is to end its thread. */
  cancel(call: Call, reason: unknown): void {
    const index = this.#calls.indexOf(call);
    if (index < 0) return;
    call.reject(reason);
    if (index > 0) {
      this.#calls.splice(index, 1);
    } else {
      this.#stopThread();
      this.#runNext();
    }
  }

  cancelAll(reason: unknown): void {
    this.#stopThread();
    for (const call of this.#calls.splice(0)) call.reject(reason);
  }

  #runFirst(): void {
    try {
      this.#thread ??= new Thread(
        this.#startWorker(),
        (reply) => this.#receive(reply),
        (cause) => this.#fail(cause),
      );
      this.#thread.send(this.#calls[0].request);
    } catch (error) {
      this.#fail(error instanceof Error ? error.message : String(error));
    }
  }

  #runNext(): void {
    this.#calls.shift();
    if (this.#calls.length > 0) this.#runFirst();
    else this.#thread?.rest();
  }

  #receive(reply: Reply): void {
    const [call] = this.#calls;
    if ('progress' in reply) {
      try {
        call.onProgress?.(...reply.progress);
      } catch (error) {
        this.cancel(call, error);
      }
      return;
    }
    if ('answer' in reply) call.resolve(reply.answer);
    else
      call.reject(new PenteError(reply.refusal.code, reply.refusal.message, { point: reply.refusal.point }));
    this.#runNext();
  }

  /** It costs only the call that is running. The next one starts a new thread. */
  #fail(cause: string): void {
    this.#stopThread();
    if (this.#calls.length > 0)
      this.cancel(this.#calls[0], new Error(`the engine's Worker failed: ${cause}`));
  }

  #stopThread(): void {
    this.#thread?.stop();
    this.#thread = undefined;
  }
}
