import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from '../options.js';

export class Overrun extends Error {}

const HAS_PROCESS_GROUPS = process.platform !== 'win32';
const MOST_BYTES_FOR_AN_ANSWER = 16 * 1024 * 1024;
const LAST_WORDS = 300;
const TIME_TO_END_MS = 200;

/** Splits at spaces outside quotes. No shell sees it, so nothing else is special. */
export function splitCommand(command: string): string[] {
  const word = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
  const words = command.match(word);
  if (words === null || command.replace(word, '').trim() !== '')
    throw new UsageError(`--engine: ${JSON.stringify(command)} is empty, or has an unclosed quote`);
  return words.map((text) => text.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

/** Another program, which is trusted with nothing: it may crash, hang or print without end. */
export class BrainProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #lines: AsyncIterator<string>;
  readonly #closed: Promise<unknown>;
  /** Rejects if the program cannot be run at all. */
  readonly started: Promise<unknown>;
  #bytes = 0;
  #lastWords = '';

  constructor(command: string) {
    const [program, ...args] = splitCommand(command);
    // In a group of its own, so that whatever it starts can be ended with it.
    const child = spawn(program, args, { detached: HAS_PROCESS_GROUPS });
    this.#child = child;
    this.started = once(child, 'spawn').catch((error: NodeJS.ErrnoException) => {
      throw new Error(
        `cannot start ${program}: ${error.code === 'ENOENT' ? 'there is no such program' : error.message}${HAS_PROCESS_GROUPS ? '' : '. A .cmd file, such as npx, cannot be started: name node and the script'}`,
      );
    });
    this.#closed = new Promise((resolve) => child.on('close', resolve));
    const reader = createInterface({ input: child.stdout, crlfDelay: Infinity });
    // A stream that is destroyed does not end its reader.
    child.stdout.on('close', () => reader.close());
    this.#lines = reader[Symbol.asyncIterator]();
    // A write to a brain that has crashed shows as a missing answer.
    child.stdin.on('error', () => {});
    child.stderr.on('data', (text: Buffer) => {
      this.#lastWords = (this.#lastWords + text.toString()).slice(-LAST_WORDS);
    });
    child.stdout.on('data', ({ length }: Buffer) => {
      this.#bytes += length;
      if (this.#bytes > MOST_BYTES_FOR_AN_ANSWER) this.kill();
    });
  }

  tell(lines: readonly string[]): void {
    this.#child.stdin.write(lines.map((line) => `${line}\n`).join(''));
  }

  async ask(lines: readonly string[], timeMs: number): Promise<string> {
    this.#bytes = 0;
    this.tell(lines);
    let timer: NodeJS.Timeout | undefined;
    const overrun = new Promise<never>((_, reject) => {
      // If the referee itself was held up, an answer that is already waiting still counts.
      timer = setTimeout(() => setImmediate(reject, new Overrun(`no answer in ${timeMs} ms`)), timeMs);
    });
    return Promise.race([this.#nextAnswer(), overrun]).finally(() => clearTimeout(timer));
  }

  async #nextAnswer(): Promise<string> {
    for (let line = await this.#lines.next(); !line.done; line = await this.#lines.next()) {
      if (!/^\s*(?:(?:message|debug)\b|$)/i.test(line.value)) return line.value.trim();
    }
    await this.#closed;
    throw new Error(
      `it ended with ${this.#child.signalCode ?? `status ${this.#child.exitCode}`}. ${this.#lastWords}`.trim(),
    );
  }

  /** Gives it a moment to end by itself. */
  async end(): Promise<void> {
    this.#child.stdin.end('END\n');
    await Promise.race([this.#closed, sleep(TIME_TO_END_MS)]);
  }

  kill(): void {
    const { pid, stdout, stderr } = this.#child;
    try {
      if (pid !== undefined) process.kill(HAS_PROCESS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // It has ended already.
    }
    for (const stream of [stdout, stderr]) stream.destroy();
  }
}
