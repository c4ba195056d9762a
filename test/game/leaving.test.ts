import { createStore, Game } from 'pente-rules';
import { captureMoves, exposedStones, winningMoves } from 'pente-rules/analysis';
import { readPosition, writePosition } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import { play, setUp } from '../support/diagram.js';
import { failure, moves } from '../support/helpers.js';

const three = moves('K10', { players: 3 });

test('the others play on, and the last color wins', () => {
  const left = three.resign(1, 'timeout');
  expect(left.events).toEqual([
    { type: 'left', color: 'black', seat: 1, reason: 'timeout' },
    { type: 'turn', color: 'red', seat: 2, phase: 'place' },
  ]);
  expect([left.activeColors, left.place('A1').place('B1').turn, left.undo()]).toEqual([
    ['white', 'red'],
    'red',
    three,
  ]);
  const over = left.resign(0, 'forfeit');
  expect([over.events, over.activeColors]).toEqual([
    [{ type: 'ended', outcome: { winner: 'red', reason: 'forfeit', seat: 0 } }],
    ['red'],
  ]);
});

test('partners leave together, and an opening restriction ends', () => {
  const game = Game.create({ players: 3, teamSize: 2, opening: 'tournament' }).resign(4);
  expect([game.seatsOf('black'), game.legalMoves().length]).toEqual([[1, 4], 361]);
  const seats = ['A1', 'B1', 'C1', 'D1'].map(
    (_, count, points) => points.slice(0, count + 1).reduce((next, point) => next.place(point), game).seat,
  );
  expect(seats).toEqual([2, 3, 5, 0]);
});

test('a seat that has left can do nothing', () => {
  const left = three.resign(0);
  const message = 'seat 0 is out of the game: white has left';
  expect(failure(() => left.resign(0))).toBe(`invalid-argument: ${message}`);
  expect(left.check({ type: 'resign', seat: 0 })).toEqual({ ok: false, code: 'invalid-action', message });
  for (const move of ['A1', { type: 'resign', seat: 0 }])
    expect(left.check(move, { seat: 0 })).toEqual({ ok: false, code: 'not-your-turn', message });
  expect(left.check('A1', { seat: 3 }).message).toContain("it is seat 1's turn");
});

test('its stones can be captured, but threaten nothing', () => {
  const diagram = 'O R R _ .\nR O O . .\nR R R R .';
  const args = [diagram, { players: 3 }, { left: ['red'] }];
  expect(play(...args).stonesCapturedBy('white')).toBe(2);
  const game = setUp(...args);
  expect([winningMoves(game, 'red'), captureMoves(game, 'red'), exposedStones(game, 'white')]).toEqual([
    [],
    [],
    [],
  ]);
});

test('the set-up, key, line and diagram all know', () => {
  const stayed = moves('A1', { players: 3, size: 3 });
  const game = stayed.resign(2);
  expect([game.toSetup().left, 'left' in stayed.toSetup(), game.key === stayed.key]).toEqual([
    ['red'],
    false,
    false,
  ]);
  expect([writePosition(game), String(game).split('\n').at(-1)]).toEqual(['3.3.w2_b_lr', 'Left: red']);
  for (const text of [writePosition(game), String(game)])
    expect(readPosition(text, game.rules).key).toBe(game.key);
  expect(Game.fromPosition({ stones: {}, left: ['white'] }, game.rules).turn).toBe('black');
});

test.each([
  [{ left: ['white', 'red'] }, 'two or more colors must not have left'],
  [{ left: ['blue'] }, 'each color of left must be'],
  [{ left: ['red'], turn: 'red' }, 'turn must be "white" or "black", not "red"'],
  [{ left: ['red'], opening: { ply: 0 } }, 'the opening is over once a color has left'],
  [{ left: ['red'], capturedStones: { red: 10 } }, 'red cannot both have left and have won'],
])('the set-up %j is refused', (setup, message) => {
  expect(
    failure(() => Game.fromPosition({ stones: {}, ...setup }, { players: 3, opening: 'center' })),
  ).toContain(`invalid-position: ${message}`);
});

test('the store tells of it', () => {
  const store = createStore(three);
  const heard = [];
  store.on('left', ({ color }) => heard.push(color));
  store.resign(2);
  expect(heard).toEqual(['red']);
});

test('lastMove, seatsOf and takeBack', () => {
  const swapped = moves('K10', { opening: 'pie' }).choose('white');
  expect([Game.create().lastMove, swapped.lastMove, swapped.seatsOf('white')]).toEqual([null, 'K10', [1]]);
  expect(moves('A1 B1 T1 D1 T3 T5 C1', { selfCapture: 'poof' }).lastMove).toBe('C1');

  const game = swapped.place('A1').end({ winner: null, reason: 'agreement' });
  expect([game.takeBack(0), game.takeBack(1), three.takeBack(2)]).toEqual([swapped, swapped.undo(), three]);
  expect(three.resign(2).place('A1').takeBack(2)).toBe(three);
  expect(failure(() => three.takeBack(3))).toContain('invalid-argument: seat must be');
  expect(failure(() => three.seatsOf('blue'))).toContain('invalid-argument: color must be');
});
