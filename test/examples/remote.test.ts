import { on, once } from 'node:events';
import * as fc from 'fast-check';
import { Game } from 'pente-rules';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { hostGame } from '../../examples/recipes/server.js';
import { refusesIllegalMoves } from '../../examples/recipes/server-property.js';
import { moves } from '../support/helpers.js';

test('the server refuses junk and out-of-turn moves, and brings a returning client up to date', async () => {
  const server = hostGame(Game.create(), ['first', 'second']);
  onTestFinished(() => {
    for (const client of server.clients) client.terminate();
    server.close();
  });
  await once(server, 'listening');
  function connect(token) {
    const socket = new WebSocket(`ws://127.0.0.1:${server.address().port}/${token}`);
    const messages = on(socket, 'message');
    const next = async () => JSON.parse((await messages.next()).value[0]);
    const ask = (message) => (
      socket.send(typeof message === 'string' ? message : JSON.stringify(message)),
      next()
    );
    return { socket, next, ask };
  }

  expect((await once(connect('guess').socket, 'close'))[0]).toBe(4001);
  const [white, black] = [connect('first'), connect('second')];
  expect([await white.next(), await black.next()]).toMatchObject([{ seat: 0 }, { seat: 1 }]);

  const place = (point) => ({ type: 'place', point });
  expect((await black.ask(place('K10'))).code).toBe('not-your-turn');
  expect((await white.ask({ type: 'end', winner: 'white', reason: 'agreement' })).code).toBe('not-your-turn');
  for (const junk of ['{', 'null', { type: 'move' }])
    expect((await white.ask(junk)).code).toBe('invalid-action');
  expect([await white.ask(place('k10')), await black.next()]).toEqual(
    Array(2).fill({ type: 'action', action: place('K10') }),
  );

  white.socket.send('x'.repeat(2000));
  await once(white.socket, 'close');
  await black.ask(place('L10'));
  expect(Game.fromJSON((await connect('first').next()).save)).toEqual(moves('K10 L10'));
});

test('the testing guide’s property holds for the server', () => {
  expect(fc.check(refusesIllegalMoves, { seed: 1 })).toMatchObject({ failed: false, numRuns: 100 });
});
