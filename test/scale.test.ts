import { execFileSync } from 'node:child_process';
import { createStore, Game } from 'pente-rules';
import { transform } from 'pente-rules/analysis';
import {
  addAction,
  annotate,
  annotationsAt,
  mergeRecords,
  promote,
  readRecords,
  removeNode,
  replay,
  toRecord,
  walk,
  writeMoves,
  writePgn,
  writeSgf,
} from 'pente-rules/notation';
import { expect, test } from 'vitest';
import { ENDLESS } from '../bench/games.js';

// `npm run bench` times these. Here they only have to finish, within the stack.
const LENGTH = 100_000;
const points = Array.from({ length: LENGTH }, (_, index) => ENDLESS.cycle[index % ENDLESS.cycle.length]);
const game = points.reduce(
  (last, point) => last.place(point),
  Game.fromPosition(ENDLESS.setup, ENDLESS.rules),
);

test('a game of 100,000 actions is read, saved, loaded and mirrored', () => {
  expect([game.isOver, game.history.length, game.at(LENGTH / 2).ply, game.at(-1).ply]).toEqual([
    false,
    LENGTH,
    LENGTH / 2,
    LENGTH - 1,
  ]);
  expect(Game.fromJSON(JSON.stringify(game)).key).toBe(game.key);
  const mirrored = transform(game, 'flipX');
  expect(mirrored.board).toEqual(game.board.map((row) => [...row].reverse()));
  expect(mirrored.history.map(({ point }) => point).join()).toBe(
    points.join().replaceAll('A', 'T').replaceAll('C', 'R'),
  );
});

test('it is played through the store by a listener', () => {
  const store = createStore(game.at(0));
  store.on('turn', (_, { ply }) => ply < LENGTH && store.apply(game.history[ply]));
  store.apply(game.history[0]);
  expect([store.getSnapshot().key, store.timeline.length]).toEqual([game.key, LENGTH + 1]);
});

test.each([writePgn, writeSgf])('it is written and read again %#', (write) => {
  const [record] = readRecords(write(game));
  expect(replay(record).key).toBe(game.key);
  expect([...walk(record)].at(-1).depth).toBe(LENGTH);
});

test('it is written as a list', () => {
  expect(writeMoves(game)).toBe(points.join(', '));
});

test.each([
  ['PGN', `K10 ${'L9 (L10 '.repeat(50_000)}${')'.repeat(50_000)}`],
  ['SGF', `(;GM[101]${'(;B[K10](;W[L9])(;W[L10]'.repeat(25_000)}${')'.repeat(50_001)}`],
])('deeply nested %s variations are read and written', (_, text) => {
  const records = readRecords(text);
  expect(writeSgf(readRecords(writePgn(records))).match(/\[L10\]/g)).toHaveLength(text.match(/L10/g).length);
});

test('rules that no game holds any more are not kept', () => {
  const program = `
    const { Game } = require('pente-rules');
    const held = Array.from({ length: 200 }, (_, index) => new WeakRef(Game.create({ capturedStonesToWin: index + 1 }).place('K10').rules));
    setTimeout(() => (gc(), console.log(String(held.filter((rules) => rules.deref()).length))));`;
  // The engine may still hold the last few in its own caches.
  expect(Number(execFileSync(process.execPath, ['--expose-gc', '--eval', program]))).toBeLessThan(10);
});

test('a tree is edited 30,000 actions deep', () => {
  const path = Array(30_000).fill(0);
  const line = toRecord(game.at(path.length));
  const { record } = addAction(annotate(line, path, { glyph: '!' }), path.slice(1), 'T19');
  const promoted = promote(mergeRecords([line, record]), [...path.slice(1), 1]);
  expect(replay(promoted.record).lastMove).toBe('T19');
  expect(annotationsAt(removeNode(promoted.record, path), path)).toEqual({ glyph: '!' });
});
