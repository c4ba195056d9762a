// Another program's parser reads what we write, and the rules of FF[4] are checked on what it found.
import { deepEqual, equal, ok } from 'node:assert/strict';
import sabaki from '@sabaki/sgf';
import fc from 'fast-check';
import {
  annotate,
  annotationsAt,
  mergeRecords,
  promote,
  readRecords,
  walk,
  writePgn,
  writeSgf,
} from 'pente-rules/notation';
import { expect, test } from 'vitest';
import { errorFrom, forAll, propertyTest } from '../support/helpers.js';
import { readOne } from './samples.js';

const hasNoRepeat = (items) => new Set(items).size === items.length;
const pointsIn = (values = []) =>
  values.flatMap((value) => sabaki.parseCompressedVertices(value).map(String));

function checkNode({ data, children }, isRoot) {
  const has = (names) => names.filter((name) => name in data);
  const text = JSON.stringify(data);
  for (const name of has(['N', 'C', 'TE', 'BM', 'IT', 'DO', 'PL', 'GB', 'GW', 'V', 'PB', 'RE']))
    equal(data[name].length, 1, text);
  for (const name of has(['N', 'LB', 'PB'])) ok(!data[name].join().includes('\n'), text);
  ok(has(['TE', 'BM', 'IT', 'DO']).length <= (isRoot ? 0 : 1), text);
  ok(has(['GB', 'GW']).length <= 1, text);
  ok(isRoot || has(['PL', 'RE', 'PB']).length === 0, text);
  ok(hasNoRepeat(['CR', 'SQ', 'TR', 'MA'].flatMap((name) => pointsIn(data[name]))), text);
  ok(hasNoRepeat((data.LB ?? []).map((label) => label.slice(0, 2))), text);
  const arrows = data.AR ?? [];
  ok(hasNoRepeat(arrows) && arrows.every((arrow) => arrow.slice(0, 2) !== arrow.slice(3)), text);
  for (const child of children) checkNode(child, false);
}

// prettier-ignore
const property = fc.constantFrom(
  'N[a]', 'N[b]', 'N[c\nd]', 'TR[aa]', 'TR[aa:bb]', 'SQ[aa]', 'CR[ab][ab]', 'MA[bb]', 'LB[aa:x]', 'LB[aa:y\nz]', 'LB[bb:1:2]',
  'AR[aa:aa]', 'AR[aa:cc]', 'TE[1]', 'TE[2]', 'BM[1]', 'IT[]', 'GB[1]', 'GW[2]', 'V[1]', 'V[2]', 'C[note]', 'PB[one\ntwo]',
);
const notes = fc.array(property, { maxLength: 4 }).map((list) => list.join(''));
const file = fc
  .tuple(notes, notes, notes, notes, fc.constantFrom('', 'PL[W]', 'RE[B+R]'))
  .map(([root, a, b, c, late]) => `(;GM[4]SZ[15]${root};B[hh]${a}${late};${b}(;W[ii]${c})(;C[or];W[gg]))`);
const point = fc.constantFrom('A15', 'B14');
const changes = fc.record(
  {
    glyph: fc.constantFrom('!', '?!', null),
    marks: fc.array(fc.record({ point, shape: fc.constantFrom('circle', 'square') }), { maxLength: 3 }),
    arrows: fc.array(fc.record({ from: point, to: point }), { maxLength: 3 }),
  },
  { requiredKeys: [] },
);

const asSet = (items = []) => [...new Set(items.map((item) => JSON.stringify(item)))].sort();
const notesOf = (record) =>
  [{ path: [], node: {} }, ...walk(record)].map(({ path, node }) => {
    const { comment, glyph, marks, arrows } = annotationsAt(record, path);
    return { comment, glyph, marks: asSet(marks), arrows: asSet(arrows), names: asSet(node.properties?.N) };
  });

propertyTest('edited and merged records are written as legal FF[4], and lose no note', () => {
  const files = fc.array(file, { minLength: 1, maxLength: 3 });
  forAll(fc.tuple(files, fc.constantFrom([], [0], [0, 1]), changes), 400, ([texts, path, change]) => {
    const merged = mergeRecords(texts.map((text) => readOne(text)));
    const { record } = promote(annotate(merged, path, change), path);
    for (const dialect of [undefined, 'pentedb']) {
      const text = writeSgf(record, { dialect });
      checkNode(sabaki.parse(text)[0], true);
      deepEqual(notesOf(readOne(text)), notesOf(record));
    }
  });
});

const passed = (text, ...writers) => writers.reduce((input, write) => write(readRecords(input)), text);
const gomoku = (properties, move = '') => `(;GM[4]SZ[15]${properties};B[hh]${move})`;

