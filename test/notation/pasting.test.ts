import { deepEqual, equal } from 'node:assert/strict';
import fc from 'fast-check';
import { readRecords, toRecord, writePgn, writeSgf } from 'pente-rules/notation';
import { gameArbitrary } from 'pente-rules/testing';
import { expect, test } from 'vitest';
import { errorFrom, forAll, propertyTest } from '../support/helpers.js';

const numbered = (game) =>
  game.history.map(({ point }, ply) => (ply % 2 === 0 ? `${ply / 2 + 1}. ${point}` : point)).join(' ');

const gameOf = (rules) => gameArbitrary({ rules, minPly: 2, maxPly: 9, finished: false });
const taggedGame = fc
  .tuple(gameOf(fc.constantFrom('keryo', 'swap2', 'renju', 'standard')), fc.constantFrom(writePgn, writeSgf))
  .map(([game, write]) => write(toRecord(game, { Event: 'Club night' })).replaceAll('\r', ''));
const list = gameOf('standard').map(numbered);

const prefixed = (margin) => (text) => text.trimEnd().replace(/^/gm, margin);
const WRAPPERS = [
  (text) => text,
  (text) => `Here it is: ${text}`,
  (text) => `Club final\n\n${text}`,
  (text) => `From: a club\nSubject: games\n\n${text}\n-- \nRegards`,
  (text) => `[quote="first"]${text}[/quote]`,
  (text) => `\`\`\`\n${text}\n\`\`\``,
  (text) => `\u200B${text.replaceAll(' ', '\u00A0')}`,
  (text) => `"${text.trim()}"`,
  (text) => text.replaceAll('\n', ' '),
  (text) => text.replace(/^\[(?=Game)/, ''),
  prefixed('> '),
  prefixed('\t'),
  prefixed('| '),
];
const JOINERS = ['\n\n', '\n', '\r\n\r\n', ' ', '\n---\n', '\nAnd the second game:\n', '\n\nGame 2: '];

const pasted = (text) =>
  fc.array(
    fc.record({
      clean: text,
      wrappers: fc.array(fc.constantFrom(...WRAPPERS), { maxLength: 2 }),
      joiner: fc.constantFrom(...JOINERS),
    }),
    { minLength: 1, maxLength: 3 },
  );

propertyTest('records that are wrapped and joined untidily give the same games, or are refused', () => {
  let read = 0;
  forAll(fc.oneof(pasted(taggedGame), pasted(list), pasted(fc.oneof(taggedGame, list))), 900, (parts) => {
    const text = parts
      .map(
        ({ clean, wrappers, joiner }, index) =>
          (index > 0 ? joiner : '') + wrappers.reduce((inner, wrap) => wrap(inner), clean),
      )
      .join('');
    const errors = [];
    const records = readRecords(text, { onError: (error) => errors.push(error) });
    if (errors.length > 0) return equal(errorFrom(() => readRecords(text)).code, 'invalid-record');
    deepEqual(
      records,
      parts.flatMap(({ clean }) => readRecords(clean)),
      JSON.stringify(text),
    );
    read++;
  });
  expect(read).toBeGreaterThan(350);
});

test.each([
  ['two depths', '> > [Game "Keryo-Pente"]\n> [Event "Final"]\n> \n> 1. K10 L9'],
  ['two quotations', '> [Game "Keryo-Pente"]\nWhich round?\n> [Event "Final"]\n> \n> 1. K10 L9'],
])('tags that are split between %s are refused, not read as two games', (_, text) => {
  expect(errorFrom(() => readRecords(text)).message).toContain('these tags may belong with those above');
});

test('a tag does not swallow the rest of a line of tags', () => {
  const text = '[Event "First"] | [Rated "Y"] | 1. K10 S9 ? [Game "Pente"]\n\n1. K10 R3 ?';
  expect(errorFrom(() => readRecords(text)).message).toContain('there is text between the tags');
});

propertyTest('a numbered list that has lost any move but those of its last round is refused', () => {
  forAll(
    fc.tuple(gameArbitrary({ minPly: 7, maxPly: 16, finished: false }), fc.nat()),
    100,
    ([game, pick]) => {
      const words = numbered(game).split(' ');
      const lastRound = words.findLastIndex((word) => word.endsWith('.'));
      const moves = words.flatMap((word, index) => (word.endsWith('.') || index > lastRound ? [] : [index]));
      const text = words.toSpliced(moves[pick % moves.length], 1).join(' ');
      equal(errorFrom(() => readRecords(text), text).code, 'invalid-record');
      equal(readRecords(words.join(' ')).length, 1);
    },
  );
});
