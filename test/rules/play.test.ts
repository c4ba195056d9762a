import { Game } from 'pente-rules';
import { expect, test } from 'vitest';
import { DIRECTIONS, lay } from '../support/diagram.js';
import { errorFrom, moves } from '../support/helpers.js';

// Masks spare a stone in the middle rows most of the rules. They must hide no effect and no refusal.

/** Lays a pattern through the `_`, in each direction, and plays there. */
function outcomesOf(pattern, rules, setup) {
  return DIRECTIONS.flatMap(([dx, dy]) =>
    [4, 9, 14].map((row) => {
      const pointsOf = (symbol) => lay(pattern, symbol, dx, dy, row);
      const game = Game.fromPosition(
        { stones: { white: pointsOf('O'), black: pointsOf('X') }, ...setup },
        rules,
      );
      const point = game.toPoint({ x: 9, y: row });
      return `${game.place(point).outcome?.reason ?? 'on'} ${game.place(point).stones('black').length}`;
    }),
  );
}

test.each([
  ['_OOOO', 'line 0'],
  ['O_OOO', 'line 0'],
  ['OO_OO', 'line 0'],
  ['_OOO.', 'on 0'],
  ['_XXO', 'on 0'],
  ['_XX.', 'on 2'],
  ['_XXO', 'captures 0', {}, { capturedStones: { white: 8 } }],
  ['_XXO', 'on 2', { captureLengths: [] }],
  ['_XXXO', 'on 0', { captureLengths: [2, 3] }],
  ['_OOO', 'line 0', { lineLength: 4 }],
  ['X_OX', 'captures 2', { selfCapture: 'poof' }, { capturedStones: { black: 8 } }],
])('%s gives %j', (pattern, expected, rules, setup) => {
  expect(new Set(outcomesOf(pattern, rules, setup))).toEqual(new Set([expected]));
});

test.each([
  ['occupied', () => moves('K10')],
  ['occupied', () => moves('K10 A1')],
  ['game-over', () => Game.create().resign(0)],
  ['too-close-to-center', () => Game.fromPosition({ stones: {}, opening: { ply: 2 } }, 'tournament')],
  ['floating', () => Game.create({ gravity: true, captureLengths: [] })],
  ['self-capture', () => moves('L10 J10 A1 M10', { selfCapture: 'forbidden' })],
  ['double-three', () => moves('H10 A1 J10 A3 K11 A5 K12 A7', { doubleThree: 'forbidden' })],
  [
    'not-a-bonus-point',
    () => Game.fromPosition({ stones: {}, bonus: true }, { powerStones: 1, bonusPoints: ['A1'] }),
  ],
])('a move that is %s is refused in the middle of the board', (code, build) => {
  const game = build();
  expect(errorFrom(() => game.place('K10')).code).toBe(code);
  expect(game.legalMoves()).not.toContain('K10');
});

test('a line far from the stone is seen', () => {
  const pending = { white: ['A2', 'B2', 'C2', 'D2', 'E2', 'B3'], black: ['B4'] };
  expect(Game.fromPosition({ stones: pending, turn: 'black' }, 'boat').place('K10').outcome.winner).toBe(
    'white',
  );
  const overline = { black: ['K9', 'L9', 'M9', 'N9', 'O9', 'P9', 'K8'], white: ['K7'] };
  expect(Game.fromPosition({ stones: overline }, { overline: 'ignored' }).place('K10').outcome.winner).toBe(
    'black',
  );
});
