// A shortcut that is lost changes no answer, only the work. So each problem here has a ceiling on the positions
// that it may take, about a quarter above what it needs. `edges.test.ts` looks for shortcuts that are taken wrongly.
import { findWin, solve, think } from 'pente-rules/engine';
import { expect, test } from 'vitest';
import { moves } from '../support/helpers.js';
import { checkAgainstEveryMove, position } from './problems.js';

const SIXES = { variant: 'freestyle', lineLength: 6, size: 9 };
const RENJU = { variant: 'renju', opening: 'free' };
const POWER = { size: 9, powerStones: 1, bonusPoints: ['F2', 'H8'] };
const whiteToMove = (white, black, rules) => position(white, black, { turn: 'white' }, rules);

test.each([
  ['no win in one', 'K10 L10 M10', '', {}, 1, 'none', 1],
  ['no four to make', 'K10 L10', 'A1', {}, 2, 'none', 1],
  ['a lone pair', 'K10 L10', 'A1', {}, 3, 'none', 65],
  ['a four to answer', 'K10 L10', 'A1 A2 A3 A4', {}, 4, 'none', 26],
  ['two open threes', 'H10 J10 K12 K13', '', {}, 3, 'win', 640],
  ['a block that could be captured', 'F10 G10 H10 K12', 'E10 K11 A1 A3', {}, 3, 'none', 115],
  ['a quiet board with poofs', 'C3', 'A1', { selfCapture: 'poof' }, 2, 'none', 1],
  ['a quiet board with exact fives', 'C3', 'A1', { overline: 'ignored' }, 2, 'none', 1],
  ['a line that might be broken', 'J10 K10 L10', 'H11 G12', { breakableLines: true }, 2, 'win', 10_000],
  ['two threes in Renju', 'E8 F8 H9 H10', 'D7', RENJU, 3, 'win', 680],
  ['one stone, with lines of six', 'B2', '', SIXES, 2, 'none', 200],
  ['a quiet start, with lines of six', 'B4 C4 D4 E5 E6 E7', '', SIXES, 3, 'win', 27_000],
  ['a pair, with a power stone in hand', 'B2 C2', '', POWER, 2, 'none', 1060],
])('solve settles %s within its ceiling', (_, white, black, rules, maxMoves, status, maxNodes) => {
  expect(solve(whiteToMove(white, black, rules), { maxMoves, maxNodes }).status).toBe(status);
});

test.each([
  ['an open three', 'K10 L10 M10', '', {}, 9],
  ['two open threes', 'H10 J10 K12 K13', '', {}, 155],
  ['a long win with captures', 'F10 G10 H10 K12', 'E10 K11 A1 A3', {}, 14_000],
  ['a line that might be broken', 'J10 K10 L10', 'H11 G12', { breakableLines: true }, 24],
  ['two threes in Renju', 'E8 F8 H9 H10', 'D7', RENJU, 120],
  ['a quiet start, with lines of six', 'B4 C4 D4 E5 E6 E7', '', SIXES, 7800],
])('findWin proves %s within its ceiling', (_, white, black, rules, maxNodes) => {
  expect(findWin(whiteToMove(white, black, rules), { maxNodes })).not.toBeNull();
});

test.each([
  ['standard', 6300],
  ['keryo', 8600],
  ['pente-plus', 13_000],
  ['freestyle', 8400],
  ['renju', 8800],
])('in %s, think looks six moves ahead from three openings within %i positions', (variant, ceiling) => {
  const counts = ['H8 J7 L8 K5', 'H8 G9 H11 F7 K9', 'H8 K10 G6 J9 E7 L9'].map((opening) => {
    const nodesByDepth = [];
    const onProgress = ({ depth, nodes }) => (nodesByDepth[depth] ??= nodes);
    think(moves(opening, { variant, opening: 'free' }), { maxNodes: ceiling, onProgress });
    return nodesByDepth[6] ?? Infinity;
  });
  expect(counts.reduce((sum, count) => sum + count)).toBeLessThan(ceiling);
});

test.each([
  ['a poof could trim an overline', 'C3', 'A1', { selfCapture: 'poof', overline: 'ignored' }],
  ['an overline stands', 'C3', 'A1 B1 C1 D1 E1 F1', { overline: 'ignored' }],
  ['the defender threatens to win', 'C3', 'A1 B1 C1 D1', { selfCapture: 'poof' }],
  ['a five only seems to win', 'A3 B3 C3 D3 B4 D4', 'B5 D5', { breakableLines: true }],
])('no shortcut changes the answer where %s', (_, white, black, rules) => {
  const game = whiteToMove(white, black, { ...rules, width: 8, height: 7 });
  expect(checkAgainstEveryMove(game, 2)).toBe(solve(game, { maxMoves: 2 }).moves ?? 0);
});
