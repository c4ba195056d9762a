import { Game } from 'pente-rules';
import { expect, test } from 'vitest';
import { readPosition, writePosition } from 'pente-rules/notation';
import { setUp } from '../support/diagram.js';
import { failure, moves } from '../support/helpers.js';

test('a set-up starts at the first seat of its turn, with the opening over', () => {
  const game = Game.fromPosition(
    { stones: { white: ['a1'], black: undefined }, turn: 'black' },
    { variant: 'partners', opening: 'tournament' },
  );
  expect(game).toMatchObject({ turn: 'black', seat: 1, ply: 0, history: [], events: [], previous: null });
  expect(game.place('K11').legalMoves()).toHaveLength(359);
});

test('toSetup says only what applies', () => {
  const stones = { white: ['K10'], black: [] };
  const capturedStones = { white: 0, black: 0 };
  expect(moves('K10').toSetup()).toStrictEqual({ stones, turn: 'black', capturedStones });
  expect(moves('K10', 'tournament').toSetup()).toStrictEqual({
    stones,
    turn: 'black',
    capturedStones,
    opening: { ply: 1 },
  });
  expect(moves('K10', { opening: 'center' }).toSetup().opening).toBeUndefined();
  expect(Game.create('pente-plus').place('A1', { power: true }).toSetup()).toMatchObject({
    bonus: true,
    powerStonesLeft: { white: 1, black: 2 },
  });
});

test('an opening stage sets the turn and the seat', () => {
  expect(Game.fromPosition({ stones: {}, opening: { ply: 1 } }, 'd-pente')).toMatchObject({
    turn: 'black',
    seat: 0,
  });
  expect(Game.fromPosition({ stones: {}, opening: { ply: 5, deferred: true } }, 'swap2')).toMatchObject({
    phase: 'choose',
    seat: 0,
  });
  expect(
    Game.fromPosition({ stones: {}, opening: { ply: 2 } }, { teamSize: 2, opening: 'tournament' }).place('A1')
      .seat,
  ).toBe(1);
});

test.each([
  ['a line of the color to move', 'O O O O O\n. . . . .\n. . . . .', {}, {}, 'white'],
  ['a line of the other', 'X X X X X\n. . . . .\n. . . . .', {}, {}, 'black'],
  ['a line of any of four', 'R R R R R\n. . . . .\n. . . . .', { players: 4 }, {}, 'red'],
  ['captures', '. . .\n. . .\n. . .', {}, { capturedStones: { black: 10 } }, 'black'],
  [
    'a line and a bonus stone due',
    'O O O O *\n. . . . .\n. . . . .',
    { powerStones: 1, bonusPoints: ['A1'] },
    { bonus: true },
    'white',
  ],
  ['a full board', 'O X O\nX X O\nO O X', {}, {}, null],
  ['a line left standing', 'O O O O O\nX X X X X\n. . . . .', { breakableLines: true }, {}, 'white'],
  [
    'a line that a capture uncovered',
    'O O O O O\nX X X X X\n. . . . .',
    { overline: 'ignored' },
    {},
    'white',
  ],
  [
    'a power stone in both lines',
    'O O O O * X X X X\n. . . . . . . . .\n. . . . . . . . .',
    { powerStones: 1 },
    {},
    'black',
  ],
])('a set-up is over with %s', (_, diagram, rules, setup, winner) => {
  expect(setUp(diagram, rules, setup).outcome.winner).toBe(winner);
});

test('a tie for the lead is no win, whoever trails', () => {
  const outcome = (white, black, red) =>
    setUp('. . .\n. . .\n. . .', { players: 3 }, { capturedStones: { white, black, red } }).outcome?.winner;
  expect([outcome(12, 10, 12), outcome(12, 10, 10), outcome(10, 10, 12)]).toEqual([
    undefined,
    'white',
    'red',
  ]);
});

const FIVE = ['A1', 'B1', 'C1', 'D1', 'E1'];
const BOTH = { stones: { white: FIVE, black: ['A3', 'B3', 'C3', 'D3', 'E3'] } };

