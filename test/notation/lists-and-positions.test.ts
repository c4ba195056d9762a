import { deepEqual, equal } from 'node:assert/strict';
import { Game } from 'pente-rules';
import { readPosition, readRecords, replay, writeMoves, writePosition } from 'pente-rules/notation';
import { describe, expect, test } from 'vitest';
import { anyGame, failure, forAll, moves, timelineOf } from '../support/helpers.js';
import { outline, readOne } from './samples.js';

describe('move lists', () => {
  test.each([
    'K10,K11,K7,J13,',
    'K10 K11\nK7\r\nJ13',
    '1.K10 K11 2. K7 J13',
    '1.)K10,K11 2.)K7,J13',
    '1) k10 k11! 2) k7* j13?',
    'K10 * K11 ? K7 J13.',
    '0, U1, D3, L1U3',
    '1. 0 u1 2. d3 l1u3!',
  ])('%j', (text) => {
    expect(readRecords(text).map(replay)).toEqual([moves('K10 K11 K7 J13')]);
  });

  test('a list that could be either is points, unless the style says otherwise', () => {
    expect(outline(readOne('L1 R3 D3').root)).toBe('L1 R3 D3');
    expect(outline(readOne('L1 R3 D3', { style: 'relative' }).root)).toBe('J10 N10 K7');
    expect(outline(readOne('L1 R3 D3 0', { rules: { size: 9 } }).root)).toBe('D5 H5 E2 E5');
  });

  test('the center is not taken for a move number', () => {
    expect(outline(readOne('U1 L1 (0) 0.').root)).toBe('K11 (J10 K10 | K10)');
  });

  test('styles do not mix, and relative moves need a center', () => {
    expect(failure(() => readRecords('0 K10'))).toContain('column 3: "K10" is not a relative move');
    expect(failure(() => readRecords('0 L10'))).toContain('"L10" is not a relative move');
    expect(failure(() => readRecords('0', { style: 'points' }))).toContain('"0" is not a move');
    expect(failure(() => readRecords('0', { rules: { size: 8 } }))).toContain('a center of the 8×8 board');
    expect(failure(() => writeMoves(Game.create({ size: 8 }), { style: 'relative' }))).toContain(
      'needs a center',
    );
  });

  test('any game survives every style, however early it ends', () => {
    forAll(anyGame({ minPly: 1 }), 100, (final) => {
      const { rules } = final;
      const hasCenter = (rules.width * rules.height) % 2 === 1;
      const styles = ['points', 'renju', hasCenter && 'relative', rules.gravity && 'columns'].filter(Boolean);
      const starts = timelineOf(final)
        .slice(0, 5)
        .filter(({ isOver }) => !isOver);
      const endings = starts.flatMap((game) => [
        game.resign(game.seat),
        game.end({ winner: null, reason: 'agreement' }),
      ]);
      for (const game of [final, ...endings])
        for (const style of styles)
          deepEqual(replay(readOne(writeMoves(game, { style }), { rules, style })), game);
    });
  });
});

describe('positions', () => {
  test('every position survives its line and its diagram', () => {
    forAll(anyGame(), 80, (final) => {
      for (const game of timelineOf(final).filter((_, index) => index < 7 || index > final.ply - 3)) {
        const line = writePosition(game);
        equal(encodeURIComponent(line), line);
        deepEqual(readPosition(line, game.rules).toSetup(), game.toSetup());
        if (!game.isOver) equal(readPosition(String(game), game.rules).key, game.key);
      }
    });
  });

  test('the line', () => {
    const game = Game.create({ size: 3, powerStones: 2, bonusPoints: ['A1'] }).place('B2', { power: true });
    expect(writePosition(game)).toBe('3.1p1.3_w_pw1_x');
    expect(
      writePosition(moves('A1 B1 A3 C1 D1', { variant: 'swap2', opening: 'free', width: 4, height: 3 })),
    ).toBe('w3.4.w2w_b_cw2');
  });

  test('a pasted diagram may be untidy, and gives the board’s size', () => {
    const game = moves('A1 B1 A3 C1 D1', { size: 5 });
    expect(
      readPosition(
        `\uFEFF\r\n${String(game).toLowerCase().replaceAll('\n', ' \r\n\r\n\t').replaceAll(' ', '\u00A0')}`,
      ).key,
    ).toBe(game.key);
    expect(readPosition('O..\n.X.\n...').stones('black')).toEqual(['B2']);
    expect(readPosition(String(game.resign(0))).key).toBe(game.key);
  });

  test.each([
    ['3.3.3', 'a position must be a diagram, or a line'],
    ['3.03.3_w', 'a position must be'],
    ['3.3_w', 'the number of rows must be'],
    ['26.26.26_w', 'the number of columns must be'],
    ['3.4.3_w', 'row 2 has 4 points, but the top row has 3'],
    ['3.3.3_w_cw2w4', 'one for each color'],
    ['r2.3.3_w', 'not "red"'],
    ['3.3.3_w', 'the board is 3×3, but the rules option is for 19×19', { size: 19 }],
    ['...\n.Q.\n...', 'line 2: "q" is not one of . O X R B G Y *'],
    ['4 ...\n2 ...\n1 ...', 'line 1: row 4 stands where row 3 should'],
    ['...\n...\n...\nMood: grim', 'line 4: "mood: grim" is not a note'],
    [`...\n${'.'.repeat(300)}`, 'line 2: it is too long'],
  ])('%j is refused', (text, message, rules) => {
    expect(failure(() => readPosition(text, rules))).toMatch(/^invalid-position/);
    expect(failure(() => readPosition(text, rules))).toContain(message);
  });
});