test.each([
  ['two verdicts', '1. K10 $1 $5 L9', 'K10! $5 L9'],
  ['one verdict twice', '1. K10! $1 $14 $14 L9', 'K10! $14 L9'],
  ["two of SGF's verdicts", '(;GM[101];B[K10]TE[1]IT[];W[L9])', 'K10! $5 L9'],
  [
    'comments on both sides of a move',
    '1. K10 L9 ({Safer is} 1... J9 {by far})',
    '({Safer is} 1... J9 {by far})',
  ],
  ['a node that opens a variation', '(;GM[101];B[K10](;W[L9])(;C[Safer is];W[J9]))', '({Safer is} 1... J9)'],
  ['whole minutes', gomoku('TM[600]'), '[TimeControl "10"]'],
  ['odd seconds', gomoku('TM[90]'), '[TM "90"]'],
  ["PenteDB's minutes", '(;GM[101]TM[20];B[K10])', '[TimeControl "20"]'],
])('%s come through SGF and PGN', (_, text, wanted) => {
  expect(passed(text, writePgn)).toContain(wanted);
  expect(passed(text, writeSgf, writePgn, writePgn)).toContain(wanted);
});

test.each(['TM[600]', 'TM[90]', 'TM[0.5]', 'TR[aa:bb]'])('%s comes back from PGN as it was', (property) => {
  expect(passed(gomoku(property), writePgn, writeSgf)).toContain(property);
});

test('a time in minutes is written in seconds, or not as TM', () => {
  const timed = (time) => passed(`[PenteRules "gomoku"]\n[TimeControl "${time}"]\n\n1. H8`, writeSgf);
  expect(timed('10')).toContain('TM[600]');
  expect(timed('10+5')).not.toContain('TM[');
});

test('a comment stays before its move when its line is promoted and put back', () => {
  const promoted = promote(readOne('1. K10 L9 ({Safer is} 1... J9)'), [0, 1]).record;
  const reread = readOne(writePgn(promoted));
  expect(annotationsAt(reread, [0, 0]).comment).toBe('Safer is');
  expect(writePgn(promote(reread, [0, 1]).record)).toContain('({Safer is} 1... J9)');
});

test('a new verdict replaces both of the old ones', () => {
  expect(writePgn(annotate(readOne('1. K10 $1 $5 $14'), [0], { glyph: null }))).toContain('1. K10 $14 ?');
});

test('a line end in a label or a name is a space, and a colon in a label is escaped', () => {
  const record = readOne(gomoku('PB[Ann\nLee]LB[aa:x\ny]', 'LB[bb:1\r\n2:3]'));
  expect(record.tags['Player 2 Name']).toBe('Ann Lee');
  expect(annotationsAt(record, []).marks).toEqual([{ point: 'A15', label: 'x y' }]);
  expect(writeSgf(record)).toContain('LB[bb:1 2\\:3]');
});

test.each(['QPR[hh,ih,gf]', 'QSLW[hh]'])('%s is refused by name, wherever it stands', (property) => {
  for (const text of [gomoku(property), gomoku(`;${property}`), gomoku('', property)])
    expect(errorFrom(() => readRecords(text)).message).toContain(property.split('[')[0]);
});

test.each([
  ['CP932', '\x95\x5c', '表'],
  ['cp936', '\xba\xda', '黑'],
  ['CP949', '\xc8\xe6', '흑'],
  ['CP950', '\xb6\xc2', '黑'],
  ['CP1251', '\xdf', 'Я'],
])('the code page %s is known', (label, bytes, text) => {
  const commentOf = (sgf, options) => readOne(Buffer.from(sgf, 'latin1'), options).root.comment;
  expect(commentOf(gomoku(`CA[${label}]C[${bytes}]`))).toBe(text);
  expect(commentOf(gomoku(`C[${bytes}]`), { encoding: label })).toBe(text);
});

test('a line that starts with % is ignored, whatever it holds', () => {
  const lines = ['[Game "Keryo-Pente"]', '[Event "Final"]', '', '1. K10 {50%', '% of games}', 'L9 ?', ''];
  const clean = readRecords(lines.join('\n'));
  expect(clean[0].root.children[0].comment).toBe('50%\n% of games');
  for (const note of ['%', '% 1. M7 M8', '%[Event "Other"]', '% (;B[aa]) {'])
    for (const at of [0, 1, 2, 3, 5, 6])
      expect(readRecords(lines.toSpliced(at, 0, note).join('\n'))).toEqual(clean);
});
