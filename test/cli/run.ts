import { Readable, Writable } from 'node:stream';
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
