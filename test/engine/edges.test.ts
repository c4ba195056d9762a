// The provers' shortcuts, against trying every move. Random play seldom comes near the conditions of
// those shortcuts, so these positions are built to: each has a row that is nearly a line or an overline,
// with pairs across it that can be captured or poofed.
import { ok } from 'node:assert/strict';
import fc from 'fast-check';
import { Game, isPenteError } from 'pente-rules';
import { findWin, solve } from 'pente-rules/engine';
import { expect } from 'vitest';
import { forAll, propertyTest } from '../support/helpers.js';
import { checkAgainstEveryMove } from './problems.js';

const WIDTH = 9;
const ROW = 1;
const weighted = (choices) =>
  fc.oneof(...Object.entries(choices).map(([value, weight]) => ({ arbitrary: fc.constant(value), weight })));

/** The row is O for the attacker, X for the defender and `.` for an empty point. Each column has the rows 0, 2 and 3. */
const picture = fc.record({
  row: fc.array(weighted({ O: 11, '.': 8, X: 1 }), { minLength: WIDTH, maxLength: WIDTH }),
  columns: fc.array(
    weighted({ '...': 10, '.OX': 4, 'XO.': 2, XOX: 2, 'X..': 1, '.XX': 1, OXO: 1, '.O.': 1 }),
    {
      minLength: WIDTH,
      maxLength: WIDTH,
    },
  ),
  captured: fc.tuple(fc.constantFrom(0, 6, 8, 10), fc.constantFrom(0, 8, 10)),
  attackerStarts: fc.boolean(),
});

function build({ row, columns, captured, attackerStarts }, rules, height) {
  const [attacker, defender] = attackerStarts ? ['white', 'black'] : ['black', 'white'];
  const stones = { white: [], black: [] };
  const put = (symbol, x, y) => symbol === '.' || stones[symbol === 'O' ? attacker : defender].push({ x, y });
  row.forEach((symbol, x) => put(symbol, x, ROW));
  columns.forEach((column, x) => [0, 2, 3].forEach((y, index) => put(column[index], x, y)));
  const capturedStones =
    rules.captureLengths?.length === 0 ? {} : { [attacker]: captured[0], [defender]: captured[1] };
  try {
    return Game.fromPosition({ stones, turn: attacker, capturedStones }, { ...rules, width: WIDTH, height });
  } catch (error) {
    if (!isPenteError(error)) throw error;
    return null;
  }
}

const edgeGames = (rules, height) =>
  picture.map((parts) => build(parts, rules, height)).filter((game) => game !== null && !game.isOver);

const NO_CAPTURES = { captureLengths: [], capturedStonesToWin: null };
const EDGES = [
  ['plain captures', {}],
  ['pending lines', { breakableLines: true }],
  ['overlines that a capture trims', { overline: 'ignored' }],
  ['poofs', { selfCapture: 'poof' }],
  ['poofs that trim an overline', { selfCapture: 'poof', overline: 'ignored', captureLengths: [2, 3] }],
  ['all of those together', { selfCapture: 'poof', breakableLines: true, overline: 'ignored' }],
  ['forbidden flanks', { selfCapture: 'forbidden', breakableLines: true }],
  ['forbidden double threes', { doubleThree: 'forbidden' }],
  ['exact lines', { ...NO_CAPTURES, overline: 'ignored' }],
  ['forbidden fouls', { ...NO_CAPTURES, fouls: 'forbidden' }],
  ['fouls that lose', { ...NO_CAPTURES, fouls: 'lose' }],
  ['lines of four', { lineLength: 4, overline: 'ignored', breakableLines: true }],
  ['lines of six', { lineLength: 6, selfCapture: 'poof', breakableLines: true }],
];

// Ten rows leave enough spare moves for the shortcuts that need them, and five leave none.
propertyTest.each(EDGES)('with %s, a win in two is exact', (_, rules) => {
  const lengths = new Set();
  for (const height of [10, 5])
    forAll(edgeGames(rules, height), 12, (game) => lengths.add(checkAgainstEveryMove(game, 2)));
  expect(lengths.size).toBeGreaterThan(1);
});

// Wins in two are exact, so they can check longer wins against every reply, zones and narrowing included.
// A position takes seconds, so most of the runs are left to the soak test.
propertyTest.each(EDGES.filter(([, { lineLength }]) => !lineLength))(
  'with %s, a win in three is exact',
  (_, rules) => {
    const winsInTwo = (game, color) =>
      game.isOver ? game.outcome.winner === color : solve(game, { maxMoves: 2 }).status === 'win';
    const games = edgeGames(rules, 10).filter((game) => !winsInTwo(game, game.turn));
    forAll(games, 2, (game) => {
      const expected = game.legalMoves().filter((point) => {
        const after = game.place(point);
        return !after.isOver && after.legalMoves().every((reply) => winsInTwo(after.place(reply), game.turn));
      });
      expect(solve(game, { maxMoves: 3 }).solutions?.map(({ point }) => point) ?? []).toEqual(expected);
      const found = findWin(game, { maxMoves: 3, maxNodes: 1e6 });
      ok(found === null || expected.includes(found.line[0].point));
    });
  },
);
