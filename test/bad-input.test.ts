import * as core from 'pente-rules';
import * as analysis from 'pente-rules/analysis';
import * as engine from 'pente-rules/engine';
import * as notation from 'pente-rules/notation';
import * as testing from 'pente-rules/testing';
import { expect, test } from 'vitest';
import { errorFrom, JUNK, moves } from './support/helpers.js';

const { createStore, Game, isPenteError, PenteError } = core;
const game = moves('K10 L10');
const record = notation.toRecord(game);
const node = record.root.children[0];
const withNode = (changes) => ({ ...record, root: { children: [{ ...node, ...changes }] } });
const ANY_RECORD_CODE = /^invalid-(argument|rules|position|action|point)$/;

const CALLS = [
  [
    'invalid-rules',
    [
      Game.create,
      core.resolveRules,
      core.openingZone,
      analysis.symmetries,
      (x) => Game.fromMoves([], x),
      (x) => Game.create({ colors: x }),
      (x) => testing.gameArbitrary({ rules: x }),
      (x) => notation.readRecords('K10', { rules: x }),
    ],
  ],
  [
    'invalid-position',
    [
      Game.fromPosition,
      notation.readPosition,
      (x) => Game.fromPosition({ stones: { white: [x] } }),
      (x) => Game.fromPosition({ stones: {}, turn: x }),
    ],
  ],
  ['invalid-save', [Game.fromJSON, (x) => Game.fromJSON({ format: 1, rules: {}, actions: [x] })]],
  [
    'invalid-point',
    [
      (x) => game.place(x),
      (x) => game.stoneAt(x),
      (x) => game.toXY(x),
      (x) => game.toPoint(x),
      (x) => Game.fromMoves([x]),
      (x) => game.apply({ type: 'place', point: x }),
      (x) => analysis.transformPoint(x, 'flipX', 'standard'),
    ],
  ],
  ['invalid-action', [core.parseAction]],
  [/^invalid-(action|point)$/, [(x) => game.apply(x), createStore().apply]],
  ['invalid-choice', [(x) => moves('K10', { opening: 'pie' }).choose(x)]],
  [/^invalid-(argument|record)$/, [notation.readRecords]],
  [
    'invalid-argument',
    [
      ...[
        'resign',
        'end',
        'legalMoves',
        'stones',
        'stonesCapturedBy',
        'powerStonesLeft',
        'colorOf',
        'at',
      ].map((name) => (x) => game[name](x)),
      (x) => game.place('A1', x),
      (x) => game.resign(0, x),
      (x) => game.apply({ type: 'place', point: 'A1' }, x),
      (x) => game.apply({ type: 'place', point: 'A1' }, { seat: x }),

      createStore,
      createStore().reset,
      createStore().goTo,
      (x) => createStore().on(x, () => {}),
      analysis.winningMoves,
      analysis.captureMoves,
      analysis.exposedStones,
      analysis.defenses,
      analysis.shapes,
      analysis.forks,
      analysis.canonical,
      analysis.inverse,
      (x) => analysis.winningMoves(game, x),
      (x) => analysis.transform(x, 'flipX'),
      (x) => analysis.transform(game, x),
      engine.think,
      engine.findWin,
      (x) => engine.solve(game, x),
      analysis.bookKey,
      notation.replay,
      notation.walk,
      notation.toRecord,
      notation.writePgn,
      notation.writeSgf,
      notation.writeMoves,
      notation.writePosition,
      (x) => notation.writeMoves(game, x),
      (x) => notation.readRecords('K10', x),
      (x) => notation.toRecord(game, { Event: [x] }),
      testing.gameArbitrary,
      testing.actionArbitrary,
      testing.illegalMoveArbitrary,
      (x) => testing.gameArbitrary({ minPly: x }),
    ],
  ],
  [
    ANY_RECORD_CODE,
    [notation.replay, notation.writePgn, notation.writeSgf, (x) => [...notation.walk(x)]].flatMap((use) => [
      ...['rules', 'setup', 'result', 'root'].map((field) => (x) => use({ ...record, [field]: x })),
      (x) => use({ ...record, root: { children: [x] } }),
      (x) => use(withNode({ action: x })),
      (x) => use(withNode({ children: x })),
    ]),
  ],
];

test.each(CALLS)('junk gets a short PenteError with the code %s', (code, calls) => {
  for (const [callIndex, call] of calls.entries()) {
    for (const [junkIndex, junk] of JUNK.entries()) {
      const where = `call ${callIndex}, junk ${junkIndex}`;
      const error = errorFrom(() => call(junk), where);
      expect(error.code, where).toMatch(code);
      expect(error.message.length, where).toBeLessThan(330);
    }
  }
});

test('check and isLegal never throw', () => {
  for (const junk of [undefined, ...JUNK]) {
    expect(game.check(junk)).toMatchObject({
      ok: false,
      code: expect.stringMatching(/^invalid-(point|action)$/),
    });
    expect(game.isLegal({ type: 'resign', seat: junk })).toBe(false);
  }
  for (const junk of JUNK) expect(game.check('A1', junk).code).toBe('invalid-argument');
});

test('fromMoves needs an iterable', () => {
  for (const junk of [undefined, null, 7, {}, 'K10', ...JUNK.slice(-5)])
    expect(errorFrom(() => Game.fromMoves(junk)).code).toBe('invalid-argument');
});

test('a listener has to be a function', () => {
  expect(errorFrom(() => createStore().subscribe('render')).code).toBe('invalid-argument');
  expect(errorFrom(() => createStore().on('turn')).code).toBe('invalid-argument');
});

test('isPenteError knows its own', () => {
  const error = new PenteError('occupied', 'taken');
  expect([isPenteError(error), error instanceof Error, error.stack.split('\n')[0]]).toEqual([
    true,
    true,
    'PenteError: taken',
  ]);
  expect([...JUNK, new Error('x'), { ...error }].some(isPenteError)).toBe(false);
});
