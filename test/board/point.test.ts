import { Game } from 'pente-rules';
import { expect, test } from 'vitest';
import { allPoints, errorFrom, failure } from '../support/helpers.js';

const game = Game.create();

test.each([
  ['A19', 0, 0],
  ['A1', 0, 18],
  ['T19', 18, 0],
  ['T1', 18, 18],
  ['H9', 7, 10],
  ['J10', 8, 9],
  [' k10\t', 9, 9],
])('%j is at x %i, y %i', (name, x, y) => {
  expect(game.toXY(name)).toEqual({ x, y });
  expect(game.toPoint({ x, y })).toBe(name.trim().toUpperCase());
});

test.each([
  [25, 25],
  [3, 25],
  [25, 3],
  [3, 3],
])('every name of a %i×%i board is found again', (width, height) => {
  const board = Game.create({ width, height });
  expect(board.legalMoves()).toEqual(allPoints(board));
  expect(allPoints(board).map((point) => board.toPoint(board.toXY(point)))).toEqual(allPoints(board));
});

test.each([
  'I5',
  'i5',
  '',
  'K',
  '10',
  'K01',
  'K-1',
  'K1.5',
  'K 10',
  'KK10',
  'K10x',
  'K:',
  'K1:',
  'K1/',
  'K/',
  '@5',
  '[5',
  'ſ5',
  { x: 1.5, y: 0 },
  { x: 0, y: NaN },
  { x: '1', y: 1 },
  { x: 1 },
])('%j is not a point', (point) => {
  expect(errorFrom(() => game.place(point)).code).toBe('invalid-point');
  expect(errorFrom(() => game.stoneAt(point)).code).toBe('invalid-point');
});

test.each([
  'K0',
  'K20',
  'U1',
  'Z3',
  'K100',
  'K110',
  { x: -1, y: 1 },
  { x: 0, y: -1 },
  { x: 19, y: 0 },
  { x: 0, y: 19 },
  { x: 32, y: 0 },
])('%j is off the board', (point) => {
  expect(errorFrom(() => game.place(point)).code).toBe('off-board');
  expect(errorFrom(() => game.toXY(point)).code).toBe('off-board');
});

test.each(['K100', 'K1:', 'K'])('%j is not misread as a high row of the largest board', (point) => {
  expect(Game.create({ size: 25 }).isLegal(point)).toBe(false);
});

test('the messages say what would be right', () => {
  expect(failure(() => game.place('z3'))).toBe('off-board: "z3" is off the board, which is A1 to T19');
  expect(errorFrom(() => game.place('z3')).point).toBe('Z3');
  expect(failure(() => game.place('I5'))).toBe(
    'invalid-point: a point must be a name such as "K10" (no column I) or whole numbers { x, y }, not "I5"',
  );
});

test('coordinates may come from getters, as in a DOMPoint', () => {
  const point = Object.create({
    get x() {
      return 9;
    },
    get y() {
      return 9;
    },
  });
  expect(game.place(point).stones('white')).toEqual(['K10']);
});
