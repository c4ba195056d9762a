import { Game } from 'pente-rules';
import { expect, test } from 'vitest';
import { DIRECTIONS, lay, verdict } from '../support/diagram.js';

const BANNED = { doubleThree: 'forbidden' };

/** The row crosses a column that already holds an open two, so the stone makes one three there. */
function crossing(row, rules = BANNED, setup = {}) {
  const blank = row.replace(/\S/g, '.');
  const above = row.replace(/[^_ ]/g, '.').replace('_', setup.turn === 'black' ? 'X' : 'O');
  return verdict([blank, blank, above, above, row, blank, blank].join('\n'), rules, setup);
}

test.each([
  ['two open threes', '. . O O _ . .', 'double-three'],
  ['a split three counts', '. O O . _ . .', 'double-three'],
  ['so does one with room on one side only', 'X . O O _ . .', 'double-three'],
  ['one three is fine', '. . . O _ . .', 'ok'],
  ['a blocked three is not open', '. X O O _ . .', 'ok'],
  ['nor is one at the edge', 'O O _ . . . .', 'ok'],
  ['nor one with no room for an open four', 'X . O O _ . X', 'ok'],
  ['a four is not a three', '. O O O _ . .', 'ok'],
  ['nor is a split four', '. . O O _ . O .', 'ok'],
  ['nor on the other side', '. O . O O _ . .', 'ok'],
])('%s', (_, row, expected) => {
  expect(crossing(row)).toBe(expected);
});

test('the ban holds for both colors, and only when asked for', () => {
  expect(crossing('. . X X _ . .', BANNED, { turn: 'black' })).toBe('double-three');
  expect(crossing('. . O O _ . .', {})).toBe('ok');
});

test.each([
  ['captures', 'X', 'X', 'O', '.'],
  ['completes a line', 'O', 'O', 'O', 'O'],
  ['blocks a line', 'X', 'X', 'X', 'X'],
])('a double three that %s is allowed', (_, a, b, c, d) => {
  const diagram = `
    . . . . . . . . .
    . . . . . . . . .
    . . . . O . . . .
    . . . . O . . . .
    . . O O _ . . . .
    . . . . . ${a} . . .
    . . . . . . ${b} . .
    . . . . . . . ${c} .
    . . . . . . . . ${d}`;
  expect(verdict(diagram, BANNED)).toBe('ok');
});

test.each(DIRECTIONS)('threes count along %i, %i', (dx, dy) => {
  for (const pattern of ['_OO', '_.OO', 'O_O']) {
    const white = [...lay(pattern, 'O', dx, dy), ...lay(pattern, 'O', -dy, dx)];
    expect(Game.fromPosition({ stones: { white } }, BANNED).legalMoves()).not.toContain('K10');
  }
});
