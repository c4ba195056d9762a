import assert from 'node:assert/strict';
import { inspect } from 'node:util';
import { Game } from 'pente-rules';
import { expect, test } from 'vitest';
import { computed, reactive, readonly, ref } from 'vue';
import { isDeeplyFrozen, moves } from '../support/helpers.js';

const VALUES = ['rules', 'outcome', 'pendingLines', 'board', 'events', 'history', 'activeColors'];
const MEMBERS = Object.getOwnPropertyNames(Game.prototype);
const capture = () => moves('K10 L10 A1 M10 N10');
const samples = () => [
  Game.create(),
  capture().resign(1),
  moves('A1 A2 B1 B2 C1 C2 D1 D2 E1'),
  moves('A2 B4 B2 T1 C2 T3 D2 T5 B3 T7 E2', { breakableLines: true }),
  moves('K10', { opening: 'pie' }).choose('white'),
];
const readEverything = (game) => [
  ...VALUES.map((name) => game[name]),
  game.key,
  game.legalActions(),
  String(game),
  JSON.stringify(game),
];

test('what a property returns is deeply frozen, plain JSON, and the same each time', () => {
  expect(samples()[3].pendingLines).toHaveLength(1);
  for (const game of samples()) {
    for (const name of VALUES) {
      expect(isDeeplyFrozen(game[name]), name).toBe(true);
      expect(game[name], name).toBe(game[name]);
      expect(JSON.parse(JSON.stringify(game[name]))).toStrictEqual(game[name]);
    }
  }
});

test('what a method returns is the caller’s to change', () => {
  const game = Game.fromPosition(
    { stones: { white: ['A1'] }, opening: { ply: 0 } },
    { variant: 'swap2', colors: ['black', 'white'] },
  ).place('B1');
  const before = JSON.stringify(readEverything(game));
  const { rules, setup, actions } = game.toJSON();
  for (const list of [
    game.legalMoves(),
    game.choices(),
    game.legalActions(),
    game.stones('white'),
    game.toSetup().stones.white,
    rules.colors,
    setup.stones.white,
    actions,
  ]) {
    list.push('junk');
  }
  game.toSetup().opening.ply = 2;
  expect(JSON.stringify(readEverything(game))).toBe(before);
});

test('no member can be assigned to', () => {
  const game = capture();
  for (const name of MEMBERS) expect(() => (game[name] = 1), name).toThrow(TypeError);
  expect(game).toStrictEqual(capture());
});

test('nothing passed in is kept or frozen', () => {
  const setup = { stones: { white: ['A1'] } };
  const action = { type: 'resign', seat: 0, reason: 'timeout' };
  const game = Game.fromPosition(setup).apply(action);
  readEverything(game);
  setup.stones.white.push('B1');
  action.seat = 1;
  expect(game.toJSON()).toMatchObject({ setup: { stones: { white: ['A1'] } }, actions: [{ seat: 0 }] });
});

function deepFreeze(value, seen = new Set()) {
  if (typeof value !== 'object' || value === null || seen.has(value)) return value;
  for (const key of Reflect.ownKeys(value)) deepFreeze(value[key], seen.add(value));
  return Object.freeze(value);
}

test.each([
  ['a bare proxy', (game) => new Proxy(game, {})],
  ['Vue’s reactive', reactive],
  ['Vue’s readonly', readonly],
  ['Vue’s ref', (game) => ref(game).value],
  ['a deep freeze', deepFreeze],
])('a game works behind %s', (_, wrap) => {
  const game = wrap(capture());
  expect(readEverything(game)).toEqual(readEverything(capture()));
  expect(readEverything(game.place('L10').undo().undo())).toEqual(readEverything(capture().undo()));
});

test('Vue sees a new game', () => {
  const game = ref(Game.create());
  const turn = computed(() => game.value.turn);
  expect(turn.value).toBe('white');
  game.value = game.value.place('K10');
  expect(turn.value).toBe('black');
});

test('Node’s console shows the diagram', () => {
  expect(inspect(capture())).toBe(capture().toString());
});

test('games are equal in tests when their rules and history are, whatever has been read', () => {
  const read = capture();
  readEverything(read);
  for (const twin of [capture(), Game.fromJSON(read.toJSON()), moves('K10 L10 A1 M10 N10', { size: 19 })]) {
    expect(read).toEqual(twin);
    assert.deepStrictEqual(read, twin);
  }
  assert.deepStrictEqual(Game.create().resign(-0), Game.create().resign(0));
});

test.each([
  ['moves', moves('A1'), moves('A2')],
  ['move order', moves('A1 B1 C1'), moves('C1 B1 A1')],
  ['rules', moves('A1'), moves('A1', { teamSize: 2 })],
  [
    'set-ups',
    Game.fromPosition({ stones: { white: ['A1'] } }),
    Game.fromPosition({ stones: { white: ['A2'] } }),
  ],
  ['endings', moves('A1').resign(0), moves('A1').resign(0, 'timeout')],
])('games with different %s are not equal', (_, one, other) => {
  expect(one).not.toEqual(other);
  assert.notDeepStrictEqual(one, other);
});
