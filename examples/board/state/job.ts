import { button, html, messageOf, part } from '../dom.js';
import type { Desk } from './desk.js';

/** Work for the engine. If it fails, the page says so and offers to try again. */
export class Job {
  state: 'idle' | 'running' | 'failed' = 'idle';
  #running = new AbortController();
  #notice: HTMLElement | undefined;

  constructor(
    readonly desk: Desk,
    readonly name: string,
    readonly work: (signal: AbortSignal) => Promise<void>,
  ) {}

  /** Calls `onChange` whenever `subject` gives other JSON. */
  watch(subject: () => unknown, onChange: (job: Job) => void): this {
    let latest: string | undefined;
    this.desk.subscribe(() => {
      const before = latest;
      latest = JSON.stringify(subject());
      if (latest !== before) onChange(this);
    });
    return this;
  }

  start(): void {
    this.stop();
    const { signal } = (this.#running = new AbortController());
    const finish = (state: Job['state']): void => {
      if (signal.aborted) return;
      this.state = state;
      this.desk.redraw();
    };
    this.state = 'running';
    this.work(signal).then(
      () => finish('idle'),
      (error) => {
        if (!signal.aborted) this.#report(error);
        finish('failed');
      },
    );
  }

  stop(): void {
    this.#running.abort();
    this.#notice?.remove();
    this.state = 'idle';
  }

  #report(error: unknown): void {
    const retry = (): void => {
      this.start();
      this.desk.redraw();
    };
    const text = html('span', {}, `${this.name} stopped: ${messageOf(error)}`);
    part('failures').append((this.#notice = html('p', {}, text, button(retry, {}, 'Try again'))));
  }
}
