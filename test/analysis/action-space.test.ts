import fc from 'fast-check';
import { Game } from 'pente-rules';
import { actionSpace, symmetries, transform } from 'pente-rules/analysis';
import { expect, test } from 'vitest';
import { seededRandom } from '../../examples/random.js';
import { anyGame, errorFrom, forAll, propertyTest, timelineOf } from '../support/helpers.js';

const marked = (space, game) => space.actions.filter((_, index) => space.mask(game)[index] === 1);
const pick = (items, random) => items[Math.floor(random() * items.length)];

propertyTest('the mask is the legal actions, in a copy on a turned board too', () => {
  forAll(fc.tuple(anyGame({ maxPly: 30 }), fc.nat()), 100, ([last, choice]) => {
    const space = actionSpace(last.rules);
    expect(space.actions.map(space.indexOf)).toEqual([...space.actions.keys()]);
    const out = new Uint8Array(space.actions.length).fill(7);
    for (const game of timelineOf(last)) {
      expect(space.mask(game, out)).toBe(out);
      expect(space.actions.filter((_, index) => out[index] !== 0)).toEqual(game.legalActions());
    }
    const allowed = symmetries(last.rules);
    const symmetry = allowed[choice % allowed.length];
    const permutation = space.permutation(symmetry);
    const turned = space.mask(transform(last, symmetry));
    expect(Uint8Array.from(permutation, (index) => turned[index])).toEqual(out);
  });
});

/** Plays the same random actions in both games. */
function expectSameFuture(one, other, random) {
  for (let step = 0; step < 30; step++) {
    expect(other.legalActions()).toEqual(one.legalActions());
    if (one.isOver) return;
    const action = pick(one.legalActions(), random);
    one = one.apply(action);
    other = other.apply(action);
  }
}

/** Games with the same stones, in which one other thing may differ. */
function lookAlikesOf(game) {
  const setup = game.toSetup();
  const { colors, capturedStonesToWin } = game.rules;
  const target = capturedStonesToWin ?? 10;
  const changes = [
    {},
    ...colors.flatMap((color) => [
      { turn: color },
      { left: [color] },
      { powerStonesLeft: { [color]: 0 } },
      { capturedStones: { [color]: target - 1 } },
    ]),
    ...[0, 2].map((more) => ({ capturedStones: { [colors[0]]: target + more, [colors[1]]: target + more } })),
    ...[0, 1, 2, 3, 4, 5].flatMap((ply) =>
      [{}, { deferred: true }, { chosen: true }].map((more) => ({
        turn: undefined,
        opening: { ply, ...more },
      })),
    ),
    { opening: undefined },
    { bonus: !setup.bonus },
  ];
  return changes.flatMap((change) => {
    try {
      return [Game.fromPosition({ ...setup, ...change }, game.rules)];
    } catch {
      return [];
    }
  });
}

propertyTest('equal planes mean an equal future', () => {
  let pairs = 0;
  const games = anyGame({ maxPly: 25 }).filter(({ rules }) => rules.width * rules.height <= 121);
  forAll(fc.tuple(games, fc.nat()), 100, ([game, seed]) => {
    const space = actionSpace(game.rules);
    const byPlanes = new Map();
    for (const each of [game, ...lookAlikesOf(game)]) {
      const planes = space.planes(each);
      expect(planes.every((value) => value >= 0 && value <= 1)).toBe(true);
      const twin = byPlanes.get(planes.join()) ?? each;
      byPlanes.set(planes.join(), twin);
      if (twin.key === each.key) continue;
      pairs++;
      expectSameFuture(twin, each, seededRandom(seed));
    }
  });
  expect(pairs).toBeGreaterThan(50);
});

test('the planes start with the color to move, and hold what the stones do not show', () => {
  const game = Game.fromMoves(['A3', 'B3', 'C3', 'A1'], { size: 3, players: 3, lineLength: 3 });
  const space = actionSpace(game.rules);
  expect([...space.planes(game).subarray(0, 27)].join('')).toBe('010000000' + '001000000' + '100000100');
  expect(space.planes(game.resign(2))).not.toEqual(space.planes(game));
});

test('equal rules are accepted, however they were written', () => {
  const game = Game.create({ opening: 'tournament' });
  expect(marked(actionSpace('tournament'), game)).toEqual([{ type: 'place', point: 'K10' }]);
});

test.each([
  ['invalid-argument', (space) => space.mask(Game.create('keryo'))],
  ['invalid-argument', (space) => space.planes(Game.create({ size: 9 }))],
  ['invalid-argument', (space) => space.mask(Game.create(), new Uint8Array(5))],
  ['invalid-argument', (space) => space.mask(Game.create(), new Float32Array(361))],
  ['invalid-argument', (space) => space.planes(Game.create(), null)],
  ['invalid-argument', (space) => space.permutation('upside-down')],
  ['off-board', (space) => space.indexOf('Z1')],
  ['invalid-action', (space) => space.indexOf({ type: 'place', point: 'A1', power: true })],
  ['invalid-action', (space) => space.indexOf({ type: 'choose', choice: 'white' })],
  ['invalid-action', (space) => space.indexOf({ type: 'resign', seat: 0 })],
])('bad input %# is %s', (code, call) => {
  expect(errorFrom(() => call(actionSpace())).code).toBe(code);
});