test.each([
  [7, undefined, 'a set-up must be an object, not 7'],
  [{}, undefined, 'stones must be an object, not undefined'],
  [{ stones: {}, trun: 'black' }, undefined, 'not "trun"'],
  [{ stones: { white: 'A1' } }, undefined, 'stones.white must be an array'],
  [{ stones: { red: ['A1'] } }, undefined, 'a stone must be "white" or "black", not "red"'],
  [{ stones: { power: ['A1'] } }, undefined, 'not "power"'],
  [{ stones: { whtie: [] } }, undefined, 'not "whtie"'],
  [{ stones: { white: ['Z1'] } }, undefined, 'the stone on "Z1" is off the board'],
  [{ stones: { white: ['A1'], black: ['a1'] } }, undefined, 'there are two stones on A1'],
  [{ stones: { red: ['A2'] } }, 'four-in-a-row', 'on the bottom edge or on another stone, not "A2"'],
  [BOTH, undefined, 'white and black cannot both have won'],
  [BOTH, { overline: 'ignored', captureLengths: [] }, 'white and black cannot both have won'],
  [
    { stones: { white: FIVE }, capturedStones: { black: 10 } },
    undefined,
    'white and black cannot both have won',
  ],
  [{ stones: {}, turn: 'red' }, undefined, 'turn must be "white" or "black"'],
  [
    { stones: {}, capturedStones: { white: -2 } },
    undefined,
    'capturedStones.white must be a whole number from 0 up',
  ],
  [{ stones: {}, capturedStones: { red: 2 } }, undefined, 'a field of capturedStones must be'],
  [
    { stones: {}, powerStonesLeft: { white: 3 } },
    'pente-plus',
    'powerStonesLeft.white must be a whole number from 0 to 2',
  ],
  [{ stones: {}, opening: { ply: 0 } }, undefined, 'opening must be left out under these rules'],
  [
    { stones: {}, opening: { ply: 3, deferred: true } },
    'd-pente',
    'opening must be left out under these rules',
  ],
  [{ stones: {}, opening: { ply: 3 } }, 'tournament', 'opening.ply must be a whole number from 0 to 2'],
  [
    { stones: {}, opening: { ply: 2, deferred: true } },
    'swap2',
    'opening.ply must be a whole number from 3 to 5',
  ],
  [{ stones: {}, opening: { ply: 3, deferred: 1 } }, 'swap2', 'opening.deferred must be true or false'],
  [{ stones: {}, opening: { plies: 1 } }, 'swap2', 'a field of opening must be'],
  [{ stones: {}, opening: { ply: 1 }, turn: 'white' }, 'swap2', 'turn at opening.ply must be "black"'],
  [{ stones: {}, bonus: 'yes' }, 'pente-plus', 'bonus must be true or false'],
  [{ stones: {}, bonus: true }, { bonusPoints: ['A1'] }, 'bonus needs powerStones'],
  [{ stones: {}, bonus: true }, { powerStones: 1 }, 'an empty bonus point'],
  [
    { stones: {}, bonus: true, opening: { ply: 0 } },
    { variant: 'pente-plus', opening: 'center' },
    'no opening',
  ],
])('%j is refused', (setup, rules, message) => {
  const text = failure(() => Game.fromPosition(setup, rules));
  expect(text).toMatch(/^invalid-position: /);
  expect(text).toContain(message);
});

test('a simultaneous draw reopens as one, and needs the stones for it', () => {
  const stones = { white: ['C5', 'D5', 'E5', 'F5', 'G5', 'H5', 'H6'], black: ['H7'] };
  const drawn = Game.fromPosition({ stones, turn: 'black', capturedStones: { black: 8 } }, 'ninuki').place(
    'H4',
  );
  for (const text of [writePosition(drawn), String(drawn)]) {
    const reopened = readPosition(text, 'ninuki');
    for (const game of [
      reopened,
      Game.fromJSON(reopened.toJSON()),
      Game.fromPosition(reopened.toSetup(), 'ninuki'),
    ])
      expect(game.outcome).toEqual({ winner: null, reason: 'simultaneous' });
  }
  const claim = drawn.toSetup();
  expect(Game.fromPosition(claim, 'ninuki').outcome).toEqual({ winner: null, reason: 'simultaneous' });
  for (const [changes, rules] of [
    [{ capturedStones: {} }, 'ninuki'],
    [{ stones: {} }, 'ninuki'],
    [{}, 'boat'],
  ])
    expect(failure(() => Game.fromPosition({ ...claim, ...changes }, rules))).toContain('simultaneous needs');
});
