import { deepEqual, equal } from 'node:assert/strict';
import fc from 'fast-check';
import { Game } from 'pente-rules';
import {
  addAction,
  annotate,
  annotationsAt,
  gameAt,
  mergeRecords,
  nodeAt,
  promote,
  readRecords,
  removeNode,
  toRecord,
  walk,
  writePgn,
  writeSgf,
} from 'pente-rules/notation';
import { expect, test } from 'vitest';
import { outline, readOne } from '../notation/samples.js';
import { deepFreeze, errorFrom, failure, forAll, moves, propertyTest } from '../support/helpers.js';

const tree = () => deepFreeze(readOne('1. K10 L9 (1... L10 2. G10 (2. N10 M7) (2. A1)) (1... J9) 2. N10'));

// The model is the list of lines, one for each node, depth first. A line is its actions as JSON.
const startsWith = (line, start) => start.every((action, index) => line[index] === action);
const MODEL = {
  add(lines, line) {
    if (lines.some((other) => other.length === line.length && startsWith(other, line))) return lines;
    return lines.toSpliced(lines.findLastIndex((other) => startsWith(other, line.slice(0, -1))) + 1, 0, line);
  },
  remove: (lines, line) => lines.filter((other) => !startsWith(other, line)),
  promote(lines, line) {
    // The nodes above it, then all from it down, then the rest by how late they leave its line.
    const shared = (other) => line.filter((_, index) => startsWith(other, line.slice(0, index + 1))).length;
    const rank = (other) => (startsWith(line, other) ? other.length : 2 * line.length + 1 - shared(other));
    return lines.toSorted((a, b) => rank(a) - rank(b));
  },
};

const lineOf = (game) => game.history.map((action) => JSON.stringify(action));
const word = fc.string({ unit: fc.constantFrom(...'a :]}\\é') });
const point = fc.constantFrom('A1', 'B2', 'C3');
const changes = fc.record(
  {
    comment: fc.option(word),
    glyph: fc.constantFrom('!', '!!', '?', '??', '!?', '?!', null),
    marks: fc.option(
      fc
        .tuple(point, fc.constantFrom('circle', 'square', 'triangle', 'cross'), point, word)
        .map(([a, shape, b, label]) => [
          { point: b, label },
          { point: a, shape },
        ]),
    ),
  },
  { requiredKeys: [] },
);
const edits = fc.array(
  fc.tuple(
    fc.constantFrom('add', 'add', 'add', 'promote', 'remove', 'annotate'),
    fc.nat(),
    fc.nat(3),
    changes,
  ),
  { maxLength: 30, size: 'max' },
);

propertyTest('any edits agree with a list of lines, change no earlier record, and survive a file', () => {
  forAll(fc.tuple(fc.constantFrom('standard', 'swap2', 'pente-plus'), edits), 60, ([rules, steps]) => {
    let record = toRecord(Game.create(rules));
    let lines = [[]];
    const notes = new Map();
    const places = (source) => [{ path: [], game: gameAt(source, []) }, ...walk(source)];

    for (const [kind, where, which, change] of steps) {
      const { path, game } = places(deepFreeze(record))[where % lines.length];
      const line = lineOf(game);
      if (kind === 'add' && !game.isOver) {
        const action = game.legalActions().at(-which) ?? game.legalActions()[0];
        const added = addAction(record, path, action);
        deepEqual(gameAt(added.record, added.path), game.apply(action));
        record = added.record;
        lines = MODEL.add(lines, lineOf(game.apply(action)));
      } else if (kind === 'promote') {
        const promoted = promote(record, path);
        deepEqual(gameAt(promoted.record, promoted.path), game);
        record = promoted.record;
        lines = MODEL.promote(lines, line);
      } else if (kind === 'remove' && path.length > 0) {
        for (const gone of lines.filter((other) => startsWith(other, line))) notes.delete(gone.join());
        record = removeNode(record, path);
        lines = MODEL.remove(lines, line);
      } else if (kind === 'annotate') {
        record = annotate(record, path, change);
        const fields = Object.entries({ ...notes.get(line.join()), ...change });
        notes.set(line.join(), Object.fromEntries(fields.filter(([, value]) => value !== null)));
      }
    }

    for (const source of [
      record,
      mergeRecords([record, record]),
      readOne(writePgn(record)),
      readOne(writeSgf(record)),
    ]) {
      deepEqual(
        places(source).map(({ path, game }) => [lineOf(game), annotationsAt(source, path)]),
        lines.map((line) => [line, notes.get(line.join()) ?? {}]),
      );
      for (const { node, path } of walk(source)) equal(nodeAt(source, path), node);
    }
  });
});

