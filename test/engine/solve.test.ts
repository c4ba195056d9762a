import { deepEqual, equal, ok } from 'node:assert/strict';
import fc from 'fast-check';
import { Game } from 'pente-rules';
import { findWin, solve } from 'pente-rules/engine';
import { describe, expect, test } from 'vitest';
import { setUp } from '../support/diagram.js';
import { errorFrom, failure, forAll, moves, propertyTest } from '../support/helpers.js';
import {
  duelRules,
  forces,
  foughtGames,
  gist,
  lateGames,
  onTallerBoard,
  played,
  turnsIn,
  winsWith,
} from './problems.js';

const position = (white, black, setup, rules) =>
  Game.fromPosition(
    {
      stones: { white: white.split(' ').filter(Boolean), black: black.split(' ').filter(Boolean) },
      ...setup,
    },
    rules,
  );

function checkAgainstEveryMove(game, maxMoves) {
  const answer = solve(game, { maxMoves });
  const fewest = [1, 2, 3, 4].find((count) => count <= maxMoves && forces(game, game.turn, count));
  equal(answer.moves, fewest);
  const found = findWin(game, { maxMoves, maxNodes: 1e6 });
  ok(found === null || found.moves >= fewest);
  if (fewest === undefined) return 0;

  deepEqual(
    answer.solutions,
    game.legalActions().filter((action) => winsWith(game, action, fewest)),
  );
  for (const { line } of [answer, found ?? answer]) equal(played(game, line).outcome?.winner, game.turn);
  equal(turnsIn(game, answer.line), fewest);
  return fewest;
}

const target = fc.constantFrom(2, 4, 6, 10);
const emptyPoints = (game) => game.board.flat().filter((stone) => stone === null).length;

describe.each([
  [
    'tiny boards under any rules',
    lateGames(
      duelRules(
        fc.record({
          width: fc.integer({ min: 3, max: 5 }),
          height: fc.constantFrom(3, 4),
          lineLength: fc.constantFrom(3, 4),
          capturedStonesToWin: target,
        }),
      ),
    ),
    150,
  ],
  [
    'crowded boards with lines of five',
    lateGames(
      duelRules(
        fc.record({
          width: fc.constantFrom(5, 6),
          height: fc.constantFrom(4, 5),
          lineLength: fc.constant(5),
          capturedStonesToWin: target,
        }),
      ),
    ).filter((game) => emptyPoints(game) < 17),
    150,
  ],
  [
    'boards with room to pass',
    lateGames(
      duelRules(
        fc.record({
          width: fc.constant(6),
          height: fc.constant(5),
          lineLength: fc.constant(5),
          gravity: fc.constant(false),
          powerStones: fc.constant(0),
          capturedStonesToWin: target,
        }),
      ),
    )
      .map((game) => onTallerBoard(game, 11))
      .filter((game) => !game.isOver),
    12,
  ],
])('on %s', (_, games, runs) => {
  propertyTest('solve agrees with trying every move, and findWin claims no more', () => {
    const lengths = new Set();
    forAll(games, runs, (game) =>
      lengths.add(checkAgainstEveryMove(game, game.rules.powerStones && emptyPoints(game) > 9 ? 2 : 3)),
    );
    expect([...lengths]).toEqual(expect.arrayContaining([0, 1, 2]));
  });
});

propertyTest('on a full-size board, a win from findWin survives every legal reply', () => {
  let long = 0;
  forAll(foughtGames(fc.constantFrom('standard', 'keryo', 'gomoku', 'boat', 'renju')), 30, (game) => {
    const win = findWin(game, { maxMoves: 4, maxNodes: 3000 });
    if (!win || win.moves === 1) return;
    if (win.moves > 2) long++;
    const after = game.apply(win.line[0]);
    for (const reply of after.legalMoves()) {
      const next = after.place(reply);
      ok(
        next.isOver
          ? next.outcome.winner === game.turn
          : findWin(next, { maxMoves: win.moves - 1, maxNodes: 1e6 }),
        reply,
      );
    }
  });
  expect(long).toBeGreaterThan(1);
});

test.each([
  ['an open three', position('J10 K10 L10', ''), '2: H10 M10'],
  ['two open twos that cross', position('H10 J10 K12 K13', ''), '3: K10'],
  ['nothing', position('K10', 'K11'), 'none'],
  ['a four that has to be blocked first', position('J10 K10 L10 J16 K16 L16', 'A1 A2 A3 A4'), '3: A5'],
  ['an open four that a capture breaks', position('J10 K10 L10 K11', 'K12'), '3: H10 M10'],
  [
    'two capture threats at four pairs',
    position('', 'K11 K12 L10 M10', { capturedStones: { white: 8 } }),
    '2: K10',
  ],
  ['a power stone and its bonus', position('A4 B4 C4', '', {}, 'pente-plus'), '1: *E4'],
  [
    'a power stone that its bonus stone takes, with another pair',
    position(
      'C6 F3',
      'C4 C5 D3',
      { capturedStones: { white: 6 } },
      { size: 7, powerStones: 1, bonusPoints: ['C3'] },
    ),
    '1: *E3',
  ],
  [
    'a four whose block is a foul',
    position('C8 D8 E8', 'B8 G6 G7 G9 G10 G11', { turn: 'white' }, 'renju'),
    '2: F8',
  ],
  ['an opening rule', position('J10 K10 L10', '', { opening: { ply: 2 } }, 'tournament'), 'none'],
])('%s', (_, game, expected) => {
  expect(gist(solve(game, { maxMoves: game.rules.opening === 'tournament' ? 2 : 3 }))).toBe(expected);
});

test('a defender who has to move can lose by it', () => {
  // White threatens nothing with E3, but Black's only move then lets it finish the row.
  expect(
    gist(
      solve(setUp('O O . O .\nX O . X O\nO X O X X', { variant: 'four-in-a-row', players: 2 }), {
        maxMoves: 3,
      }),
    ),
  ).toBe('2: E3');
});

test('a limit gives unknown or null, and never a verdict', () => {
  const game = position('H10 J10 K12 K13', '');
  expect([solve(game, { maxMoves: 3, maxNodes: 2 }), findWin(game, { maxNodes: 2 })]).toEqual([
    { status: 'unknown' },
    null,
  ]);
  expect(findWin(game, { maxMoves: 2 })).toBeNull();
  expect(solve(moves('K10 K11 M9 H8'), { maxMoves: 9, timeMs: 1 })).toEqual({ status: 'unknown' });
});

test.each([solve, findWin])('what cannot be solved is refused %#', (ask) => {
  expect(failure(() => ask(Game.create({ players: 3 }), { maxMoves: 1 }))).toBe(
    'invalid-argument: a forced win needs a game of two colors',
  );
  expect(failure(() => ask(Game.create('swap2'), { maxMoves: 1 }))).toBe(
    'invalid-argument: a forced win needs the choice of color to be made',
  );
  expect(errorFrom(() => ask(Game.create().resign(0), { maxMoves: 1 })).code).toBe('game-over');
  expect(failure(() => ask(Game.create(), { maxMoves: 0 }))).toContain('invalid-argument: maxMoves must be');
  for (const options of [
    { maxMoves: 1.5 },
    { maxMoves: 1, timeMs: 0 },
    { maxMoves: 1, maxNodes: -1 },
    { maxMoves: 1, level: 1 },
  ])
    expect(errorFrom(() => ask(Game.create(), options)).code).toBe('invalid-argument');
});
