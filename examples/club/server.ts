// One game between people, with a secret link for each seat and an open one for spectators.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { Game, type VariantName } from 'pente-rules';
import { playerTags, toRecord, writePgn } from 'pente-rules/notation';
import { Table } from 'pente-rules/table';
import { type WebSocket, WebSocketServer } from 'ws';

const [MOST_BYTES, MOST_MESSAGES_A_SECOND, MOST_SOCKETS_A_SEAT, MOST_SPECTATORS] = [500, 10, 5, 200];
const DEFAULTS = {
  rules: 'tournament',
  names: '',
  minutes: '10',
  increment: '5',
  file: 'club.json',
  host: '127.0.0.1',
  port: '8080',
};
const flags = Object.keys(DEFAULTS).map((name) => [name, { type: 'string' as const }]);
const options = { ...DEFAULTS, ...parseArgs({ options: Object.fromEntries(flags) }).values };

// The club's time stands still until everyone has come, and while the server is down.
const stored = existsSync(options.file) ? JSON.parse(readFileSync(options.file, 'utf8')) : undefined;
const time = {
  initialMs: Math.round(60_000 * Number(options.minutes)),
  incrementMs: 1000 * Number(options.increment),
};
const names = options.names.split(',').map((name) => name.trim());
let table = stored
  ? Table.fromJSON(stored.table)
  : Table.create(Game.create(options.rules as VariantName), { names, time, now: 0 });
const secrets: string[] = stored?.secrets ?? table.names.map(() => randomUUID());
let origin: number | null = stored?.hasBegun ? performance.now() - stored.now : null;
const now = (): number => (origin === null ? 0 : Math.round(performance.now() - origin));

/** Spectators have the seat -1. */
const seats = new Map<WebSocket, number>();
const countOf = (seat: number): number => [...seats.values()].filter((other) => other === seat).length;
const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');
let timer: NodeJS.Timeout | undefined;

function send(socket: WebSocket, refusal?: string): void {
  if (socket.bufferedAmount > 1_000_000) return socket.terminate();
  socket.send(
    JSON.stringify({ table, seat: seats.get(socket), now: now(), hasBegun: origin !== null, refusal }),
  );
}

/** Nobody is told until it is on disk. A rename replaces the file whole, or not at all. */
function commit(next: Table): void {
  const text = JSON.stringify({ table: next, secrets, now: now(), hasBegun: origin !== null });
  writeFileSync(`${options.file}.tmp`, text, { mode: 0o600, flush: true });
  renameSync(`${options.file}.tmp`, options.file);
  table = next;
  for (const socket of seats.keys()) send(socket);
  clearTimeout(timer);
  if (origin !== null && table.deadline !== null)
    timer = setTimeout(() => commit(table.tick(now())), Math.min(table.deadline - now(), 2 ** 30));
}

function receive(socket: WebSocket, seat: number, request: unknown): void {
  const from = { seat, now: now() };
  const verdict = table.check(request, from);
  if (origin === null) send(socket, 'the game starts when all the players are here');
  else if (verdict.ok) commit(table.apply(request, from));
  else send(socket, verdict.message);
}

function fileAt(path: string): [type: string, body: string | Buffer] {
  const { game } = table;
  if (path === '/') return ['text/html', readFileSync(new URL('index.html', import.meta.url))];
  if (path === '/game.pgn') return ['text/plain', writePgn(toRecord(game, playerTags(game, table.names)))];
  if (!/^\/[\w-]+\.js$/.test(path)) throw new Error('not found');
  return ['text/javascript', readFileSync(new URL(`.${path}`, import.meta.resolve('pente-rules')))];
}

const server = createServer(({ url = '/' }, response) => {
  try {
    const [type, body] = fileAt(url.split('?')[0]);
    response
      .writeHead(200, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' })
      .end(body);
  } catch {
    response.writeHead(404).end();
  }
});

new WebSocketServer({ server, maxPayload: MOST_BYTES }).on('connection', (socket) => {
  socket.on('error', () => socket.terminate()).on('close', () => seats.delete(socket));
  // The secret comes as the subprotocol, which stays out of a proxy's log of addresses.
  const seat = secrets.map(hashOf).indexOf(hashOf(socket.protocol));
  if (seat < 0 && socket.protocol !== '') return socket.close(4001, 'This link is not for this game.');
  if (seat < 0 && countOf(seat) >= MOST_SPECTATORS)
    return socket.close(4002, 'There are too many spectators.');
  if (seat >= 0 && countOf(seat) >= MOST_SOCKETS_A_SEAT)
    [...seats].find(([, other]) => other === seat)?.[0].close(4003, 'This seat is open in another window.');
  seats.set(socket, seat);
  const isLastToCome = origin === null && secrets.every((_, other) => countOf(other) > 0);
  if (isLastToCome) origin = performance.now();
  if (isLastToCome) commit(table);
  else send(socket);

  let recent: number[] = [];
  socket.on('message', (data: Buffer) => {
    recent = [...recent.filter((moment) => moment > Date.now() - 1000), Date.now()];
    if (seat < 0 || recent.length > MOST_MESSAGES_A_SECOND || socket.readyState !== socket.OPEN)
      return socket.terminate();
    let request: unknown;
    try {
      request = JSON.parse(data.toString());
    } catch {
      // The table refuses it, like any other junk.
    }
    receive(socket, seat, request);
  });
});

server.listen(Number(options.port), options.host, () => {
  commit(table);
  const address = `http://${options.host}:${(server.address() as AddressInfo).port}/`;
  console.log(
    stored ? `This is the game in ${options.file}. For a new one, pass another --file.` : 'A new game.',
  );
  secrets.forEach((secret, seat) =>
    console.log(`${table.names[seat] || `Player ${seat + 1}`}: ${address}#${secret}`),
  );
  console.log(`Spectators: ${address}`);
});
