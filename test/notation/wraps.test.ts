import { deepEqual, equal, match } from 'node:assert/strict';
import fc from 'fast-check';
import { readRecords, replay, writeMoves } from 'pente-rules/notation';
import { gameArbitrary } from 'pente-rules/testing';
import { expect, test } from 'vitest';
import { errorFrom, forAll, propertyTest } from '../support/helpers.js';
import { outline } from './samples.js';

const read = (text, options) => readRecords(text, options).map(({ root }) => outline(root));
const WON = 'K10, A1, L10, A3, M10, A5, N10, A7, O10';
const WON_ELSEWHERE = 'K9, A1, L9, A3, M9, A5, N9, A7, O9';
const GRAVITY = { rules: 'four-in-a-row' };

test.each([
  ['an unfinished list', 'K10, L9, N10, M7\nN9, O8, N11, N12\nN8, N7'],
  ['a comma after the last move only', 'K10,L9\nN10,M7,'],
  ['a comment at the end of a line', 'K10, L9 {first}\nN10, M7'],
  ['a result after the last line', 'K10, L9\nN10, M7 1-0'],
  ['a first stone that is captured and played again', 'K10, J10, L10, M10\nK10, A1'],
  ['columns that start alike', '4453\n4412', GRAVITY],
  ['lines with spaces that start alike', 'K10 L9 N10\nK10 M7'],
  ['lines that end in commas and start alike', 'K10,L9,N10,\nK10,M7,'],
])('%s may be one game or several', (_, text, options) => {
  const { code, line, message } = errorFrom(() => readRecords(text, options));
  expect({ code, line }).toEqual({ code: 'invalid-record', line: 2 });
  expect(message).toMatch(/oneGamePerLine.*one line that starts with "1\."/);
  expect(read(text, { ...options, oneGamePerLine: false })).toHaveLength(1);
  expect(read(text, { ...options, oneGamePerLine: true })).toHaveLength(text.split('\n').length);
});

test.each([
  ['games that start alike', 'K10, L9, N10\n\nk10, M7\nK10', 3],
  ['finished games', `${WON}\n${WON_ELSEWHERE}\nB2, C3`, 3],
  ['games with results', 'K10, L9 1-0\nA1, B2 0-1', 2],
  ['what the refusal advises', '1. K10, L9, N10\n1. A1, B2', 2],
  ['a wrapped win', WON.replace('A3, ', 'A3\n'), 1],
  ['a wrapped win, and then a numbered list', `${WON.replace('A3, ', 'A3\n')}\n1. K10 L9`, 2],
  ['a numbered list', '1. K10, L9, 2. N10\nM7', 1],
  ['a comma at the end of some line', 'K10, L9,\nN10, M7\nN9', 1],
  ['a wrapped win in columns', '4141\n414', 1, GRAVITY],
  ['a wrapped win in relative moves', '0, D3, R1, D5\nR2, D7, R3, L1U3\nR4', 1],
])('%s: no option is needed', (_, text, count, options) => {
  expect(readRecords(text, options).map(replay)).toHaveLength(count);
});

test('a broken line among games costs only itself', () => {
  const lines = [];
  const onError = ({ line }) => lines.push(line);
  expect(read('K10, L9\nK10, I9\nK10, M7', { onError })).toEqual(['K10 L9', 'K10 M7']);
  expect(lines).toEqual([2]);
});

propertyTest('a wrapped game is never split, and is refused only if it is unfinished', () => {
  const games = fc.boolean().chain((finished) => gameArbitrary({ rules: { size: 7 }, minPly: 4, finished }));
  forAll(fc.tuple(games, fc.integer({ min: 2, max: 9 })), 200, ([game, width]) => {
    const words = writeMoves(game).split(', ');
    const text = words.map((word, at) => (at === 0 ? '' : at % width === 0 ? '\n' : ', ') + word).join('');
    const histories = (options) =>
      readRecords(text, { rules: game.rules, ...options }).map((record) => replay(record).history);
    deepEqual(histories({ oneGamePerLine: false }), [game.history]);

    const errors = [];
    const found = histories({ onError: (error) => errors.push(error) });
    deepEqual(found, errors.length > 0 ? [] : [game.history]);
    if (game.isOver) equal(errors.length, 0);
    for (const { message } of errors) match(message, /oneGamePerLine/);
  });
});
