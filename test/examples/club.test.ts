import { on, once } from 'node:events';
import { mkdirSync, readFileSync, statSync } from 'node:fs';
import * as fc from 'fast-check';
import { namesOf, readRecords } from 'pente-rules/notation';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { refusesIllegalMoves } from '../../examples/recipes/server-property.js';
import { tempFile } from '../support/files.js';
import release13 from '../fixtures/club-1.3.json';
import { runClub, startClub } from './club.js';

function connect({ host, hash }) {
  const socket = new WebSocket(`ws://${host}`, hash ? [hash.slice(1)] : []);
  socket.on('error', () => {});
  onTestFinished(() => socket.terminate());
  const messages = on(socket, 'message');
  const heard = [];
  async function until(isWanted) {
    for (;;) {
      heard.push(String((await messages.next()).value[0]));
      const message = JSON.parse(heard.at(-1));
      if (message.type === 'update' && isWanted(message)) return message;
    }
  }
  const send = (request) => socket.send(typeof request === 'string' ? request : JSON.stringify(request));
  return { socket, heard, until, send };
}

async function seatAll(links) {
  const clients = links.map(connect);
  await Promise.all(clients.map(({ until }) => until(({ table }) => !table.isPaused)));
  return clients;
}

const place = (point) => ({ type: 'place', point });
const actions = (count) => (message) => message.table.game.actions.length === count;
const storedTable = (file) => JSON.parse(readFileSync(file, 'utf8')).table;
const refused = ({ refusal }) => refusal;

test('a timed Swap2 game survives a kill, and its record names the right winner', async () => {
  const file = tempFile('club.json');
  const club = await startClub(file, '--rules', 'swap2', '--names', 'Ann,Bo');
  expect(club.links[0].hostname).toBe('127.0.0.1');
  const [ann, bo, spectator] = await seatAll(club.links);
  for (const point of ['K10', 'L10', 'K12']) ann.send(place(point));
  await bo.until(actions(3));
  bo.send({ type: 'choose', choice: 'white' });
  const { table } = await spectator.until(actions(4));
  expect(storedTable(file)).toEqual(table);
  expect(statSync(file).mode & 0o077).toBe(0);
  await club.stop();

  const again = await startClub(file);
  expect(again.links.map(({ hash }) => hash)).toEqual(club.links.map(({ hash }) => hash));
  const back = connect(again.links[0]);
  const { game, clocks } = table;
  expect(await back.until(() => true)).toMatchObject({
    table: { game, clocks, isPaused: true },
    absent: [1],
  });
  back.send({ type: 'resign', revision: 0 });
  await back.until(actions(5));
  const [record] = readRecords(await (await fetch(new URL('game.pgn', again.links[2]))).text());
  expect(record).toMatchObject({
    result: 'white',
    tags: { 'Player 1 Name': 'Bo', TimeControl: '10+5', Date: expect.stringMatching(/^\d{4}\.\d\d\.\d\d$/) },
  });
  expect(namesOf(record)).toEqual(['Ann', 'Bo']);
  for (const { hash } of club.links.slice(0, 2))
    expect([ann, bo, spectator].flatMap(({ heard }) => heard).join()).not.toContain(hash.slice(1));
});

test('the clocks wait for the players, and then run out by themselves', async () => {
  const { links } = await startClub(tempFile('club.json'), '--minutes', '0.002');
  const first = connect(links[0]);
  await first.until(() => true);
  first.send(place('K10'));
  expect((await first.until(refused)).refusal.code).toBe('paused');
  connect(links[1]);
  expect((await first.until(actions(1))).table.game.actions).toEqual([
    { type: 'resign', seat: 0, reason: 'timeout' },
  ]);
});

test('a clean stop keeps the time that was used', async () => {
  const file = tempFile('club.json');
  const club = await startClub(file, '--increment', '2.01');
  const [white] = await seatAll(club.links);
  const running = storedTable(file).clocks;
  await once(white.socket, 'ping');
  expect(await club.stop('SIGINT')).toEqual({ status: 0, errors: '' });
  const { clocks, isPaused, time } = storedTable(file);
  expect({ isPaused, time }).toEqual({ isPaused: true, time: { initialMs: 600_000, incrementMs: 2010 } });
  expect(clocks.at).toBeGreaterThan(running.at);
  expect(clocks.leftMs).toEqual([600_000 - (clocks.at - running.at), 600_000]);
});