test('an action is added as the last variation, or entered if it is there', () => {
  const record = tree();
  const added = addAction(record, [0, 1, 1], { x: 0, y: 0 });
  expect([outline(added.record.root), added.path]).toEqual([
    'K10 (L9 N10 | L10 (G10 | N10 (M7 | A19) | A1) | J9)',
    [0, 1, 1, 1],
  ]);
  expect(nodeAt(added.record, [0, 0])).toBe(nodeAt(record, [0, 0]));
  expect(nodeAt(added.record, [0, 1, 1, 0])).toBe(nodeAt(record, [0, 1, 1, 0]));
  expect(addAction(record, [], ' k10')).toEqual({ record, path: [0] });
  expect(addAction(record, [0], { type: 'place', point: 'j9', power: false }).path).toEqual([0, 2]);
  expect(errorFrom(() => addAction(record, [0], 'K10')).code).toBe('occupied');
});

test('a variation is promoted at every turning, or removed with all that follows', () => {
  const record = tree();
  const promoted = promote(record, [0, 1, 1, 0]);
  expect([outline(promoted.record.root), promoted.path]).toEqual([
    'K10 (L10 (N10 M7 | G10 | A1) | L9 N10 | J9)',
    [0, 0, 0, 0],
  ]);
  expect(nodeAt(promoted.record, [0, 0, 0])).toBe(nodeAt(record, [0, 1, 1]));
  expect(promote(record, [0, 0]).record.root).toBe(record.root);
  expect(outline(removeNode(record, [0, 1]).root)).toBe('K10 (L9 N10 | J9)');
  expect(outline(removeNode(record, [0, 0, 0]).root)).toBe('K10 (L9 | L10 (G10 | N10 M7 | A1) | J9)');
  expect(failure(() => removeNode(record, []))).toContain('invalid-argument: the root cannot be removed');
  expect([nodeAt(record, []), gameAt(record, [0, 2])]).toEqual([record.root, moves('K10 J9')]);
});

test.each([
  [[1], 'path[0] is 1, and that node has 1 children'],
  [[0, 2, 0], 'path[2] is 0'],
  [[-1], 'each index of a path must be'],
  [['0'], 'each index of a path must be'],
  ['0', 'path must be an array'],
])('the path %j is refused', (path, message) => {
  for (const call of [nodeAt, gameAt, promote, removeNode, annotationsAt]) {
    expect(errorFrom(() => call(tree(), path))).toMatchObject({
      code: 'invalid-argument',
      message: expect.stringContaining(message),
    });
  }
});

test('with onError, a walk skips an illegal branch and goes on', () => {
  const record = readOne('K10 L9 (K10 A1 (A2)) (J9 J9 A3 (A4)) N10');
  const errors = [];
  const steps = [
    ...walk(record, { onError: ({ code, actionIndex }, path) => errors.push([code, actionIndex, path]) }),
  ];
  expect(steps.map(({ path, depth }) => `${path.join('')}@${depth}`)).toEqual([
    '0@1',
    '00@2',
    '000@3',
    '02@2',
  ]);
  expect(errors).toEqual([
    ['occupied', 1, [0, 1]],
    ['occupied', 2, [0, 2, 0]],
  ]);
  expect(errorFrom(() => [...walk(record)]).code).toBe('occupied');
  expect(failure(() => walk(record, { onError: true }))).toContain('onError must be a function');
  expect([...readRecords('K10 L9').map(walk)[0]]).toHaveLength(2);
});
