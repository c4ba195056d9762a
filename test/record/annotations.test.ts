import { Game } from 'pente-rules';
import {
  annotate,
  annotationsAt,
  mergeRecords,
  nodeAt,
  readRecords,
  toRecord,
  writePgn,
  writeSgf,
} from 'pente-rules/notation';
import { expect, test } from 'vitest';
import { outline, readOne } from '../notation/samples.js';
import { deepFreeze, errorFrom, failure, moves } from '../support/helpers.js';

test.each([
  ['TE[1]', '!'],
  ['TE[2]', '!!'],
  ['TE[]', '!'],
  ['BM[1]', '?'],
  ['BM[ 2]', '??'],
  ['IT[]', '!?'],
  ['DO[]', '?!'],
])('%s is the glyph %s', (property, glyph) => {
  expect(annotationsAt(readOne(`(;GM[4];B[hh]${property})`), [0])).toStrictEqual({ glyph });
});

test('a glyph property with no value at all is still its first glyph', () => {
  const record = toRecord(moves('K10'));
  record.root.children[0].properties = { BM: [] };
  expect(annotationsAt(record, [0])).toEqual({ glyph: '?' });
});

test.each([
  ['!', { TE: ['1'] }],
  ['?', { BM: ['1'] }],
  ['!?', { IT: [''] }],
  ['?!', { DO: [''] }],
  [null, undefined],
])('the glyph %s is stored as %j, in place of any other', (glyph, properties) => {
  const record = readOne('(;GM[4];B[hh]TE[2]BM[2]IT[]DO[])');
  expect(nodeAt(annotate(record, [0], { glyph }), [0]).properties).toEqual(properties);
});

test('an area is a rectangle between two points of the board, and a label needs its colon', () => {
  const marked = (property) =>
    (annotationsAt(readOne(`(;GM[4];B[hh]${property})`), [0]).marks ?? []).map(({ point }) => point);
  expect(['CR[cc:bb]', 'CR[ bb ]', 'CR[bb:zz]', 'CR[bbb]', 'LB[bbb]'].map(marked)).toEqual([
    ['B14', 'C14', 'B13', 'C13'],
    ['B14'],
    [],
    [],
    [],
  ]);
  const labeled = annotate(toRecord(moves('K10')), [0], { marks: [{ point: 'B19', label: 'x' }] });
  expect(nodeAt(labeled, [0]).properties).toEqual({ LB: ['ba:x'] });
});

test('marks are read from SGF, and a value that is no point is left alone', () => {
  const record = readOne(
    '(;GM[4]CR[aa][bb]C[start];B[hh]SQ[aa:ab]MA[zz][aa:bb:cc]LB[cc:a:b][dd]N[name]TR[H8])',
  );
  expect(annotationsAt(record, [])).toEqual({
    comment: 'start',
    marks: [
      { point: 'A15', shape: 'circle' },
      { point: 'B14', shape: 'circle' },
    ],
  });
  expect(annotationsAt(record, [0]).marks).toEqual([
    { point: 'A15', shape: 'square' },
    { point: 'A14', shape: 'square' },
    { point: 'C13', label: 'a:b' },
    { point: 'H8', shape: 'triangle' },
  ]);
  expect(
    nodeAt(annotate(record, [0], { marks: [{ point: 'b15', shape: 'cross' }] }), [0]).properties,
  ).toEqual({ N: ['name'], MA: ['ba'] });
});

test('only the named annotations change, and clearing them all leaves no trace', () => {
  const record = deepFreeze(toRecord(moves('K10'), { Event: 'Final' }));
  const notes = {
    comment: 'why',
    glyph: '?!',
    marks: [
      { point: 'A1', label: 'x' },
      { point: 'A2', label: 'y' },
    ],
  };
  for (const path of [[], [0]]) {
    const noted = annotate(record, path, notes);
    expect(annotationsAt(annotate(noted, path, { glyph: '!' }), path)).toEqual({ ...notes, glyph: '!' });
    expect(annotationsAt(annotate(noted, path, { comment: 'so' }), path)).toEqual({
      ...notes,
      comment: 'so',
    });
    expect(annotate(noted, path, { comment: null, glyph: null, marks: null })).toStrictEqual(record);
  }
});

