// The club's file, and the lock that keeps a second server away from it.
import { once } from 'node:events';
import { existsSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { basename, dirname, join } from 'node:path';
import { Table } from 'pente-rules/table';

export interface Match {
  readonly table: Table;
  /** One for each seat. Whoever knows it plays there. */
  readonly secrets: readonly string[];
  /** The day on which it was set up, such as `2026-12-31`, if that is known. */
  readonly date: string | undefined;
}

export function load(file: string): Match | undefined {
  if (!existsSync(file)) return undefined;
  try {
    const { table: save, secrets, date } = JSON.parse(readFileSync(file, 'utf8').trim());
    const table = Table.fromJSON(save);
    if (secrets?.length !== table.game.seatCount) throw new Error('it needs a secret for each seat');
    return { table, secrets, date };
  } catch (error) {
    throw new Error(`${file} could not be read as a club's game: ${(error as Error).message}`, {
      cause: error,
    });
  }
}

/** A rename replaces the file whole, or not at all. */
export function store(file: string, match: Match): void {
  try {
    writeFileSync(`${file}.tmp`, JSON.stringify(match), { mode: 0o600, flush: true });
    renameSync(`${file}.tmp`, file);
  } catch (error) {
    throw new Error(`${file} could not be written: ${(error as Error).message}`, { cause: error });
  }
}

/**
 * Claims a file for this process, and returns its real path. The lock is a local socket, because the system
 * stops it from answering when its process dies, however that happens.
 */
export async function claim(given: string): Promise<string> {
  if (!existsSync(dirname(given))) throw new Error(`The folder ${dirname(given)} does not exist.`);
  const file = existsSync(given) ? realpathSync(given) : join(realpathSync(dirname(given)), basename(given));
  // A socket's address has to be short.
  process.chdir(dirname(file));
  const lock = process.platform === 'win32' ? join('\\\\?\\pipe', file) : `./${basename(file)}.lock`;
  if (await isAnswering(lock))
    throw new Error(`Another server is using ${file}. Stop it, or pass another --file.`);
  if (process.platform !== 'win32') rmSync(lock, { force: true });
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(lock), 'listening');
  process.on('exit', () => server.close());
  return file;
}

async function isAnswering(address: string): Promise<boolean> {
  const socket = connect(address);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ECONNREFUSED') return false;
    throw error;
  } finally {
    socket.destroy();
  }
}
