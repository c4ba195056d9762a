import { on, once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import * as fc from 'fast-check';
import { namesOf, readRecords } from 'pente-rules/notation';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { refusesIllegalMoves } from '../../examples/recipes/server-property.js';
import { tempFile } from '../support/files.js';
import { startClub } from './club.js';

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
      if (isWanted(message)) return message;
    }
  }
  const send = (request) => socket.send(typeof request === 'string' ? request : JSON.stringify(request));
  return { socket, heard, until, send };
}

async function seatAll(links) {
  const clients = links.map(connect);
  await Promise.all(clients.map(({ until }) => until(({ hasBegun }) => hasBegun)));
  return clients;
}

const place = (point) => ({ type: 'place', point });
const revision =
  (number) =>
  ({ table }) =>
    table.revision === number;
const refused = ({ refusal }) => refusal;

test('a timed Swap2 game survives a kill, and its record names the right winner', async () => {
  const file = tempFile('club.json');
  const club = await startClub(file, '--rules', 'swap2', '--names', 'Ann,Bo');
  expect(club.links[0].hostname).toBe('127.0.0.1');
  const [ann, bo, spectator] = await seatAll(club.links);
  for (const point of ['K10', 'L10', 'K12']) ann.send(place(point));
  await bo.until(revision(3));
  bo.send({ type: 'choose', choice: 'white' });
  const { table } = await spectator.until(revision(4));
  expect([JSON.parse(readFileSync(file, 'utf8')).table, statSync(file).mode & 0o077]).toEqual([table, 0]);
  await club.kill();

  const again = await startClub(file);
  expect(again.links.map(({ hash }) => hash)).toEqual(club.links.map(({ hash }) => hash));
  const back = connect(again.links[0]);
  expect((await back.until(() => true)).table).toEqual(table);
  back.send({ type: 'resign', revision: 4 });
  await back.until(revision(5));
  const [record] = readRecords(await (await fetch(new URL('game.pgn', again.links[2]))).text());
  expect([record.result, record.tags['Player 1 Name'], namesOf(record)]).toEqual([
    'white',
    'Bo',
    ['Ann', 'Bo'],
  ]);
  for (const { hash } of club.links.slice(0, 2))
    expect([ann, bo, spectator].flatMap(({ heard }) => heard).join()).not.toContain(hash.slice(1));
});

test('the clocks wait for the players, and then run out by themselves', async () => {
  const { links } = await startClub(tempFile('club.json'), '--minutes', '0.002');
  const first = connect(links[0]);
  await first.until(() => true);
  first.send(place('K10'));
  expect(await first.until(refused)).toMatchObject({
    now: 0,
    refusal: expect.stringContaining('all the players'),
  });
  connect(links[1]);
  expect((await first.until(revision(1))).table.game.actions).toEqual([
    { type: 'resign', seat: 0, reason: 'timeout' },
  ]);
});

test('junk is refused, and whoever sends too much is dropped', async () => {
  const { links } = await startClub(tempFile('club.json'));
  const [white, black, spectator] = await seatAll(links);
  for (const junk of ['{', 'null', { type: 'end', winner: 'black', reason: 'agreement' }, place('K10')]) {
    black.send(junk);
    expect((await black.until(refused)).table.revision).toBe(0);
  }
  const closed = [white, black, spectator].map(({ socket }) => once(socket, 'close'));
  white.send('x'.repeat(2000));
  for (let count = 0; count < 50; count++) black.send('{}');
  spectator.send(place('K10'));
  await Promise.all(closed);
  expect((await once(connect(new URL('#guess', links[2])).socket, 'close'))[0]).toBe(4001);
  expect((await connect(links[0]).until(() => true)).table.revision).toBe(0);
  for (const path of ['club.json', '..%2Fpackage.json', 'missing.js'])
    expect((await fetch(new URL(path, links[2]))).status).toBe(404);
});

test('the testing guide’s property holds', () => {
  expect(fc.check(refusesIllegalMoves, { seed: 1 })).toMatchObject({ failed: false, numRuns: 100 });
});