test.each([
  [{ note: 'x' }, 'invalid-argument: a field of the changes must be'],
  [{ comment: 1 }, 'invalid-argument: a comment must be'],
  [{ glyph: '!!!' }, 'invalid-argument: glyph must be'],
  [{ marks: 'A1' }, 'invalid-argument: marks must be'],
  [{ marks: [{ point: 'A1' }] }, "invalid-argument: a mark's shape must be"],
  [
    { marks: [{ point: 'A1', shape: 'circle', label: 'x' }] },
    'invalid-argument: a mark has a shape or a label',
  ],
  [{ marks: [{ point: 'A1', label: 'two\nlines' }] }, "invalid-argument: a mark's label must be"],
  [{ marks: [{ point: 'A1', label: 1 }] }, "invalid-argument: a mark's label must be one line of text"],
  [{ marks: ['A1'] }, 'invalid-argument: a mark must be'],
  [{ marks: [{ point: 'Z1', shape: 'circle' }] }, 'off-board'],
])('%j is refused', (changes, message) => {
  expect(failure(() => annotate(toRecord(Game.create()), [], changes))).toContain(message);
});

test('a merge has common moves once, joins what is said of them, and keeps what all agree on', () => {
  const records = deepFreeze(
    readRecords(`
      (;GM[101]EV[Cup]RO[1]RE[W]TR[aa];B[K10]C[one]TE[1]CR[aa]N[first];W[L9]C[same];B[N10])
      (;GM[101]EV[Cup]RO[2]RE[B]TR[bb]C[start];B[K10]C[two]BM[1]CR[aa][bb]N[second];W[J9])
      (;GM[101]EV[Cup]RO[1]RE[W];B[K10];W[L9]C[same];B[G10])`),
  );
  const merged = mergeRecords(records);
  expect(outline(merged.root)).toBe('K10 {one\ntwo} (L9 {same} (N10 | G10) | J9)');
  expect(nodeAt(merged, [0]).properties).toEqual({ TE: ['1'], CR: ['aa', 'bb'], N: ['first', 'second'] });
  expect(nodeAt(merged, [0, 0])).not.toHaveProperty('properties');
  expect(nodeAt(merged, [0, 1])).toBe(nodeAt(records[1], [0, 0]));
  expect([merged.tags, merged.result, merged.root.comment]).toEqual([
    { Game: 'Pente', Event: 'Cup', TR: 'aa\nbb' },
    'unknown',
    'start',
  ]);
  expect(mergeRecords([records[0], records[2]]).result).toBe('white');
  expect(mergeRecords([records[0]])).toStrictEqual(records[0]);
});

test('a merge needs one set of rules, one set-up, and trees that end', () => {
  const puzzle = toRecord(Game.fromPosition({ stones: { white: ['A1'] } }));
  expect(mergeRecords([puzzle, puzzle]).setup).toEqual(puzzle.setup);
  expect(failure(() => mergeRecords([]))).toContain('invalid-argument: there are no records');
  expect(failure(() => mergeRecords([puzzle, toRecord(Game.create())]))).toContain(
    'records[1] has another set-up',
  );
  expect(failure(() => mergeRecords([puzzle, toRecord(Game.create('keryo'))]))).toContain(
    'records[1] has other rules',
  );
  const looped = toRecord(moves('A1 B1'));
  looped.root.children[0].children = looped.root.children;
  expect(errorFrom(() => mergeRecords([looped, looped])).message).toContain('its own descendant');
});

test('merging a game in again changes nothing', () => {
  const [first, second] = readRecords('1. K10 {one\n\nmore}\n1. K10 {two}');
  const merged = mergeRecords([first, second]);
  expect(nodeAt(merged, [0]).comment).toBe('one\n\nmore\ntwo');
  for (const again of [first, second, merged]) expect(mergeRecords([merged, again])).toEqual(merged);
  expect(nodeAt(mergeRecords([second, first]), [0]).comment).toBe('two\none\n\nmore');
  const [third] = readRecords('1. K10 {three\n\nfour}');
  expect(nodeAt(mergeRecords([first, third]), [0]).comment).toBe('one\n\nmore\nthree\n\nfour');
});

test.each([[[]], [[0]]])('arrows at %j survive both formats, and a color is refused', (path) => {
  const arrows = [{ from: 'K10', to: 'A1' }];
  const drawn = annotate(readRecords('1. K10')[0], path, { arrows });
  for (const write of [writePgn, writeSgf])
    expect(annotationsAt(readRecords(write(drawn))[0], path)).toEqual({ arrows });
  expect(annotationsAt(annotate(drawn, path, { arrows: null }), path)).toEqual({});
  expect(() => annotate(drawn, path, { arrows: [{ ...arrows[0], color: 'red' }] })).toThrow(
    'cannot hold the color',
  );
});
