import { deepEqual, equal, ok } from 'node:assert/strict';
import { Game } from 'pente-rules';
import { review } from 'pente-rules/engine';
import { expect, test } from 'vitest';
import { anyGame, forAll, moves } from '../support/helpers.js';

const NODES = { maxNodes: 2000 };
const verdictsOf = (game) => review(game, NODES).moves.map(({ verdict }) => verdict);

test('it covers each stone and choice of any game, and no move is better than the best', () => {
  forAll(anyGame({ maxPly: 9 }), 40, (game) => {
    const progress = [];
    const { moves: reviewed, turningPoint } = review(game, {
      maxNodes: 60,
      onProgress: (...counts) => progress.push(counts),
    });
    deepEqual(
      reviewed.map(({ action }) => action),
      game.history.filter(({ type }) => type === 'place' || type === 'choose'),
    );
    deepEqual(
      progress,
      reviewed.map((_, index) => [index + 1, reviewed.length]),
    );
    for (const { index, seat, before, after, best } of reviewed) {
      equal(seat, game.at(index).seat);
      ok(after >= 0 && after <= before && before <= 1 && game.at(index).isLegal(best));
    }
    if (turningPoint !== null) ok(game.colorOf(game.at(turningPoint).seat) !== game.outcome.winner);
  });
});

test('an open three that is left alone is the turning point, and later moves are not blamed', () => {
  const stones = { white: ['K10', 'L10', 'M10'], black: ['J9', 'J7', 'H8'] };
  const game = ['A1', 'N10', 'J10', 'O10'].reduce(
    (played, point) => played.place(point),
    Game.fromPosition({ stones, turn: 'black' }),
  );
  const { moves: reviewed, turningPoint } = review(game, NODES);
  expect([turningPoint, reviewed[0].after, reviewed[2].verdict]).toEqual([0, 0, 'good']);
});

test('an error that the loser recovered from is not the turning point, however much it cost', () => {
  // White misses a win with A1, is given it back, and misses it again with J9.
  const game = moves('K10 K11 L10 L11 M10 M11 A1 A19 N10 O10 J9 J10 A2 N11 J11 O11');
  const { moves: reviewed, turningPoint } = review(game, NODES);
  const costOf = ({ before, after }) => before - after;
  expect(costOf(reviewed[6])).toBeGreaterThanOrEqual(costOf(reviewed[10]));
  expect(turningPoint).toBe(10);
});

test('a slower win is good, and a win that is thrown away is missed', () => {
  expect(verdictsOf(moves('K10 A1 L10 A19 M10 T1 N10 T19 C3 C17 O10'))[8]).toBe('good');
  expect(verdictsOf(moves('K10 K11 L10 L11 M10 M11 A1 N11 J11 O11'))[6]).toBe('missed-win');
});

test('with no loser there is no turning point', () => {
  expect(review(Game.create(), NODES)).toEqual({ moves: [], turningPoint: null });
  expect(review(moves('K10 J9 L10 L9 M10 A1'), NODES).turningPoint).toBeNull();
});
