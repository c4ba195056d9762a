import { existsSync, fstatSync, realpathSync, rmSync, statSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { constants } from 'node:os';
import type { Call } from './command.js';
import { UsageError } from './options.js';

export type Write = (text: string) => Promise<unknown>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Refuses an `--out` that is one of `files`, whether by another path, a link or standard input. */
export function checkOutIsNew({ options: { out }, terminal }: Call, files: readonly string[]): void {
  if (out === undefined || !existsSync(out)) return;
  const target = statSync(out, { bigint: true });
  const { fd } = terminal.streams.stdin;
  for (const file of files) {
    const source =
      file === '-' && fd !== undefined
        ? fstatSync(fd, { bigint: true })
        : existsSync(file) && statSync(file, { bigint: true });
    if (source && source.isFile() && source.dev === target.dev && source.ino === target.ino)
      throw new UsageError(`--out: ${out} is also an input, and would be lost. Choose another name.`);
  }
}

/** Calls `cleanUp` when `work` ends, and also if a signal ends the process first. */
export async function withCleanUp<Result>(cleanUp: () => void, work: () => Promise<Result>): Promise<Result> {
  // Only while they are needed: with a listener, a signal has to wait for a search to end.
  const exit = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);
  for (const signal of SIGNALS) process.on(signal, exit);
  process.on('exit', cleanUp);
  try {
    return await work();
  } finally {
    cleanUp();
    process.off('exit', cleanUp);
    for (const signal of SIGNALS) process.off(signal, exit);
  }
}

/** Writes beside the file, and takes its place only if `fill` returns true. */
export async function replaceFile(file: string, fill: (write: Write) => Promise<boolean>): Promise<void> {
  const old = statSync(file, { throwIfNoEntry: false });
  // A device or a pipe must not be replaced.
  if (old && !old.isFile()) {
    await fillFile(file, file, undefined, fill);
    return;
  }
  const target = old ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  await withCleanUp(
    () => rmSync(draft, { force: true }),
    async () => {
      if (await fillFile(draft, file, old?.mode, fill)) await rename(draft, target);
    },
  );
}

async function fillFile(
  path: string,
  name: string,
  mode: number | undefined,
  fill: (write: Write) => Promise<boolean>,
): Promise<boolean> {
  const handle = await open(path, 'w', mode).catch((error: Error) => {
    throw new Error(`cannot write ${name}: ${error.message.split(',')[0]}`);
  });
  try {
    return await fill((text) => handle.writeFile(text));
  } finally {
    await handle.close();
  }
}

/** Sends what `produce` writes to `--out`, or else to standard output. */
export async function writeResults(
  { options: { out }, terminal }: Call,
  produce: (write: Write) => Promise<void>,
): Promise<void> {
  if (out === undefined) return produce((text) => terminal.print(text));
  await replaceFile(out, async (write) => {
    let isEmpty = true;
    await produce((text) => {
      isEmpty = false;
      return write(text);
    });
    if (!terminal.hasFailed) return true;
    if (!existsSync(out)) return !isEmpty;
    terminal.note(`${out} was not changed, because the answer is incomplete.`);
    return false;
  });
}
