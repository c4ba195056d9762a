import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { Game, resolveRules, variants } from 'pente-rules';
import { actionArbitrary, gameArbitrary, illegalMoveArbitrary, rulesArbitrary } from 'pente-rules/testing';
import { expect, test } from 'vitest';
import { anyGame, errorFrom, failure, forAll, moves, sample, timelineOf } from '../support/helpers.js';

const share = (items, holds) => items.filter(holds).length / items.length;
const hasEvent = (type) => (game) =>
  timelineOf(game).some(({ events }) => events.some((event) => event.type === type));
const shrunk = (arbitrary, fails, seed = 1) =>
  fc.check(
    fc.property(arbitrary, (game) => !fails(game)),
    { seed },
  ).counterexample[0];

test('rules are valid, and reach every option and opening', () => {
  const all = sample(rulesArbitrary(), 600);
  for (const rules of all) expect(resolveRules({ ...rules })).toEqual(rules);
  for (const name of Object.keys(variants.standard)) {
    expect(new Set(all.map((rules) => String(rules[name]))).size, name).toBeGreaterThan(1);
  }
  const valuesOf = (read) => new Set(all.map(read)).size;
  expect([
    valuesOf((rules) => rules.opening),
    valuesOf((rules) => rules.colors.length),
    valuesOf((rules) => rules.selfCapture),
  ]).toEqual([9, 5, 3]);
});

test('standard games end both ways, and reach the edges', () => {
  const games = sample(gameArbitrary({ finished: true }), 400);
  expect(share(games, (game) => game.isOver)).toBe(1);
  expect(share(games, (game) => game.outcome.reason === 'captures')).toBeGreaterThanOrEqual(0.1);
  expect(share(games, (game) => game.outcome.reason === 'line')).toBeGreaterThanOrEqual(0.3);
  for (const edge of [/^A/, /^T/, /^\D1$/, /19$/]) {
    expect(share(games, (game) => game.history.some(({ point }) => edge.test(point)))).toBeGreaterThanOrEqual(
      0.1,
    );
  }
});

test.each([
  ['poof', hasEvent('poofed'), 0.25],
  ['boat', hasEvent('linePending'), 0.15],
  ['boat', hasEvent('lineBroken'), 0.03],
  ['d-pente', (game) => game.colorOf(0) === 'black', 0.25],
  ['swap2', (game) => game.history.some(({ choice }) => choice === 'defer'), 0.15],
  ['pente-plus', (game) => game.history.some(({ power }) => power), 0.5],
])('%s shows its own rule often enough (%#)', (rules, shows, least) => {
  expect(share(sample(gameArbitrary({ rules }), 200), shows)).toBeGreaterThanOrEqual(least);
});

test.each([
  { minPly: 10, maxPly: 12 },
  { minPly: 20, maxPly: 40, finished: false },
  { minPly: 3, maxPly: 4, finished: true },
  { minPly: 0, maxPly: 0 },
])('%j holds for generated and shrunk games', (limits) => {
  const check = (game) => {
    expect(game.ply).toBeGreaterThanOrEqual(limits.minPly);
    expect(game.ply).toBeLessThanOrEqual(limits.maxPly);
    if ('finished' in limits) expect(game.isOver).toBe(limits.finished);
  };
  forAll(anyGame(limits), 15, check);
  const smallest = shrunk(anyGame(limits), () => true);
  check(smallest);
  expect(smallest.ply).toBe(limits.minPly);
});

test('impossible limits are refused', () => {
  expect(failure(() => gameArbitrary({ minPly: 5, maxPly: 4 }))).toBe(
    'invalid-argument: maxPly must be a whole number from 5 up, not 4',
  );
  expect(failure(() => sample(gameArbitrary({ rules: { size: 3 }, minPly: 10 }), 1))).toContain(
    'reached minPly 10',
  );
});

test('a failure shrinks to the fewest stones, and to simple rules', () => {
  for (let seed = 0; seed < 10; seed++)
    expect(shrunk(gameArbitrary(), hasEvent('captured'), seed).ply).toBeLessThanOrEqual(5);
  expect(shrunk(anyGame(), () => true)).toEqual(Game.create());
});

test('a game prints as code that rebuilds it', () => {
  const printed = sample(anyGame(), 60).map((game) => {
    const code = fc.stringify(game);
    expect(runInNewContext(code, { Game })).toEqual(game);
    return code.split('(')[0];
  });
  expect(new Set(printed)).toEqual(new Set(['Game.fromMoves', 'Game.fromJSON']));
});

test('actions are legal, and illegal moves get their code', () => {
  const codes = new Set();
  forAll(anyGame(), 150, (game) => {
    for (const { point, code } of sample(illegalMoveArbitrary(game), 8)) {
      expect(errorFrom(() => game.place(point)).code).toBe(code);
      codes.add(code);
    }
    if (game.isOver) expect(errorFrom(() => actionArbitrary(game)).code).toBe('game-over');
    else for (const action of sample(actionArbitrary(game), 8)) expect(game.isLegal(action)).toBe(true);
  });
  expect([...codes]).toEqual(
    expect.arrayContaining(['game-over', 'occupied', 'off-board', 'invalid-point', 'floating']),
  );
  expect(
    share(sample(illegalMoveArbitrary(moves('K10')), 100), ({ code }) => code === 'occupied'),
  ).toBeGreaterThan(0.15);
});
