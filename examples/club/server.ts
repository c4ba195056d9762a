// One game between people, with a secret link for each seat and an open one for spectators.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { Table } from 'pente-rules/table';
import { Club, now } from './club.js';
import { HELP, type Options, readOptions } from './options.js';
import { createSite, recordOf } from './site.js';
import { acceptGuests } from './sockets.js';
import { claim, load, type Match, store } from './storage.js';

// Any failure stops the club. Its file holds all that the players were told, so a restart loses nothing.
process.on('uncaughtException', (error) => {
  console.error(error.message);
  process.exit(1);
});

const options = readOptions();
if (options.help) console.log(HELP);
else await host(options);

async function host(options: Options): Promise<void> {
  const file = await claim(options.file);
  const stored = load(file);
  const match = stored ?? newMatch(options);
  const site = await createSite(() => recordOf(club.table, match.date));
  const server = createServer(site);
  const address = await listen(server, options);

  const club = new Club(match.table, (table) => store(file, { ...match, table }));
  acceptGuests(server, club, match.secrets);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      club.close();
      process.exit();
    });
  }

  console.log(stored ? `This is the game in ${file}. For a new one, pass another --file.` : 'A new game.');
  for (const [seat, secret] of match.secrets.entries())
    console.log(`${match.table.names[seat] || `Player ${seat + 1}`}: ${address}#${secret}`);
  console.log(`Spectators: ${address}`);
}

function newMatch({ game, names, time }: Options): Match {
  const table = Table.create(game, { names, time, now: now() });
  return { table, secrets: table.names.map(() => randomUUID()), date: new Date().toISOString().slice(0, 10) };
}

async function listen(server: Server, { host, port }: Options): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const isBusy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw isBusy ? new Error(`Port ${port} is in use. Pass another --port.`) : error;
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
}
