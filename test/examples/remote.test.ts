import { on, once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { build } from 'esbuild';
import * as fc from 'fast-check';
import { Game } from 'pente-rules';
import { think } from 'pente-rules/engine';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { thinkInWorker } from '../../examples/recipes/ask-worker.js';
import { hostGame } from '../../examples/recipes/server.js';
import { refusesIllegalMoves } from '../../examples/recipes/server-property.js';
import { moves } from '../support/helpers.js';

/** A thread of Node's, with a Web Worker's members, that runs the recipe's worker. */
async function stubWorker() {
  const banner = { js: "const self = require('node:worker_threads').parentPort;" };
  const { outputFiles } = await build({
    entryPoints: ['examples/recipes/worker.ts'],
    bundle: true,
    write: false,
    banner,
  });
  const exits = [];
  vi.stubGlobal(
    'Worker',
    class extends Worker {
      constructor() {
        super(outputFiles[0].text, { eval: true });
        this.on('message', (data) => this.onmessage({ data })).on('error', (error) => this.onerror(error));
        exits.push(new Promise((resolve) => this.on('exit', resolve)));
      }
    },
  );
  onTestFinished(() => void vi.unstubAllGlobals());
  return exits;
}

test('a Worker thinks, reports its progress, passes on an error, and can be cancelled', async () => {
  const exits = await stubWorker();
  const game = moves('K10 L9 N10');
  expect(await thinkInWorker(game, { maxNodes: 500 })).toEqual(think(game, { maxNodes: 500 }));
  await expect(thinkInWorker(game, { level: 9 })).rejects.toThrow('level');

  const stop = new AbortController();
  const depths = [];
  const onProgress = ({ depth }) => depths.push(depth) === 2 && stop.abort();
  await expect(thinkInWorker(game, { timeMs: Infinity, signal: stop.signal, onProgress })).rejects.toThrow(
    'aborted',
  );
  expect([depths, (await Promise.all(exits)).length]).toEqual([[1, 2], 3]);
});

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
