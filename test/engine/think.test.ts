import { equal, ok } from 'node:assert/strict';
import fc from 'fast-check';
import { Game } from 'pente-rules';
import { defenses, winningMoves } from 'pente-rules/analysis';
import { think } from 'pente-rules/engine';
import { expect, test } from 'vitest';
import { anyGame, errorFrom, forAll, moves } from '../support/helpers.js';
import { played } from './problems.js';

const NODES = { maxNodes: 3000 };

test('under any rules and at any level it plays legally, takes a win, and defends when it can', () => {
  const seen = { wins: 0, defenses: 0 };
  const games = fc
    .tuple(anyGame(), fc.integer({ min: 1, max: 2 }))
    .map(([game, back]) => game.at(Math.max(game.history.length - back, 0)));
  forAll(
    fc.tuple(games, fc.integer({ min: 1, max: 8 }), fc.constantFrom(1, 200)),
    200,
    ([game, level, maxNodes]) => {
      const { action, line, winChance, nodes } = think(game, { level, maxNodes });
      equal(line[0], action);
      played(game, line);
      ok(winChance >= 0 && winChance <= 1 && nodes <= maxNodes);
      if (game.toSetup().opening || action.power || game.phase !== 'place') return;
      const safe = game.rules.powerStones ? [] : defenses(game);
      if (winningMoves(game).length > 0) seen.wins += ok(winningMoves(game).includes(action.point)) ?? 1;
      else if (safe.length > 0 && safe.length < game.legalMoves().length)
        seen.defenses += ok(safe.includes(action.point)) ?? 1;
    },
  );
  expect(Math.min(seen.wins, seen.defenses)).toBeGreaterThan(5);
});

test('a node limit gives the same answer whatever came before, and a seed varies it', () => {
  const game = moves('K10 L9 N10 M7');
  const first = think(game, NODES);
  think(moves('H8 J9', 'renju'), NODES);
  expect(think(game, NODES)).toEqual(first);
  expect(
    new Set([1, 2, 3, 4, 5, 6].map((seed) => think(moves('K10'), { ...NODES, seed }).action.point)).size,
  ).toBeGreaterThan(1);
});

test('it reports each depth, and sees who is winning', () => {
  const depths = [];
  const { depth } = think(moves('K10 L9 N10 M7'), {
    ...NODES,
    onProgress: (thought) => depths.push(thought.depth),
  });
  expect(depths).toEqual(depths.map((_, index) => index + 1));
  expect(depth - depths.length).toBeLessThanOrEqual(1);
  expect(think(moves('H10 A1 J10 A19 K11 T1 K12 T19'), NODES)).toMatchObject({
    action: { point: 'K10' },
    winChance: 1,
  });
  expect(think(moves('H10 A1 J10 A19 K10 T1 L10'), NODES).winChance).toBe(0);
});

test('where a five can be broken, it still answers the threat of one', () => {
  const game = moves('K10 J11 G10 H11 J10 L10 H10 F10 K11 L12 K12 L11 K13', 'o-pente');
  expect(think(game, NODES).action.point).not.toBe('L13');
});

test('it does not count on a five whose last stone would poof', () => {
  const stones = {
    white: ['K10', 'K13', 'G10', 'G9', 'M14', 'G8', 'K8', 'K9'],
    black: ['K12', 'H10', 'J11', 'L13', 'G11', 'J9', 'J13'],
  };
  const game = Game.fromPosition({ stones, turn: 'black' }, { variant: 'poof', opening: 'free' });
  expect(think(game, NODES).action.point).not.toBe('J12');
});

test('level 1 often misses an open three, and level 4 never does', () => {
  const game = moves('K10 D4 L10 E5 M10');
  const misses = (level) =>
    Array.from({ length: 20 }, (_, seed) => think(game, { level, seed }).action.point).filter(
      (point) => !['H10', 'J10', 'N10', 'O10'].includes(point),
    ).length;
  expect([misses(1) >= 5, misses(4)]).toEqual([true, 0]);
});

test('it wins with a power stone and its bonus, and defends with them', () => {
  const game = Game.fromPosition({ stones: { white: ['A4', 'B4', 'C4'] } }, 'pente-plus');
  const after = game.apply(think(game, NODES).action);
  expect(after.apply(think(after, NODES).action).outcome.winner).toBe('white');

  // The power stone captures across one four, and the bonus stone blocks the other.
  const stones = {
    black: ['D1', 'D2', 'D3', 'D5', 'S15', 'S16', 'S17', 'S18', 'R16'],
    white: ['S14', 'T16'],
  };
  const pressed = Game.fromPosition(
    { stones, powerStonesLeft: { black: 0 } },
    { variant: 'pente-plus', bonusPoints: ['D4'] },
  );
  const defended = played(pressed, think(pressed, NODES).line.slice(0, 2));
  expect([defended.turn, winningMoves(defended)]).toEqual(['black', []]);
});

test('it takes the better color, and offers positions that are near even', () => {
  expect(think(moves('K10 A1 L10 T19', 'd-pente'), NODES).action.choice).toBe('white');
  expect(think(moves('A1 K10 T19 L10', 'd-pente'), NODES).action.choice).toBe('black');
  const chances = ['swap2', 'd-pente', { opening: 'pie' }].map((rules) => {
    let game = Game.create(rules);
    while (game.phase === 'place') game = game.apply(think(game, { maxNodes: 20_000 }).action);
    return think(game, { maxNodes: 20_000 }).winChance;
  });
  expect(chances.reduce((sum, chance) => sum + chance) / chances.length).toBeLessThan(0.65);
});

test('bad options and finished games are refused', () => {
  for (const options of [
    { level: 0 },
    { level: 9 },
    { seed: 0.5 },
    { timeMs: NaN },
    { timeMs: '5' },
    { maxNodes: 0 },
    { onProgress: 1 },
    { depth: 3 },
    100,
  ])
    expect(errorFrom(() => think(Game.create(), options)).code).toBe('invalid-argument');
  expect(errorFrom(() => think(Game.create().resign(0))).code).toBe('game-over');
});