test('with days for each move, the players need not meet', async () => {
  const { links } = await startClub(tempFile('club.json'), '--per-move', '3d');
  const [white] = await seatAll(links.slice(0, 1));
  white.send(place('K10'));
  expect((await white.until(actions(1))).table.clocks.leftMs).toEqual([259_200_000, 259_200_000]);
  const [record] = readRecords(await (await fetch(new URL('game.pgn', links[2]))).text());
  expect(record.tags.TimeControl).toBe('259200 seconds for each move');
});

test('a file from release 1.3 goes on where it stopped', async () => {
  const { links } = await startClub(tempFile('club.json', JSON.stringify(release13)));
  expect(links.slice(0, 2).map(({ hash }) => hash.slice(1))).toEqual(release13.secrets);
  const { game, names, offer, clocks } = release13.table;
  const [white] = links.slice(0, 2).map(connect);
  expect((await white.until(({ table }) => !table.isPaused)).table).toMatchObject({
    game,
    names,
    offer,
    clocks: { leftMs: clocks.leftMs },
  });
});

test.each([
  [['--minutes', '5m'], '--minutes takes a number'],
  [['--increment', 'x'], '--increment takes seconds'],
  [['--per-move', '30'], '--per-move takes a time'],
  [['--per-move', '30s', '--minutes', '1'], 'either'],
  [['--port', '70000'], '--port takes'],
  [['--rules', 'chess'], '"chess"'],
  [['--colour'], '--colour'],
  [['--file', 'no/such/folder.json'], 'does not exist'],
])('%j is refused in a line', (args, cause) => {
  const { status, stderr } = runClub(tempFile('club.json'), ...args);
  expect({ status, lines: stderr.trim().split('\n') }).toEqual({
    status: 1,
    lines: [expect.stringContaining(cause)],
  });
});

test('help, a damaged file, a busy port and a failed write each get a plain message', async () => {
  expect(runClub(tempFile('club.json'), '--help').stdout).toContain('--per-move');
  const damaged = tempFile('club.json', '{"table":');
  expect(runClub(damaged).stderr).toMatch(/^\S+ could not be read.*\n$/);
  expect(readFileSync(damaged, 'utf8')).toBe('{"table":');

  const file = tempFile('club.json');
  const club = await startClub(file);
  expect(runClub(tempFile('other.json'), '--port', club.links[0].port).stderr).toMatch(
    /^Port \d+ is in use.*\n$/,
  );
  const [white] = await seatAll(club.links);
  mkdirSync(`${file}.tmp`);
  white.send(place('K10'));
  expect(await club.ended).toEqual({
    status: 1,
    errors: expect.stringMatching(/^\S+ could not be written.*\n$/),
  });
  expect(white.heard.join()).not.toContain('K10');
});

test('junk is refused, and whoever sends too much is dropped', async () => {
  const { links } = await startClub(tempFile('club.json'));
  const [white, black, spectator] = await seatAll(links);
  for (const junk of ['{', 'null', { type: 'end', winner: 'black', reason: 'agreement' }, place('K10')]) {
    black.send(junk);
    expect((await black.until(refused)).table.game.actions).toEqual([]);
  }
  const closed = [white, black, spectator].map(({ socket }) => once(socket, 'close'));
  white.send('x'.repeat(2000));
  for (let count = 0; count < 50; count++) black.send('{}');
  spectator.send(place('K10'));
  await Promise.all(closed);
  expect((await once(connect(new URL('#guess', links[2])).socket, 'close'))[0]).toBe(4001);
  expect((await connect(links[0]).until(() => true)).table.game.actions).toEqual([]);
  for (const path of ['club.json', '..%2Fpackage.json', 'missing.js'])
    expect((await fetch(new URL(path, links[2]))).status).toBe(404);
});

test('the testing guide’s property holds', () => {
  expect(fc.check(refusesIllegalMoves, { seed: 1 })).toMatchObject({ failed: false, numRuns: 100 });
});
