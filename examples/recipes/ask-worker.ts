import type { Game } from 'pente-rules';
import type { ThinkOptions, Thought } from 'pente-rules/engine';

export type Reply<Progress, Answer> = { progress: Progress } | { answer: Answer };

/** A search never pauses to read a message, so cancelling ends the Worker. Each question gets its own. */
export function askWorker<Progress, Answer>(
  worker: Worker,
  question: unknown,
  signal?: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Answer> {
  return new Promise<Answer>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.onmessage = ({ data }: MessageEvent<Reply<Progress, Answer>>) => {
      if ('answer' in data) resolve(data.answer);
      else if (!signal?.aborted) onProgress?.(data.progress);
    };
    worker.postMessage(question);
  }).finally(() => worker.terminate());
}

/** As `think`, off the main thread. A Game crosses as its save. */
export function thinkInWorker(
  game: Game,
  { signal, onProgress, ...options }: ThinkOptions & { signal?: AbortSignal } = {},
): Promise<Thought> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return askWorker(worker, { save: game.toJSON(), options }, signal, onProgress);
}
