import { equal, ok } from 'node:assert/strict';
import fc from 'fast-check';
import { Game } from 'pente-rules';
import { defenses, winningMoves } from 'pente-rules/analysis';
import { solve, think } from 'pente-rules/engine';
import { expect, test, vi } from 'vitest';
import { Budget } from '../../src/engine/budget.js';
import { createRoot } from '../../src/engine/root/first-moves.js';
import { livePositionOf } from '../../src/game/access.js';
import { anyGame, errorFrom, forAll, moves } from '../support/helpers.js';
import { played, position } from './problems.js';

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
      const { action, line, winChance, nodes, winIn, lossIn } = think(game, { level, maxNodes });
      equal(line[0], action);
      played(game, line);
      ok(winChance >= 0 && winChance <= 1 && nodes <= maxNodes);
      equal(winChance === 1, winIn > 0);
      equal(winChance === 0, lossIn > 0);
      if (game.toSetup().opening || action.power || game.phase !== 'place') return;
      const safe = defenses(game);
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

test('it searches an only move far enough to prove it lost', () => {
  const game = moves('K10 G8 N9 G10 N11 G9 G7 K8 N10 N8 N13');
  expect(think(game, { maxNodes: 300_000 })).toMatchObject({
    action: { point: 'N12' },
    winChance: 0,
    lossIn: expect.any(Number),
  });
});

test('it plays a shortest win, and resists longest', () => {
  const game = moves('K10 G9 F10 G11 H10 G10 G12 J9 H9 G7 G8 J10 F9 F7 G8');
  const { action, winIn } = think(game, { maxNodes: 100_000 });
  expect(winIn).toBe(3);
  expect(solve(game, { maxMoves: 3 }).solutions).toContainEqual(action);

  const lost = game.apply(action);
  const defense = think(lost, { maxNodes: 100_000 });
  expect([defense.lossIn, solve(lost.apply(defense.action), { maxMoves: 3 }).moves]).toEqual([2, 2]);
});

test('a level’s noise changes its move, but not its report', () => {
  const thoughts = [1, 2, 3, 4, 5, 6].map((seed) => think(moves('K10 L9 N10 M7'), { level: 1, seed }));
  expect(new Set(thoughts.map(({ action }) => action.point)).size).toBeGreaterThan(1);
  expect(new Set(thoughts.map(({ winChance }) => winChance)).size).toBe(1);
});

test('it finds a win that starts with any power stone', () => {
  const rules = {
    size: 5,
    lineLength: 4,
    capturedStonesToWin: 4,
    powerStones: 2,
    bonusPoints: ['B5', 'E3', 'D1'],
  };
  const game = position('A5 E5 A4 C4 E3 B1 C1 E1', 'C5 D5 B4 A3 C3 A2 C2 E2 D1', { turn: 'black' }, rules);
  expect(think(game, { maxNodes: 30_000 })).toMatchObject({ action: { point: 'D3', power: true }, winIn: 2 });
});

test('timeMs ends a search under a clock that stands still', () => {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(1);
  try {
    expect(think(moves('K10 G9 F10 G11'), { timeMs: 10, maxNodes: 1e6 }).nodes).toBeLessThan(100_000);
  } finally {
    clock.mockRestore();
  }
});

test('power stones that threaten nothing do not crowd the first moves', () => {
  const powerStones = (game) =>
    createRoot(livePositionOf(game), new Budget({ timeMs: Infinity, maxNodes: 3000 }), {
      lines: 1,
      margin: 0,
    })
      .moves.filter(({ move }) => move.power)
      .map(({ move }) => move.point);
  expect(powerStones(moves('H12 N7 P14 F7', 'pente-plus'))).toEqual([]);
  // With the bonus stone on Q16, any of these makes a four.
  const threatening = Game.fromPosition(
    { stones: { white: ['P15', 'O14', 'G8', 'H8', 'H6'] } },
    'pente-plus',
  );
  expect(powerStones(threatening)).toEqual(expect.arrayContaining(['M12', 'N13', 'R17']));
});
