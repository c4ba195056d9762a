import { html, part } from '../dom.js';
import type { Desk } from './desk.js';

/** Work for the engine. It stops when `subject` gives other JSON. If it fails, the page says so and offers to try again. */
export class Job {
  isRunning = false;
  #running = new AbortController();
  #notice: HTMLElement | undefined;

  constructor(
    readonly desk: Desk,
    readonly name: string,
    readonly work: (signal: AbortSignal) => Promise<void>,
  ) {}

  watch(subject: () => unknown, onChange: (job: Job, wasRunning: boolean) => void): this {
    let latest: string | undefined;
    this.desk.subscribe(() => {
      const [before, wasRunning] = [latest, this.isRunning];
      if ((latest = JSON.stringify(subject())) === before) return;
      this.#stop();
      onChange(this, wasRunning);
    });
    return this;
  }

  async start(): Promise<void> {
    this.#stop();
    const { signal } = (this.#running = new AbortController());
    this.isRunning = true;
    await this.work(signal).catch(({ message }: Error) => {
      const retry = html('button', { onclick: () => void this.start() }, 'Try again');
      if (!signal.aborted)
        part('failures').append((this.#notice = html('p', {}, `${this.name} stopped: ${message}`, retry)));
    });
    if (signal.aborted) return;
    this.isRunning = false;
    this.desk.update();
  }

  #stop(): void {
    this.#running.abort();
    this.#notice?.remove();
    this.isRunning = false;
  }
}
