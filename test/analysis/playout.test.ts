import fc from 'fast-check';
import { Game, variants } from 'pente-rules';
import { playout } from 'pente-rules/analysis';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../examples/random.js';
import { positionOf } from '../../src/game/access.js';
import { afterRandomAction } from '../../src/analysis/playout.js';
import { keyOf } from '../../src/rules/key.js';
import { unshared } from '../../src/rules/position.js';
import { anyGame, errorFrom, forAll, propertyTest } from '../support/helpers.js';

/** A key leaves out who sits where, which is all that a choice of color changes. */
const identityOf = (position) => `${keyOf(position)} ${position.turn.seat} ${position.turn.swapped}`;

/** Each position that a legal action leads to, by its identity. */
function successorsOf(game) {
  const games = game.legalActions().map((action) => game.apply(action));
  return new Map(games.map((next) => [identityOf(positionOf(next)), next]));
}

const small = (game) => game.rules.width * game.rules.height <= 121;

propertyTest('each step of a playout is one that a legal action makes, with the same ending', () => {
  forAll(fc.tuple(anyGame().filter(small), fc.nat()), 150, ([start, seed]) => {
    const random = seededRandom(seed);
    const before = start.toSetup();
    let position = unshared(positionOf(start));
    let game = start;
    let actions = 0;
    for (; !game.isOver && actions < 60; actions++) {
      position = afterRandomAction(position, random);
      game = successorsOf(game).get(identityOf(position));
      expect(position.ending).toEqual(positionOf(game).ending);
    }
    expect(playout(start, { random: seededRandom(seed), maxActions: 60 })).toEqual({
      winner: game.outcome?.winner ?? null,
      isOver: game.isOver,
      actions,
    });
    expect(start.toSetup()).toEqual(before);
  });
});

function expectEvenDraws(game, seed) {
  const DRAWS_EACH = 60;
  const random = seededRandom(seed);
  const expected = new Map();
  for (const action of game.legalActions()) {
    const identity = identityOf(positionOf(game.apply(action)));
    expected.set(identity, (expected.get(identity) ?? 0) + DRAWS_EACH);
  }
  const seen = new Map();
  for (let draw = 0; draw < DRAWS_EACH * game.legalActions().length; draw++) {
    const identity = identityOf(afterRandomAction(unshared(positionOf(game)), random));
    seen.set(identity, (seen.get(identity) ?? 0) + 1);
  }
  expect([...seen.keys()].sort()).toEqual([...expected.keys()].sort());
  // Pearson's statistic has a mean of about one for each outcome. This limit is some six deviations above that.
  const statistic = [...expected].reduce(
    (sum, [key, count]) => sum + (seen.get(key) - count) ** 2 / count,
    0,
  );
  expect(statistic).toBeLessThan(expected.size + 9 * Math.sqrt(expected.size) + 10);
}

propertyTest('every legal action is drawn as often as any other', () => {
  forAll(fc.tuple(anyGame({ finished: false }).filter(small), fc.nat()), 60, ([game, seed]) =>
    expectEvenDraws(game, seed),
  );
});

describe('where few points are legal, so that drawing gives way to a list', () => {
  const rules = { size: 7, lineLength: 6, powerStones: 1, bonusPoints: ['A1', 'B1'] };
  const points = Game.create(rules).legalMoves().slice(0, -3);
  const isWhite = (index) => ((index % 7) + 2 * Math.floor(index / 7)) % 4 < 2;
  const crowded = Game.fromPosition(
    {
      stones: {
        white: points.filter((_, index) => isWhite(index)),
        black: points.filter((_, index) => !isWhite(index)),
      },
    },
    { ...rules, bonusPoints: ['F1', 'G1'] },
  );
  test.each([
    ['a nearly full board', crowded],
    ['a bonus stone', Game.create(rules).place('D4', { power: true })],
    ['a choice', Game.fromMoves(['K10', 'L10', 'K12'], 'swap2')],
    ['gravity', Game.create({ variant: 'four-in-a-row', height: 25 })],
  ])('%s', (_, game) => {
    expect(game.legalActions().length).toBeGreaterThan(2);
    expectEvenDraws(game, 1);
  });
});

test.each(Object.keys(variants))('%s is played to its end, even by a generator that is stuck', (name) => {
  expect(playout(Game.create(name)).isOver).toBe(true);
  expect(playout(Game.create(name), { random: () => 0 }).actions).toBeGreaterThan(5);
});

test('a finished game needs no action', () => {
  expect(playout(Game.create().resign(0))).toEqual({ winner: 'black', isOver: true, actions: 0 });
});

test.each([{ random: 1 }, { random: () => 1 }, { random: () => NaN }, { maxActions: -1 }, { seed: 1 }])(
  'bad options %# are refused',
  (options) => expect(errorFrom(() => playout(Game.create(), options)).code).toBe('invalid-argument'),
);
