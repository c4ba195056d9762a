import { Game } from 'pente-rules';
import { mergeRecords, replay, toRecord, writePgn } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import { errorFrom, failure, moves } from '../support/helpers.js';

const record = toRecord(moves('K10 L9'));
const [node] = record.root.children;
const withNode = (changes) => ({ ...record, root: { children: [{ ...node, ...changes }] } });

test('a record of a game has its result', () => {
  const games = [
    Game.create(),
    Game.create().resign(0),
    Game.create().end({ winner: null, reason: 'agreement' }),
  ];
  expect(games.map((game) => toRecord(game).result)).toEqual(['unknown', 'black', 'draw']);
});

test.each([
  [5, 'a record must be'],
  [{ ...record, rules: undefined }, "a record's rules must be an object"],
  [{ ...record, result: 'red' }, "a record's result must be"],
  [{ ...record, tags: 5 }, 'tags must be'],
  [{ ...record, tags: { Round: 1 } }, 'each tag must be a string'],
  [{ ...record, root: 5 }, 'a node must be'],
  [{ ...record, root: { children: [5] } }, 'a node must be'],
  [withNode({ comment: 5 }), 'a comment must be a string'],
  [withNode({ properties: 5 }), "a node's properties must be"],
  [withNode({ properties: { N: 'x' } }), 'the values of N must be'],
  [withNode({ properties: { N: [5] } }), 'each value of N must be a string'],
])('a record that was edited wrongly is refused by its cause: %#', (wrong, message) => {
  expect(failure(() => writePgn([wrong]))).toContain(`invalid-argument: ${message}`);
});

test.each(['Tags', 'Rules', 'Setup', 'Result', 'Root'])('the misspelt key %s is refused', (key) => {
  expect(failure(() => replay({ ...record, [key]: {} }))).toMatch(
    new RegExp(`^invalid-argument: .*a record.*${key}|${key}.*a record`),
  );
});

test('a tree that loops is refused', () => {
  const loop = { action: node.action, children: [] };
  loop.children.push(loop);
  const looped = { ...record, root: { children: [loop] } };
  expect(failure(() => mergeRecords([looped, looped]))).toBe(
    'invalid-argument: a node of this record is its own descendant',
  );
});

test.each([
  [null, 'invalid-argument: a node must be'],
  [{ action: node.action }, "invalid-argument: a node's children must be"],
  [{ children: [] }, 'invalid-action'],
])('replay refuses the node %j by its cause', (wrong, message) => {
  expect(failure(() => replay({ ...record, root: { children: [wrong] } }))).toContain(message);
});

test('a list of records that cannot be read is refused by its name', () => {
  expect(failure(() => mergeRecords(5))).toContain('invalid-argument: records must be');
  expect(failure(() => writePgn({ length: 1 }))).toContain('invalid-argument: source must be');
});

test('replay plays the main line, checks each node, and names an illegal action', () => {
  expect(replay(record)).toEqual(moves('K10 L9'));
  for (const action of [
    { type: 'place', point: { x: 0, y: 0 }, power: 1 },
    { type: 'jump', point: 'K10' },
    null,
  ])
    expect(errorFrom(() => replay(withNode({ action }))).code).toBe('invalid-action');
  expect(errorFrom(() => replay(withNode({ children: 5 }))).code).toBe('invalid-argument');
  expect(errorFrom(() => replay(withNode({ children: [node] })))).toMatchObject({
    code: 'occupied',
    actionIndex: 1,
  });
});

test('merging a game into a tree does not visit the branches that the game never enters', () => {
  let visits = 0;
  const deep = {
    get action() {
      visits++;
      return { type: 'place', point: 'A2' };
    },
    children: [],
  };
  const tree = {
    ...record,
    root: { children: [{ action: { type: 'place', point: 'A1' }, children: [deep] }] },
  };
  expect(mergeRecords([tree, record]).root.children[0]).toBe(tree.root.children[0]);
  expect(visits).toBe(0);
});
