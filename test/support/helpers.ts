import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { Game, isPenteError } from 'pente-rules';
import { gameArbitrary, rulesArbitrary } from 'pente-rules/testing';
import { expect, test } from 'vitest';

/** Multiplies the runs of every property, for `npm run test:soak`. */
export const SCALE = Number(process.env.PROPERTY_SCALE ?? 1);

/** Each test has a seed of its own, so that no two properties see the same games. */
export function seedOfTest() {
  const name = `${process.env.PROPERTY_SEED ?? 1977} ${expect.getState().currentTestName}`;
  return createHash('sha256').update(name).digest().readInt32LE();
}

/** A test that uses `forAll`. Mutation testing turns these off: each mutant would take minutes. */
export const propertyTest = test.skipIf(SCALE === 0);

export function forAll(arbitrary, runs, check) {
  fc.assert(
    fc.property(arbitrary, (value) => {
      check(value);
    }),
    { numRuns: runs * SCALE, seed: seedOfTest() },
  );
}

export const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { numRuns, seed: 1977 });

export const anyGame = (options = {}) => gameArbitrary({ rules: rulesArbitrary(), ...options });

/** Any game, with its first actions folded into a set-up. */
export const anyGameFromSetup = () =>
  fc.tuple(anyGame(), fc.nat()).map(([game, cut]) => {
    const skipped = game.at(cut % Math.max(game.history.length, 1));
    const start = Game.fromPosition(skipped.toSetup(), game.rules);
    return game.history.slice(skipped.history.length).reduce((next, action) => next.apply(action), start);
  });

export const timelineOf = (game) => [...game.history.map((_, index) => game.at(index)), game];

export const moves = (text, rules) => Game.fromMoves(text.split(' '), rules);

export const typesOf = (events) => events.map(({ type }) => type);

export function allPoints({ rules }) {
  return Array.from({ length: rules.width * rules.height }, (_, index) => {
    return (
      'ABCDEFGHJKLMNOPQRSTUVWXYZ'[index % rules.width] + (rules.height - Math.floor(index / rules.width))
    );
  });
}

/** The PenteError that `work` throws. Anything else fails the test. */
export function errorFrom(work, what = 'the call') {
  try {
    work();
  } catch (error) {
    if (isPenteError(error)) return error;
    throw error;
  }
  throw new Error(`${what} threw nothing`);
}

export function failure(work) {
  const { code, message } = errorFrom(work);
  return `${code}: ${message}`;
}

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

export function isDeeplyFrozen(value) {
  return (
    typeof value !== 'object' ||
    value === null ||
    (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen))
  );
}

function revoked() {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  return proxy;
}

const circular = {};
circular.self = circular;

/** Values that no function takes in place of a point, an action, rules or a game. */
// prettier-ignore
export const JUNK = [
  null, true, NaN, -1.5, 10n, Symbol('junk'), '', 'junk', 'x'.repeat(100_000), [[]], () => 1, new Map(), new Date(0), /x/,
  circular, revoked(), Object.assign(Object.create(null), { junk: 1 }), { get x() { throw new TypeError('trap'); } },
  { toString: null, type: { toString: null } }, JSON.parse('{ "__proto__": { "type": "place", "point": "K10" } }'),
];
