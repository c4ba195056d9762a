import { showMessage } from '../dom.js';
import type { Desk } from './desk.js';

/**
 * Work that is good only while `subject` gives the same JSON. A change cancels it, and then calls `onChange`,
 * or without one starts it again. Returns a function that starts it.
 */
export function job(
  desk: Desk,
  subject: () => unknown,
  work: (signal: AbortSignal) => Promise<void>,
  onChange?: () => void,
): () => void {
  let running = new AbortController();
  let latest: string | undefined;

  function start(): void {
    running.abort();
    const { signal } = (running = new AbortController());
    work(signal).catch((error: unknown) => {
      if (!signal.aborted) showMessage(`The computer has stopped: ${String(error)}`);
    });
  }

  desk.subscribe(() => {
    const now = JSON.stringify(subject());
    if (now === latest) return;
    latest = now;
    running.abort();
    (onChange ?? start)();
  });
  return start;
}
