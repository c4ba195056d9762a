import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

/** Starts the club in a process of its own, and reads the links that it prints: one for each seat, then the spectators'. */
export async function startClub(file, ...args) {
  const child = spawn(
    process.execPath,
    ['--import', 'tsx', 'examples/club/server.ts', '--file', file, '--port', '0', ...args],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  onTestFinished(() => void child.kill('SIGKILL'));
  let printed = '';
  for await (const text of child.stdout) if (/Spectators: .*\n/.test((printed += text))) break;
  const links = printed.match(/http:\S+/g).map((link) => new URL(link));
  return { links, kill: () => (child.kill('SIGKILL'), once(child, 'exit')) };
}
