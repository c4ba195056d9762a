import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

const argumentsOf = (file, args) => [
  '--import',
  'tsx',
  'examples/club/server.ts',
  '--file',
  file,
  '--port',
  '0',
  ...args,
];

/** Starts the club in a process of its own, and reads the links that it prints: one for each seat, then the spectators'. */
export async function startClub(file, ...args) {
  const child = spawn(process.execPath, argumentsOf(file, args), { stdio: ['ignore', 'pipe', 'pipe'] });
  onTestFinished(() => {
    child.kill('SIGKILL');
  });
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  const ended = once(child, 'close').then(([status]) => ({ status, errors }));
  let printed = '';
  for await (const text of child.stdout) {
    printed += text;
    if (/Spectators: .*\n/.test(printed)) break;
  }
  if (!printed.includes('Spectators')) throw new Error((await ended).errors);
  return {
    links: printed.match(/http:\S+/g).map((link) => new URL(link)),
    ended,
    stop(signal = 'SIGKILL') {
      child.kill(signal);
      return ended;
    },
  };
}

/** For a club that ends by itself. */
export const runClub = (file, ...args) =>
  spawnSync(process.execPath, argumentsOf(file, args), { encoding: 'utf8', timeout: 100_000 });
