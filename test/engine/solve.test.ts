import { ok } from 'node:assert/strict';
import fc from 'fast-check';
import { Game } from 'pente-rules';
import { findWin, judge, solve } from 'pente-rules/engine';
import { describe, expect, test } from 'vitest';
import { setUp } from '../support/diagram.js';
import { errorFrom, failure, forAll, moves, propertyTest } from '../support/helpers.js';
import {
  checkAgainstEveryMove,
  duelRules,
  foughtGames,
  gist,
  lateGames,
  onTallerBoard,
  played,
  position,
} from './problems.js';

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
    16,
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
  [
    'a six that survives its capture',
    position('F10 H10 K10 L10 N10 F11 N11', 'F12 N12', {}, 'boat'),
    expect.stringMatching(/^2: .*J10/),
  ],
  ['an opening rule', position('J10 K10 L10', '', { opening: { ply: 2 } }, 'tournament'), 'none'],
])('%s', (_, game, expected) => {
  expect(gist(solve(game, { maxMoves: game.rules.opening === 'tournament' ? 2 : 3 }))).toEqual(expected);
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

test.each([
  { lineLength: 4, overline: 'ignored' },
  { lineLength: 6, breakableLines: true },
  { lineLength: 6, selfCapture: 'poof' },
])('under %j a search for one move looks no further', (rules) => {
  expect(solve(moves('K10 L9', rules), { maxMoves: 1, maxNodes: 5000 })).toEqual({ status: 'none' });
});

test('endless poofs do not make an endless search', () => {
  const rules = { width: 6, height: 3, lineLength: 6, selfCapture: 'poof', capturedStonesToWin: null };
  const game = position('B2', 'A2 D2', {}, rules);
  expect([solve(game, { maxMoves: 1 }), findWin(game, { maxNodes: 20_000 })]).toEqual([
    { status: 'none' },
    null,
  ]);
});

test('findWin finds a Renju win that starts quietly', () => {
  const game = position('G10 H9 G8 J8 F6 G5 J5', 'F10 H10 E8 H8 F7 K7 H6', {}, 'renju');
  expect(played(game, findWin(game, { maxNodes: 1e6 }).line).outcome.winner).toBe('black');
});

test('judge accepts a slower win, and answers an attempt that fails', () => {
  const game = moves('K10 N8 K15 N6 M12 P6 O7 N7 N9 O6 M6 P5 M8 N5 N4');
  expect(judge(game, 'R6', { maxMoves: 4 })).toMatchObject({ status: 'win', moves: 4 });
  const { status, reply } = judge(game, 'A1', { maxMoves: 3 });
  expect([status, solve(game.place('A1').apply(reply), { maxMoves: 2 }).status]).toEqual(['none', 'none']);
  expect(judge(game, 'R6', { maxMoves: 4, maxNodes: 2 })).toEqual({ status: 'unknown' });
  expect(errorFrom(() => judge(game, 'K10', { maxMoves: 1 })).code).toBe('occupied');
  expect(failure(() => judge(game, { type: 'resign', seat: 0 }, { maxMoves: 1 }))).toContain(
    'a stone or a choice',
  );
});

test('judge has no reply when the game is over, or when the same color goes on', () => {
  const game = position('A4 B4 C4', '', {}, 'pente-plus');
  const power = { type: 'place', point: 'E4', power: true };
  for (const [before, move] of [
    [game, power],
    [game.apply(power), 'D4'],
  ])
    expect(judge(before, move, { maxMoves: 1 })).toEqual({ status: 'win', moves: 1, reply: null });
});

test.each([solve, findWin, (game, options) => judge(game, 'K10', options)])(
  'what cannot be solved is refused %#',
  (ask) => {
    expect(failure(() => ask(Game.create({ players: 3 }), { maxMoves: 1 }))).toBe(
      'invalid-argument: a forced win needs a game of two colors',
    );
    expect(failure(() => ask(Game.create('swap2'), { maxMoves: 1 }))).toBe(
      'invalid-argument: a forced win needs the choice of color to be made',
    );
    expect(errorFrom(() => ask(Game.create().resign(0), { maxMoves: 1 })).code).toBe('game-over');
    expect(failure(() => ask(Game.create(), { maxMoves: 0 }))).toContain(
      'invalid-argument: maxMoves must be',
    );
    for (const options of [
      { maxMoves: 1.5 },
      { maxMoves: 1, timeMs: 0 },
      { maxMoves: 1, maxNodes: -1 },
      { maxMoves: 1, level: 1 },
    ])
      expect(errorFrom(() => ask(Game.create(), options)).code).toBe('invalid-argument');
  },
);
