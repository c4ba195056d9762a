import { Game } from 'pente-rules';
import { decodeGame, encodeGame, iterateRecords, readPosition, readRecords } from 'pente-rules/notation';
import { expect, test, vi } from 'vitest';
import { checksumOf } from '../../src/notation/link/link.js';
import { errorFrom, failure } from '../support/helpers.js';
import { refusalOf, SITE_PGN } from './samples.js';

test('a file over maxBytes is too large', () => {
  expect(errorFrom(() => readRecords(new Uint8Array(64 * 1024 * 1024 + 1))).code).toBe('too-large');
  expect(errorFrom(() => readRecords('K10 {é€😀}', { maxBytes: 14 })).code).toBe('too-large');
  expect(readRecords('K10 {é€😀}', { maxBytes: 15 })).toHaveLength(1);
});

test.each(['1. K10 L9\n1. K10', 'K10 L9 (M9)', '(;GM[101];B[K10](;W[L9])(;W[M9]))'])(
  'maxActions counts every action of %j, and onError does not hide it',
  (text) => {
    expect(readRecords(text, { maxActions: 3 })).toEqual(readRecords(text));
    expect(errorFrom(() => readRecords(text, { maxActions: 2, onError: () => {} })).code).toBe('too-large');
  },
);

test('iterateRecords reads no further than it is asked to, and can start again', () => {
  const records = iterateRecords(`${SITE_PGN}\r\n[Game "Go"]`);
  const [first] = records;
  const [again] = records;
  expect([first, again]).toEqual(readRecords(`${SITE_PGN}\r\n${SITE_PGN}`));
  expect(errorFrom(() => [...records]).code).toBe('invalid-record');
});

test('a position, a set-up and a save each have a limit', () => {
  expect(failure(() => readPosition('...\n'.repeat(40_000)))).toContain('too-large');
  expect(failure(() => Game.fromPosition({ stones: { white: Array(362).fill('A1') } }))).toContain(
    'at most 361',
  );
  expect(failure(() => Game.fromJSON({ format: 1, rules: {}, actions: Array(2_000_001) }))).toContain(
    'too-large',
  );
});

test('a save may hold a program’s own fields, but not a misspelt one', () => {
  const save = { format: 1, rules: {}, actions: [] };
  expect(Game.fromJSON({ ...save, id: 7 })).toEqual(Game.create());
  for (const name of ['Setup', 'set_up', 'start'])
    expect(failure(() => Game.fromJSON({ ...save, [name]: { stones: {} } }))).toContain(`not "${name}"`);
});

test('bytes that are not in their stated encoding are refused where they go wrong', () => {
  const bytes = (text) => Buffer.from(text, 'latin1');
  expect(refusalOf(bytes('\xEF\xBB\xBFK10\n{\xFF}'))[1]).toMatch(
    /^2:2 these bytes are not utf-8: .*encoding option/,
  );
  expect(refusalOf(bytes('(;GM[4]CA[gbk]C[\xBA\xDA])(;GM[4]CA[sjis])'))[1]).toContain('split the file');
  expect(failure(() => readRecords('K10', { encoding: 'no-such' }))).toContain('invalid-argument: encoding');
});

test('a link is limited by its length alone', () => {
  const empty = encodeGame(Game.create({ size: 3 })).slice(0, -4);
  const linkOf = (actions) => empty + 'A'.repeat(actions) + checksumOf(empty + 'A'.repeat(actions));
  expect(failure(() => decodeGame(linkOf(3_900_000)))).toContain('A3 is occupied');
  expect(failure(() => decodeGame(linkOf(4_000_000)))).toMatch(/^too-large/);
});

test('a runtime that decodes only UTF-8 reads that, and says what it lacks', () => {
  vi.stubGlobal(
    'TextDecoder',
    class extends TextDecoder {
      constructor(label, options) {
        if (label !== 'utf-8') throw new RangeError('unknown encoding');
        super(label, options);
      }
    },
  );
  for (const text of ['K10 {é}', '(;CA[utf-8]GM[101];B[K10]C[é])'])
    expect(readRecords(Buffer.from(text))).toEqual(readRecords(text));
  expect(refusalOf(Buffer.from('(;CA[ISO-8859-1]C[é])', 'latin1'))[1]).toContain(
    '1:19 this runtime cannot decode ISO-8859-1',
  );
  expect(refusalOf(Buffer.from('\uFEFFK10', 'utf16le'))[1]).toContain('cannot decode utf-16le');
});
