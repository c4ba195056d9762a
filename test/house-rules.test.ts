import fc from 'fast-check';
import { Game, resolveRules } from 'pente-rules';
import { think } from 'pente-rules/engine';
import { decodeGame, encodeGame, readPosition, writePosition } from 'pente-rules/notation';
import { gameArbitrary, rulesArbitrary, rulesProperty } from 'pente-rules/testing';
import { describe, expect, test } from 'vitest';
import { anyGame, errorFrom, forAll, moves, propertyTest, sample } from './support/helpers.js';

describe('allow', () => {
  // It looks at the game, so a cut that shifts a stone to another turn can break it.
  const allow = (game, action) =>
    action.type === 'choose' ? action.choice !== 'white' : (game.toXY(action.point).x + game.ply) % 3 !== 0;
  const obeys = (game) =>
    game.history.every(
      (action, index) => !['place', 'choose'].includes(action.type) || allow(game.at(index), action),
    );

  test('no generated or shrunk game breaks it, and the counterexample is code', () => {
    const seen = sample(anyGame({ allow }), 150);
    const property = fc.property(gameArbitrary({ rules: rulesArbitrary(), allow }), (game) => {
      seen.push(game);
      return game.ply < 12;
    });
    expect(fc.stringify(fc.check(property, { seed: 1 }).counterexample)).toMatch(/^\[Game\.from/);
    expect(seen.filter((game) => !obeys(game))).toEqual([]);
  });

  test('the only allowed action is found, and a game with none stops', () => {
    const onlyPower = (_, action) => action.power === true || action.choice === 'skip';
    const games = sample(gameArbitrary({ rules: 'pente-plus', allow: onlyPower, minPly: 4 }), 30);
    expect(new Set(games.map((game) => game.ply))).toEqual(new Set([4]));
  });

  test('rulesProperty takes it too', async () => {
    const engine = (actions) => ({ isOver: actions.some(({ point }) => point !== 'K10') });
    await fc.assert(rulesProperty(engine, { allow: (_, { point }) => point === 'K10' }), {
      numRuns: 10,
      seed: 1,
    });
    expect(errorFrom(() => gameArbitrary({ allow: true })).code).toBe('invalid-argument');
  });
});

describe('think with moves', () => {
  const four = moves('K10 A1 L10 A3 M10 A5 N10');
  const closedFour = moves('K10 J10 L10 A3 M10 A5 N10');
  const allBut = (game, point) => game.legalMoves().filter((other) => other !== point);

  propertyTest('it plays one of them, at every level', () => {
    const cases = fc.tuple(
      anyGame({ finished: false }),
      fc.integer({ min: 1, max: 8 }),
      fc.integer({ min: 1, max: 40 }),
    );
    forAll(cases, 60, ([game, level, every]) => {
      const allowed = game.legalActions().filter((_, index) => index % every === 0);
      expect(allowed).toContainEqual(think(game, { level, maxNodes: 300, moves: allowed }).action);
    });
  });

  test.each([1, 4, 8])('level %i takes a win that is allowed, and stops one if it may', (level) => {
    const options = { level, maxNodes: 2000, seed: 1 };
    const winning = four.place('A7');
    expect(think(winning, { ...options, moves: allBut(winning, 'J10') })).toMatchObject({
      action: { point: 'O10' },
      winIn: 1,
    });
    expect(think(closedFour, { ...options, moves: allBut(closedFour, 'B2') }).action.point).toBe('O10');
  });

  test('a loss is reported only if every one of them loses', () => {
    expect(think(closedFour, { maxNodes: 20_000, moves: allBut(closedFour, 'O10') })).toMatchObject({
      lossIn: 1,
      winChance: 0,
    });
    const three = moves('K10 A1 L10 A3 M10');
    expect(think(three, { maxNodes: 20_000, moves: ['T1', 'T3'] }).lossIn).toBe(2);
    const held = think(three, { maxNodes: 3000, moves: ['T1', 'N10'] });
    expect(held.action.point).toBe('N10');
    expect(held.lossIn).not.toBe(2);
  });

  test('an empty list and an illegal move are refused', () => {
    expect(errorFrom(() => think(four, { moves: [] })).code).toBe('invalid-argument');
    expect(errorFrom(() => think(four, { moves: ['K10'] })).code).toBe('occupied');
  });
});

describe('Pente Plus on another board', () => {
  test.each([
    [{ size: 13 }, 'D10 G10 K10 D7 G7 K7 D4 G4 K4'],
    [{ size: 9 }, 'E5'],
    [{ size: 7 }, ''],
    [{ width: 14, height: 13 }, 'D10 L10 D7 L7 D4 L4'],
    [{ size: 13, bonusPoints: ['A1'] }, 'A1'],
  ])('%j has the bonus points %s', (options, points) => {
    expect(resolveRules({ variant: 'pente-plus', ...options }).bonusPoints.join(' ')).toBe(points);
  });

  test('a link keeps the points that its game had, and a position line takes its board’s', () => {
    const old = Game.create({ ...resolveRules('pente-plus'), size: 21 });
    expect(decodeGame(encodeGame(old)).rules.bonusPoints).toEqual(resolveRules('pente-plus').bonusPoints);
    const small = Game.create({ variant: 'pente-plus', size: 13 });
    expect(readPosition(writePosition(small), 'pente-plus').rules).toEqual(small.rules);
  });
});
