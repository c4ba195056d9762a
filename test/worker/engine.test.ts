import { Worker } from 'node:worker_threads';
import { Game, isPenteError } from 'pente-rules';
import * as direct from 'pente-rules/engine';
import { createEngine } from 'pente-rules/worker';
import { expect, onTestFinished, test, vi } from 'vitest';
import { failure, moves } from '../support/helpers.js';

const GAME = moves('K10 A1 L10 A19 M10 T1');
const OPEN = moves('K10 L9 N10');
const FOREVER = { timeMs: Infinity };

function newEngine(options) {
  const engine = createEngine(options);
  onTestFinished(engine.close);
  return engine;
}

test('every call gives the synchronous answer and progress, in order', async () => {
  const engine = newEngine();
  const limits = { maxNodes: 2000 };
  const calls = (onProgress) => [
    ['think', OPEN, { ...limits, onProgress }],
    ['analyze', OPEN, { ...limits, moves: [new Proxy({ x: 1, y: 1 }, {})] }],
    ['solve', GAME, { maxMoves: 2 }],
    ['findWin', GAME, limits],
    ['judge', GAME, 'N10', { maxMoves: 2 }],
    ['review', GAME, { ...limits, onProgress }],
  ];
  const heard = [];
  const expected = [];
  const answers = await Promise.all(
    calls((...args) => heard.push(args)).map(([name, ...args]) => engine[name](...args)),
  );
  expect(answers).toEqual(
    calls((...args) => expected.push(args)).map(([name, ...args]) => direct[name](...args)),
  );
  expect(heard).toEqual(expected);
});

test('bad input rejects with a PenteError', async () => {
  const { think, judge } = newEngine();
  const errors = await Promise.all(
    [
      judge(GAME, 'K10', { maxMoves: 1 }),
      think(GAME.resign(0)),
      think(GAME, { depth: 1 }),
      think(GAME, { signal: 1 }),
      think(GAME, { seed: () => 1 }),
      think(GAME.toJSON()),
    ].map((call) => call.catch((error) => error)),
  );
  expect(errors.every(isPenteError)).toBe(true);
  expect(errors.map(({ code }) => code)).toEqual([
    'occupied',
    'game-over',
    ...Array(4).fill('invalid-argument'),
  ]);
  expect(failure(() => createEngine({ worker: 'file.js' }))).toContain('worker must be a function');
});

test('an abort in mid-search, or while waiting, disturbs no other call', async () => {
  const { think } = newEngine();
  const running = new AbortController();
  const waiting = new AbortController();
  const calls = [
    think(OPEN, { ...FOREVER, signal: running.signal, onProgress: () => running.abort('stop') }),
    think(OPEN, { ...FOREVER, signal: waiting.signal }),
    think(OPEN, { signal: AbortSignal.abort('late') }),
    think(OPEN, { maxNodes: 100 }),
  ].map((call) => call.catch((reason) => reason));
  waiting.abort('skip');
  expect(await Promise.all(calls)).toEqual(['stop', 'skip', 'late', direct.think(OPEN, { maxNodes: 100 })]);
});

test('an error from onProgress ends only its own call', async () => {
  const { think } = newEngine();
  await expect(think(OPEN, { ...FOREVER, onProgress: () => JSON.parse('{') })).rejects.toThrow(SyntaxError);
  expect((await think(GAME, { maxNodes: 500 })).winIn).toBe(2);
});

test('a thread that fails rejects its call with the cause, and the next call tries again', async () => {
  const scripts = ['throw new Error("broken")', 'process.exit(3)', 'require("./dist/worker-script.cjs")'];
  const { think } = newEngine({ worker: () => new Worker(scripts.shift(), { eval: true }) });
  await expect(think(GAME)).rejects.toThrow("the engine's Worker failed: broken");
  await expect(think(GAME)).rejects.toThrow('it exited with code 3');
  expect((await think(Game.create('tournament'), { maxNodes: 10 })).action.point).toBe('K10');
});

test('close rejects what is pending, and what comes later', async () => {
  const engine = createEngine();
  const pending = [engine.think(OPEN, FOREVER), engine.think(OPEN)];
  engine[Symbol.dispose]();
  const results = await Promise.allSettled([...pending, engine.think(OPEN)]);
  expect(results.map(({ reason }) => reason.message)).toEqual(Array(3).fill('the engine is closed'));
});

test('where a runtime has only module Workers, as Deno has, it asks for one', async () => {
  const types = [];
  vi.stubGlobal(
    'Worker',
    class {
      constructor(_, { type }) {
        types.push(type);
        throw new Error('stop here');
      }
    },
  );
  await expect(createEngine().think(Game.create())).rejects.toThrow('stop here');
  expect(types).toEqual(['module']);
});
