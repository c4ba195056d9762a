import type { Readable, Writable } from 'node:stream';

type Screen = Writable & { readonly isTTY?: boolean };

/** The parts of `process` that a command uses. */
export interface Streams {
  readonly stdin: Readable & { readonly isTTY?: boolean; readonly fd?: number };
  readonly stdout: Screen;
  readonly stderr: Screen;
  readonly env: Readonly<Record<string, string | undefined>>;
}

const CONTROLS = /(?![\t\n]|\r\n)\p{Cc}/gu;
const ERASE_LINE = '\r\x1B[K';
const TERMINAL_PROGRESS_MS = 100;
const LOG_PROGRESS_MS = 5000;

/** Text from a file could otherwise move the cursor or retitle the window. A pipe often ends in a terminal too. */
export function harmless(text: string): string {
  return text.replace(CONTROLS, '\uFFFD');
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ');
}

/** JSON leaves DEL and the controls above it unescaped. */
export function jsonLine(value: unknown): string {
  const escaped = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
  return `${JSON.stringify(value).replace(/\p{Cc}/gu, escaped)}\n`;
}

/** Results go to standard output, and progress and errors to standard error. */
export class Terminal {
  /** Whether a problem was reported, so that the exit status must be 1. */
  hasFailed = false;
  #progressAt = performance.now();
  #showsProgress = false;

  constructor(readonly streams: Streams) {
    // A failed write also reaches its callback, and `draw` reports it from there.
    for (const stream of [streams.stdout, streams.stderr]) stream.on('error', () => {});
  }

  get isInteractive(): boolean {
    return this.streams.stdout.isTTY === true && this.streams.env.TERM !== 'dumb';
  }

  get hasColor(): boolean {
    return this.isInteractive && !this.streams.env.NO_COLOR;
  }

  /** Prints text that may come from a file. It waits for a slow reader, and rejects if the pipe is closed. */
  print(text: string): Promise<void> {
    return this.draw(harmless(text));
  }

  /** As `print`, for our own escape codes. */
  draw(text: string): Promise<void> {
    this.endProgress();
    return new Promise((resolve, reject) => {
      this.streams.stdout.write(text, (error) => (error ? reject(error) : resolve()));
    });
  }

  note(message: string): void {
    this.endProgress();
    this.streams.stderr.write(`${harmless(message)}\n`);
  }

  fail(message: string): void {
    this.hasFailed = true;
    this.note(oneLine(message));
  }

  /** A terminal gets one line that changes. A log gets a line every few seconds. */
  progress(message: string): void {
    const { stderr } = this.streams;
    if (performance.now() - this.#progressAt < (stderr.isTTY ? TERMINAL_PROGRESS_MS : LOG_PROGRESS_MS))
      return;
    this.#progressAt = performance.now();
    this.#showsProgress = stderr.isTTY === true;
    const line = harmless(oneLine(message));
    stderr.write(stderr.isTTY ? ERASE_LINE + line.slice(-79) : `${line}\n`);
  }

  endProgress(): void {
    if (this.#showsProgress) this.streams.stderr.write(ERASE_LINE);
    this.#showsProgress = false;
  }
}
