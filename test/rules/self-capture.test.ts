import { expect, test } from 'vitest';
import { picture, play, tidy, verdict } from '../support/diagram.js';

test('a poof does not hide a capture that one of its stones is a flank of', () => {
  const game = play(
    `
    . X . . .
    . _ X X O
    . O . . .
    . X . . .`,
    'poof',
  );
  expect(picture(game)).toBe(
    tidy(`
    . X . . .
    . . . . O
    . . . . .
    . X . . .`),
  );
  expect(game.events.slice(1, 3)).toEqual([
    {
      type: 'captured',
      by: 'white',
      stones: [
        { point: 'C3', stone: 'black' },
        { point: 'D3', stone: 'black' },
      ],
      flanks: ['B3', 'E3'],
      totalStones: 2,
    },
    {
      type: 'poofed',
      by: 'black',
      stones: [
        { point: 'B3', stone: 'white' },
        { point: 'B2', stone: 'white' },
      ],
      totalStones: 2,
    },
  ]);
});

test('a capture does not hide a poof that one of its stones is a flank of', () => {
  const game = play(
    `
    . . . . . .
    X O _ X X O
    . . . . . .`,
    'poof',
  );
  expect([game.stonesCapturedBy('white'), game.stonesCapturedBy('black')]).toEqual([2, 2]);
});

test('a stone in two poofed runs counts once', () => {
  const game = play(
    `
    . X . .
    X _ O X
    . O . .
    . X . .`,
    'poof',
  );
  expect(game.stones('white')).toEqual([]);
  expect(game.stonesCapturedBy('black')).toBe(3);
});

test.each([
  ['X _ X . .', 'poof', 0],
  ['O _ X . .', 'poof', 0],
  ['X O _ . X', 'poof', 0],
  ['X O _ O X', 'poof', 0],
  ['X O _ O X', 'o-pente', 3],
])('%s under %s poofs %i', (row, rules, lost) => {
  expect(play(`. . . . .\n${row}\n. . . . .`, rules).stonesCapturedBy('black')).toBe(lost);
});

test('a poof spoils the five that it is part of', () => {
  expect(
    play(
      `
    . . . . X
    O O O O _
    . . . . O
    . . . . X`,
      'poof',
    ).outcome,
  ).toBeNull();
});

test('a forbidden self-capture is illegal, even if it would capture and win', () => {
  const diagram = `
    . . . . X . . .
    O O O O _ X X O
    . . . . O . . .
    . . . . X . . .`;
  expect(verdict(diagram, { selfCapture: 'forbidden' })).toBe('self-capture');
  expect(verdict(diagram)).toBe('ok');
});
