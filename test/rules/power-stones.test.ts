import { Game } from 'pente-rules';
import { expect, test } from 'vitest';
import { picture, play, setUp } from '../support/diagram.js';
import { failure } from '../support/helpers.js';

const PLUS = { powerStones: 2, bonusPoints: ['A1', 'B1'] };
const POWER = { power: true };
const padded = (row) => [row, row.replace(/\S/g, '.'), row.replace(/\S/g, '.')].join('\n');

test.each([
  ['it is a flank', '* X X _', '* . . O'],
  ['it is captured with an opposing stone', 'O * X _ * X O', 'O . . O . . O'],
  ['two are not a pair', 'O * * _', 'O * * O'],
  ['nor is one with the mover’s own', 'O * O _', 'O * O O'],
  ['a line that the same stone completes spares it', 'O O O _ * X O', 'O O O O * X O'],
])('a power stone: %s', (_, before, after) => {
  const upright = (row) => row.replaceAll(' ', ' . .\n') + ' . .';
  expect(picture(play(padded(before), PLUS))).toBe(padded(after));
  expect(picture(play(upright(before), PLUS))).toBe(upright(after));
});

test('it counts in either color’s line', () => {
  expect(play(padded('O O * O _'), PLUS).outcome.winner).toBe('white');
  expect(play(padded('X X * X _'), PLUS, { turn: 'black' }).outcome.winner).toBe('black');
});

test('a bonus stone follows, on a bonus point', () => {
  const game = Game.create(PLUS).place('K10', POWER);
  expect(game).toMatchObject({ phase: 'bonus', turn: 'white', seat: 0, ply: 1 });
  expect(game.events[0]).toEqual({ type: 'placed', point: 'K10', stone: 'power', color: 'white', seat: 0 });
  expect([game.powerStonesLeft('white'), game.powerStonesLeft('black')]).toEqual([1, 2]);
  expect(game.legalActions()).toEqual([
    { type: 'place', point: 'A1' },
    { type: 'place', point: 'B1' },
    { type: 'choose', choice: 'skip' },
  ]);
  expect(game.place('A1')).toMatchObject({ phase: 'place', turn: 'black', ply: 2 });
  expect(game.choose('skip')).toMatchObject({ phase: 'place', turn: 'black', ply: 1 });
  expect(failure(() => game.place('L10'))).toBe(
    'not-a-bonus-point: L10 is not a bonus point: place on one, or choose "skip"',
  );
  expect(failure(() => game.place('C1', POWER))).toBe(
    'no-power-stone: C1 must take an ordinary stone: a bonus stone is never a power stone',
  );
});

test('there is no bonus when no bonus point is empty, but a capture can free one', () => {
  expect(setUp('. . . .\n. . . .\nX X . .', PLUS).place('D3', POWER).phase).toBe('place');
  expect(setUp('. . . .\n. . . .\nO X X .', PLUS).place('D1', POWER).legalMoves()).toEqual(['B1']);
});

test('the supply runs out', () => {
  const game = setUp(padded('. . .'), PLUS, { powerStonesLeft: { white: 0 } });
  expect(failure(() => game.place('A1', POWER))).toBe(
    'no-power-stone: A1 must take an ordinary stone: white has no power stone',
  );
  expect(game.legalActions()).toHaveLength(9);
  expect(game.place('A1').legalActions()).toHaveLength(16);
  expect(game.place('A1').legalActions()).toContainEqual({ type: 'place', point: 'B1', power: true });
  expect(failure(() => Game.create().place('K10', POWER))).toMatch(/^no-power-stone/);
});

test('completing the opponent’s line loses when the turn ends', () => {
  const game = setUp(padded('X X X X .'), PLUS).place('E3', POWER);
  expect(game).toMatchObject({ phase: 'bonus', pendingLines: [] });
  expect(game.choose('skip').outcome).toMatchObject({ winner: 'black', reason: 'line' });
  expect(game.place('A1').outcome.winner).toBe('black');
});

test('unless the mover wins first, by a line or by captures', () => {
  expect(setUp(padded('X X X X . O O O O'), PLUS).place('E3', POWER)).toMatchObject({
    turn: 'black',
    outcome: { winner: 'white' },
  });
  const byBonusStone = setUp('X X X X .\n. . . . .\n. X X O .', PLUS, { capturedStones: { white: 8 } });
  expect(byBonusStone.place('E3', POWER).place('A1').outcome).toEqual({
    winner: 'white',
    reason: 'captures',
  });
});
