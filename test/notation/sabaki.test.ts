// Holds our standard SGF against another program's reader and writer.
import { deepEqual } from 'node:assert/strict';
import sabaki from '@sabaki/sgf';
import fc from 'fast-check';
import { Game } from 'pente-rules';
import { readRecords, replay, toRecord, writeSgf } from 'pente-rules/notation';
import { gameArbitrary } from 'pente-rules/testing';
import { expect, test } from 'vitest';
import { forAll } from '../support/helpers.js';
import { outline, readOne } from './samples.js';

const games = gameArbitrary({ rules: fc.constantFrom('gomoku', 'freestyle', 'renju'), maxPly: 20 });
const remark = fc.string({ unit: fc.constantFrom(...'ab ]\\[();:é表\n') });

const lineOf = (node) => [node.data, ...(node.children[0] ? lineOf(node.children[0]) : [])];

test('it reads our stones and text, and we read what it writes of them', () => {
  forAll(fc.tuple(games, remark, remark), 100, ([game, comment, name]) => {
    const record = toRecord(game, { 'Player 1 Name': name });
    record.root.comment = comment;
    const trees = sabaki.parse(writeSgf(record));
    const [root, ...nodes] = lineOf(trees[0]);

    const stones = game.history.filter(({ type }) => type === 'place');
    deepEqual(
      nodes.map(({ B, W }) => [B ? 'black' : 'white', sabaki.parseVertex((B ?? W)[0])]),
      stones.map(({ point }, ply) => [game.at(ply).turn, Object.values(game.toXY(point))]),
    );
    deepEqual([root.GM, root.SZ, root.C], [['4'], ['15'], [comment]]);
    deepEqual(readRecords(sabaki.stringify(trees)), readRecords(writeSgf(record)));
  });
});

test('it finds a set-up, a result and a date where the standard puts them', () => {
  const start = Game.fromPosition(
    { stones: { black: ['A15', 'B15'], white: ['H8'] }, turn: 'white' },
    'gomoku',
  );
  const [{ data }] = sabaki.parse(writeSgf(toRecord(start.resign(0, 'timeout'), { Date: '09/13/2020' })));
  expect(data).toMatchObject({ AB: ['aa', 'ba'], AW: ['hh'], PL: ['W'], RE: ['W+T'], RU: ['Standard'] });
  expect(sabaki.parseDates(data.DT[0])).toEqual([[2020, 9, 13]]);
});

test('we read a tree that it built', () => {
  const node = (data, ...children) => ({ data, children });
  const record = readOne(
    sabaki.stringify([
      node(
        { GM: ['4'], SZ: ['15'], RU: ['Renju'], AB: ['aa:ab'], RE: ['W+R'] },
        node({ W: ['hh'], C: ['a ] and a \\'] }, node({ B: ['ii'], TR: ['aa', 'hh'] }), node({ B: ['gg'] })),
      ),
    ]),
  );
  expect([outline(record.root), record.result, record.rules.fouls]).toEqual([
    'H8 {a ] and a \\} (J7 | G9)',
    'white',
    'lose',
  ]);
  expect(replay(record).stones('black')).toEqual(['A15', 'A14', 'J7']);
});
