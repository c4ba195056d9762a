import { deepEqual, equal, ok } from 'node:assert/strict';
import fc from 'fast-check';
import { Game } from 'pente-rules';
import { analyze, judge, solve } from 'pente-rules/engine';
import { expect, test } from 'vitest';
import { anyGame, errorFrom, forAll, moves } from '../support/helpers.js';
import { foughtGames, played, position } from './problems.js';

test('under any rules it gives different legal lines, the best first, and is certain only with a proof', () => {
  const games = fc
    .tuple(anyGame({ minPly: 1 }), fc.nat())
    .map(([game, cut]) => game.at(cut % game.history.length));
  forAll(fc.tuple(games, fc.constantFrom(1, 300)), 120, ([game, maxNodes]) => {
    const { candidates, nodes } = analyze(game, { maxNodes });
    equal(
      new Set(candidates.map(({ action }) => JSON.stringify(action))).size,
      Math.min(3, game.legalActions().length),
    );
    ok(nodes <= maxNodes);
    candidates.forEach(({ action, line, winChance, winIn, lossIn }, index) => {
      deepEqual(line[0], action);
      played(game, line);
      ok(winChance >= 0 && winChance <= (candidates[index - 1]?.winChance ?? 1));
      deepEqual([winChance === 1, winChance === 0], [winIn > 0, lossIn > 0]);
    });
  });
});

test('winIn and lossIn are proofs', () => {
  const seen = { wins: 0, losses: 0 };
  forAll(
    fc.tuple(foughtGames(fc.constantFrom('standard', 'keryo', 'renju')), fc.boolean()),
    16,
    ([won, isLoser]) => {
      const game = isLoser ? won.undo() : won;
      for (const { action, winIn, lossIn } of analyze(game, { maxNodes: 6000 }).candidates) {
        if (winIn <= 4) seen.wins += equal(judge(game, action, { maxMoves: winIn }).status, 'win') ?? 1;
        if (lossIn <= 4)
          seen.losses += equal(solve(game.apply(action), { maxMoves: lossIn }).status, 'win') ?? 1;
      }
    },
  );
  expect(Math.min(seen.wins, seen.losses)).toBeGreaterThan(3);
});

test('it uses its limit on an only move, and stops early once all is proved', () => {
  expect(analyze(moves('A1 K10 A2 K12 A3 M10 A4'), { maxNodes: 3000, lines: 1 }).nodes).toBe(3000);
  const { candidates, nodes } = analyze(position('J10 K10 L10', ''), { maxNodes: 1e6, lines: 2 });
  expect([candidates.map(({ winIn }) => winIn), nodes < 1e5]).toEqual([[2, 2], true]);
});

test('moves restricts the first move, and onProgress follows each depth', () => {
  const depths = [];
  const onProgress = ({ depth }) => depths.push(depth);
  const { candidates } = analyze(moves('K10 L9 N10 M7'), {
    maxNodes: 3000,
    moves: ['A1', { x: 11, y: 9 }],
    onProgress,
  });
  expect(candidates.map(({ action }) => action.point)).toEqual(['M10', 'A1']);
  expect(depths.slice(0, 3)).toEqual([1, 2, 3]);
});

test('a choice of color has a chance for each side', () => {
  const { candidates } = analyze(moves('K10 A1 L10', 'swap2'), { maxNodes: 2000 });
  expect(candidates.map(({ action }) => action.choice)).toEqual(['white', 'defer', 'black']);
  expect(candidates[0].winChance + candidates[2].winChance).toBeCloseTo(1);
});

test.each([
  [{ lines: 0 }, 'invalid-argument'],
  [{ moves: [] }, 'invalid-argument'],
  [{ moves: ['K10'] }, 'occupied'],
  [{ level: 3 }, 'invalid-argument'],
])('%j is refused', (options, code) => {
  expect(errorFrom(() => analyze(Game.create().place('K10'), options)).code).toBe(code);
});

test.each([
  ['standard', 1],
  ['pente-plus', 1],
  ['freestyle', 1],
  ['swap2', 2],
])('on the empty board of %s, every candidate is within %i of the center', (variant, distance) => {
  const game = Game.create(variant);
  const center = game.rules.width >> 1;
  const { candidates } = analyze(game, { lines: 5, maxNodes: 2000 });
  const offsets = candidates.flatMap(({ action }) => Object.values(game.toXY(action.point)));
  expect(Math.max(...offsets.map((at) => Math.abs(at - center)))).toBeLessThanOrEqual(distance);
});
