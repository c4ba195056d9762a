import type { Worker as NodeWorker } from 'node:worker_threads';
import { nodeThreads, type Reply, type Request } from './protocol.js';

declare const WORKER_SCRIPT: string;
/** The text of `script.ts` with all that it imports. The build pastes it at every use of the name, so it has only this one. */
const SCRIPT = WORKER_SCRIPT;

/**
 * A web `Worker`, or one from Node's `worker_threads`.
 * @category Worker
 */
export interface WorkerLike {
  /** Sends it a call. */
  postMessage(message: unknown): void;
  /** Ends it. */
  terminate(): unknown;
}

const NOT_LOADED =
  'its script did not load. Check its address, or if a Content Security Policy forbids blob: workers, pass the worker option';

interface TrustedTypes {
  createPolicy(
    name: string,
    rules: { createScriptURL(): string },
  ): { createScriptURL(input: string): string };
}

let scriptUrl: string | undefined;

/** A page that requires Trusted Types takes an address only from a policy. This one can give no other. */
function trustedScriptUrl(): string {
  const url = URL.createObjectURL(new Blob([SCRIPT], { type: 'text/javascript' }));
  const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };
  try {
    return (
      trustedTypes?.createPolicy('pente-rules', { createScriptURL: () => url }).createScriptURL('') ?? url
    );
  } catch {
    // The page lists its policies, and this is not one. Its default policy may still allow the address.
    return url;
  }
}

/** A Blob works from any origin, under any bundler and offline, where the address of a file does not. */
export function startOwnWorker(): WorkerLike {
  if (typeof Worker === 'function') {
    scriptUrl ??= trustedScriptUrl();
    // Deno has only module Workers. A browser that has none runs the script all the same.
    return new Worker(scriptUrl, { type: 'module' });
  }
  const threads = nodeThreads();
  if (threads === undefined) throw new Error('this runtime has no Worker. Node needs version 20.16 or later');
  return new threads.Worker(SCRIPT, { eval: true, execArgv: [] });
}

/** One face for both kinds of Worker. Once it is stopped, nothing more is heard from it. */
export class Thread {
  readonly #worker: WorkerLike & Partial<Pick<NodeWorker, 'on' | 'ref' | 'unref'>>;
  #isStopped = false;

  constructor(worker: WorkerLike, onReply: (reply: Reply) => void, onFailure: (cause: string) => void) {
    this.#worker = worker;
    const reply = (data: Reply): unknown => this.#isStopped || onReply(data);
    const fail = (cause: string): unknown => this.#isStopped || onFailure(cause);
    if (this.#worker.on) {
      this.#worker.on('message', reply);
      this.#worker.on('error', (error) => fail(error.message));
      this.#worker.on('exit', (code) => fail(`it exited with code ${code}`));
    } else {
      (worker as Worker).addEventListener('message', ({ data }) => reply(data as Reply));
      (worker as Worker).addEventListener('error', (event) => {
        event.preventDefault();
        fail(event.message || NOT_LOADED);
      });
    }
  }

  send(request: Request): void {
    this.#worker.ref?.();
    this.#worker.postMessage(request);
  }

  /** Lets Node exit while there is no call. */
  rest(): void {
    this.#worker.unref?.();
  }

  stop(): void {
    this.#isStopped = true;
    this.#worker.terminate();
  }
}
