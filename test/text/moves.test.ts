import { Game } from 'pente-rules';
import { describeGame, describeRefusal, listMoves } from 'pente-rules/text';
import { expect, test } from 'vitest';
import { anyGame, failure, forAll, moves, propertyTest } from '../support/helpers.js';

test('a list says who did what', () => {
  const game = moves('K10 L10 K12', 'swap2').choose('defer').place('M10').place('N10').choose('black');
  expect(
    listMoves(game.resign(1, 'timeout'), { lettering: 'renju' })
      .slice(2)
      .map((move) => Object.values(move).slice(1)),
  ).toEqual([
    ['J12', 3, 0, 'white', 0],
    ['places two more', null, 1, 'black', 0],
    ['L10', 4, 1, 'black', 0],
    ['M10', 5, 1, 'white', 2],
    ['takes black', null, 0, 'black', 0],
    ['out of time', null, 1, 'white', 0],
  ]);
  const plus = Game.create('pente-plus').place('A1', { power: true }).choose('skip');
  expect(
    listMoves(plus.end({ winner: null, reason: 'agreement' })).map(({ text, seat }) => [text, seat]),
  ).toEqual([
    ['power A1', 0],
    ['skips', 0],
    ['draw by agreement', null],
  ]);
});

propertyTest('the stones that a list adds and captures are those on the board', () => {
  forAll(anyGame(), 60, (game) => {
    const listed = listMoves(game);
    expect(listed.map(({ action }) => action)).toEqual(game.history);
    const stones = listed.reduce(
      (count, { number, captured }) => count + Number(number !== null) - captured,
      0,
    );
    expect(stones).toBe(game.board.flat().filter(Boolean).length);
  });
});

test("a record's result ends a game that the board does not", () => {
  const game = moves('K10');
  expect(
    ['black', 'draw', 'unknown'].map((result) => describeGame(game, { result, names: ['Ann', 'Bo'] })),
  ).toEqual(['Bo won.', 'The game is a draw.', 'Bo (black) to move.']);
  expect(describeGame(game.resign(1), { result: 'white' })).toBe('White won. Black resigned.');
  expect(failure(() => describeGame(game, { result: 'red' }))).toContain('invalid-argument');
});

test('a refusal can be for one seat', () => {
  expect([0, 1].map((seat) => describeRefusal(moves('K10'), 'L9', { seat }))).toEqual([
    'It is not your turn.',
    null,
  ]);
  expect(failure(() => describeRefusal(moves('K10'), 'L9', { seat: undefined }))).toContain(
    'invalid-argument',
  );
});
