import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { run } from '../../src/cli/run.js';
import { Terminal } from '../../src/cli/terminal.js';

/** Runs the command in this process. `input` is its standard input. */
export async function cli(args, { input = '', isTTY = false, env = {} } = {}) {
  const seen = { stdout: '', stderr: '' };
  const sink = (name) =>
    Object.assign(
      new Writable({
        write(chunk, _, done) {
          seen[name] += chunk;
          done();
        },
      }),
      { isTTY },
    );
  const stdin = Readable.from([Buffer.from(input)]);
  const status = await run(
    args,
    new Terminal({ stdin, stdout: sink('stdout'), stderr: sink('stderr'), env }),
  );
  return { status, ...seen };
}

export const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A path in a new folder, which is removed after the test. With `content`, the file exists. */
export function tempFile(name, content) {
  const folder = mkdtempSync(join(tmpdir(), 'pente-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}
