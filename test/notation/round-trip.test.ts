import { deepEqual, equal, ok } from 'node:assert/strict';
import fc from 'fast-check';
import { Game, isPenteError, resolveRules } from 'pente-rules';
import {
  readPosition,
  readRecords,
  replay,
  toRecord,
  walk,
  writePgn,
  writePosition,
  writeSgf,
} from 'pente-rules/notation';
import { gameArbitrary } from 'pente-rules/testing';
import { describe, expect, test } from 'vitest';
import { anyGame, anyGameFromSetup, forAll, moves } from '../support/helpers.js';
import { SITE_PGN, SITE_SGF } from './samples.js';

const SWAP5 = { opening: 'swap5' };

// prettier-ignore
const AWKWARD = [
  '"', '“', '”', '[', ']', '{', '}', '(', ')', ';', '\\', '\n', '\r', '\t', ' ', '\u00A0', '\uFEFF', '\0', '\uD800', '\u2028', '%', '%0041', 'é', '😀',
  '"]\n[Result "0-1', '\n\n[Game "Go"]\n', '} L9 {', '];W[L9', '(;FF[4', 'K10', '1-0', '*', 'PenteRules', 'PenteEscaped', 'XR', 'B', 'GM', 'GN', '__proto__',
];
const text = fc.oneof(
  fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 4 }),
  fc.string({ unit: 'binary' }),
);

describe.each([
  ['PGN', writePgn],
  ['SGF', writeSgf],
])('%s', (_, write) => {
  const throughFile = (source) => readRecords(Buffer.from(write(source)));

  test('any game survives, under any rules and from any set-up', () => {
    const swaps = gameArbitrary({ rules: fc.constantFrom('d-pente', 'swap2', 'dk-pente', SWAP5), maxPly: 7 });
    forAll(
      fc.oneof(anyGame(), anyGame({ finished: true, maxPly: 5 }), anyGameFromSetup(), swaps),
      200,
      (game) => {
        const [record, ...others] = throughFile(game);
        deepEqual([replay(record), record.result, others], [game, toRecord(game).result, []]);
      },
    );
  });

  test.each([
    ['the empty game', Game.create()],
    ['six colors', moves('A1 B1 C1 D1 E1 F1 G1', { players: 6 })],
    ['a partner’s timeout', Game.create('partners').resign(2, 'timeout')],
    ['a resignation in place of a choice', moves('A1 C1 E1 G1', 'd-pente').resign(1)],
    [
      'power stones',
      Game.create('pente-plus')
        .place('A1', { power: true })
        .choose('skip')
        .place('B1', { power: true })
        .place('K10'),
    ],
  ])('%s survives', (_, game) => {
    expect(replay(throughFile(game)[0])).toEqual(game);
  });

  test('any text in tags and comments stays text', () => {
    forAll(
      fc.tuple(fc.array(fc.tuple(text, text), { maxLength: 3 }), text, text),
      400,
      ([entries, first, second]) => {
        const record = toRecord(moves('K10 L9', 'tournament'), Object.fromEntries(entries));
        record.root.comment = first;
        record.root.children[0].comment = second;
        const records = throughFile([record, record]);
        equal(records.length, 2);
        deepEqual({ ...records[1], tags: {} }, { ...record, tags: {} });
        for (const [name, value] of Object.entries(record.tags)) equal(records[1].tags[name], value);
      },
    );
  });

  test('any tree of variations survives', () => {
    const rules = fc.constantFrom('swap2', 'd-pente', 'pente-plus', 'standard', SWAP5);
    const lines = rules.chain((name) =>
      fc.array(gameArbitrary({ rules: resolveRules(name), maxPly: 8 }), { minLength: 1, maxLength: 3 }),
    );
    forAll(
      fc.tuple(lines, fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 5 })),
      100,
      ([games, grafts]) => {
        const record = { ...toRecord(games[0]), result: 'unknown' };
        record.root.children.push(...games.slice(1).flatMap((game) => toRecord(game).root.children));
        for (const [where, which] of grafts) {
          const open = [...walk(record)].filter(({ game }) => !game.isOver);
          const { node, game } = open[where % open.length] ?? {};
          const actions = [
            ...(game?.legalActions().slice(-3) ?? []),
            { type: 'resign', seat: which % 2, reason: 'resignation' },
          ];
          node?.children.push({ action: actions[which % actions.length], children: [] });
        }
        deepEqual(throughFile(record)[0].root, record.root);
      },
    );
  });
});

test('mutated files give records or a PenteError, and nothing else', () => {
  const swap = toRecord(moves('A1 C1 E1', 'swap2').choose('defer').place('G1').resign(0), {
    Event: 'line\nbreak',
  });
  const puzzle = Game.fromPosition({ stones: { red: ['A1'] } }, { players: 3, size: 5 }).place('B2');
  const samples = [
    SITE_PGN,
    SITE_SGF,
    '1. 0 U1 (R1 {x}) 2. L1U3 Resign 1-0',
    String(puzzle),
    writePosition(puzzle),
    writePgn([swap, toRecord(puzzle)]),
    writeSgf([swap, toRecord(puzzle)]),
  ];
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(6),
    fc.oneof(fc.constantFrom('', ...AWKWARD), fc.string({ maxLength: 2 })),
  );
  const outcomes = { read: 0, refused: 0 };

  forAll(
    fc.tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 3 })),
    2500,
    ([sample, edits]) => {
      const mutated = edits.reduce(
        (file, [at, length, insert]) =>
          file.slice(0, at % file.length) + insert + file.slice((at % file.length) + length),
        sample,
      );
      const errors = [];
      const attempt = (work) => {
        try {
          return work();
        } catch (error) {
          if (!isPenteError(error)) throw error;
          return undefined;
        }
      };
      attempt(() => readPosition(mutated));
      const records = attempt(() => readRecords(mutated, { onError: (error) => errors.push(error) })) ?? [];
      ok(errors.every(({ code, line, column }) => code === 'invalid-record' && line >= 1 && column >= 1));
      for (const record of records) {
        attempt(() => [replay(record), ...walk(record)]);
        for (const write of [writePgn, writeSgf]) equal(readRecords(write(record)).length, 1);
      }
      outcomes[errors.length > 0 ? 'refused' : 'read']++;
    },
  );
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(250);
});
