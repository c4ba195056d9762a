import { deepEqual, equal } from 'node:assert/strict';
import fc from 'fast-check';
import { captureMoves, shapes, winningMoves } from 'pente-rules/analysis';
import { gameArbitrary } from 'pente-rules/testing';
import { expect, test } from 'vitest';
import { cellsOf } from '../../src/board/bitboard.js';
import { namesOf } from '../../src/board/grid.js';
import { locate } from '../../src/board/point.js';
import { hashPosition } from '../../src/engine/board/hash.js';
import { isSharp, makesFour, SHAPE_PAIRS, stonesTaken } from '../../src/engine/board/patterns.js';
import { playOf } from '../../src/engine/board/plays.js';
import { SearchBoard } from '../../src/engine/board/search-board.js';
import { readMove } from '../../src/engine/arguments.js';
import { positionOf } from '../../src/game/access.js';
import { keyOf } from '../../src/rules/key.js';
import { emptyCells } from '../../src/rules/position.js';
import { forAll, moves, propertyTest, timelineOf } from '../support/helpers.js';
import { duelRules } from './problems.js';

function snapshot({ patterns, position }) {
  const empty = cellsOf(emptyCells(position));
  return [0, 1].map((color) => [
    empty.map((cell) => patterns.at(cell, color)).join(),
    Array.from({ length: SHAPE_PAIRS - 1 }, (_, pair) => patterns.count(color, pair + 1)).join(),
    [patterns.capturable(color), ...patterns.sharp[color]].join(),
  ]);
}

function checkAgainst(game, board) {
  const { grid } = board.position.ruleset;
  const patternOn = (point) => board.patterns.at(locate(grid, point), board.mover);
  equal(keyOf(board.position), game.key);
  deepEqual(board.hash, hashPosition(positionOf(game)));
  deepEqual(snapshot(board), snapshot(new SearchBoard(positionOf(game))));
  deepEqual(board.position.ending, positionOf(game).ending);
  if (game.isOver) return;
  if (game.phase === 'bonus') return deepEqual(namesOf(grid, board.wins(board.mover)), winningMoves(game));

  game.rules.colors.forEach((color, index) =>
    deepEqual(namesOf(grid, board.wins(index)), winningMoves(game, color)),
  );
  deepEqual(
    game
      .legalMoves()
      .filter((point) => stonesTaken(patternOn(point)) > 0)
      .map((point) => [point, stonesTaken(patternOn(point))]),
    captureMoves(game).map(({ point, stones }) => [point, stones.length]),
  );
  deepEqual(
    cellsOf(board.patterns.sharp[board.mover]),
    cellsOf(emptyCells(board.position)).filter((cell) => isSharp(board.patterns.at(cell, board.mover))),
  );
  for (const { gains } of shapes(game)) equal(gains.map(patternOn).every(makesFour), true);
}

/** Makes every move of a game, and takes each back. */
function follow(final) {
  const isMove = ({ type }) => type === 'place' || type === 'choose';
  const games = timelineOf(final).filter(({ history }) => history.every(isMove));
  const board = new SearchBoard(positionOf(games[0]));
  for (const game of games.slice(1)) {
    const play = playOf(board.position, readMove(board.position, game.history.at(-1)));
    equal(board.isLegal(play), true);
    if (board.isQuiet(play)) deepEqual(board.hashAfter(play), hashPosition(positionOf(game)));
    board.make(play);
    checkAgainst(game, board);
  }
  for (const game of games.slice(0, -1).reverse()) {
    board.unmake();
    deepEqual([keyOf(board.position), board.hash], [game.key, hashPosition(positionOf(game))]);
    if (game.ply % 5 === 0) checkAgainst(game, board);
  }
  board.jumpTo(positionOf(games.at(-1)));
  checkAgainst(games.at(-1), board);
  return games;
}

propertyTest('the search board equals Game through every make and unmake, under random rules', () => {
  const rules = duelRules(
    fc.record({ size: fc.constantFrom(6, 9, 12), lineLength: fc.constant(5), gravity: fc.constant(false) }),
  );
  let removals = 0;
  forAll(gameArbitrary({ rules }), 40, (final) => {
    removals += follow(final).filter(({ events }) => events.length > 2).length;
  });
  expect(removals).toBeGreaterThan(20);
});

propertyTest('and so it does on a crowded board with power stones, bonus stones and skips', () => {
  const rules = { size: 6, powerStones: 2, bonusPoints: ['B2', 'E5', 'C4'] };
  const powerStones = (game) => game.toSetup().stones.power?.length ?? 0;
  const seen = { bonusTurns: 0, skips: 0, powerStonesTaken: 0 };
  forAll(gameArbitrary({ rules, finished: true }), 40, (final) => {
    const games = follow(final);
    seen.bonusTurns += games.filter(({ phase }) => phase === 'bonus').length;
    seen.skips += final.history.filter(({ type }) => type === 'choose').length;
    seen.powerStonesTaken += games
      .slice(1)
      .filter((game, at) => powerStones(game) < powerStones(games[at])).length;
  });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(3);
});

test('boards of other rules in between leave no trace', () => {
  const game = moves('K10 L9 A1 T19');
  const before = snapshot(new SearchBoard(positionOf(game)));
  new SearchBoard(positionOf(moves('H8', 'renju')));
  expect(snapshot(new SearchBoard(positionOf(game)))).toEqual(before);
});
