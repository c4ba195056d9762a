import { Game } from 'pente-rules';
import { describe, expect, test } from 'vitest';
import { picture, play, tidy } from '../support/diagram.js';

/** Plays a one-row diagram between two blank rows, and returns that row afterwards. */
function afterRow(row, rules) {
  const blank = row.replace(/\S/g, '.');
  return picture(play([blank, row, blank].join('\n'), rules)).split('\n')[1];
}

describe('standard Pente', () => {
  test.each([
    ['a flanked pair is captured', 'O X X _', 'O . . O'],
    ['one flanked stone is not', 'O X _ .', 'O X O .'],
    ['nor are three', 'O X X X _', 'O X X X O'],
    ['nor two with a gap', 'O X . X _', 'O X . X O'],
    ['an edge never flanks', 'X X _ .', 'X X O .'],
    ['moving in between two stones is safe', 'X O _ X', 'X O O X'],
    ['one stone captures both ways', 'O X X _ X X O', 'O . . O . . O'],
  ])('%s', (_, before, after) => {
    expect(afterRow(before)).toBe(after);
  });

  test('one stone captures in all eight directions', () => {
    const game = play(`
      O . . O . . O
      . X . X . X .
      . . X X X . .
      O X X _ X X O
      . . X X X . .
      . X . X . X .
      O . . O . . O`);
    expect(game.stones('black')).toEqual([]);
    expect(game.stonesCapturedBy('white')).toBe(16);
    expect(
      game.events.filter(({ type }) => type === 'captured').map(({ totalStones }) => totalStones),
    ).toEqual([2, 4, 6, 8, 10, 12, 14, 16]);
  });

  test.each([
    ['top left', '_ X X O\nX X . .\nX . X .\nO . . O'],
    ['top right', 'O X X _\n. . X X\n. X . X\nO . . O'],
    ['bottom left', 'O . . O\nX . X .\nX X . .\n_ X X O'],
    ['bottom right', 'O . . O\n. X . X\n. . X X\nO X X _'],
  ])('the %s corner captures along both edges and the diagonal', (_, diagram) => {
    expect(play(diagram).stonesCapturedBy('white')).toBe(6);
  });

  test.each([19, 25])('nothing wraps round an edge of a board of %i', (size) => {
    const stones = {
      white: [{ x: size - 2, y: 8 }],
      black: [
        { x: size - 1, y: 8 },
        { x: 0, y: 9 },
      ],
    };
    expect(Game.fromPosition({ stones }, { size }).place({ x: 1, y: 9 }).stonesCapturedBy('white')).toBe(0);
  });

  test('a pair that moved in safely stays, and an emptied point can be played again', () => {
    const game = play(`
      X O _ X
      . . . .
      O X X .`)
      .place('A2')
      .place('D1')
      .place('B1');
    expect(picture(game)).toBe(
      tidy(`
      X O O X
      X . . .
      O X . O`),
    );
  });
});

test.each([
  ['Keryo takes pairs', 'O X X _', 'keryo', 'O . . O'],
  ['Keryo takes triples', 'O X X X _', 'keryo', 'O . . . O'],
  ['Keryo leaves four', 'O X X X X _', 'keryo', 'O X X X X O'],
  ['Keryo leaves a gap', 'O . X X _', 'keryo', 'O . X X O'],
  ['no captures', 'O X X _', { captureLengths: [] }, 'O X X O'],
  ['a mixed pair', 'O X R _', { players: 3 }, 'O . . O'],
  ['both flanks are the mover’s', 'R X X _', { players: 3 }, 'R X X O'],
  ['no mixed pairs', 'O X R _ R R O', { players: 3, mixedCaptures: false }, 'O X R O . . O'],
])('%s', (_, before, rules, after) => {
  expect(afterRow(before, rules)).toBe(after);
});
