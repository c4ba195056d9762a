import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { Game } from 'pente-rules';
import { symmetries, transform, transformPoint } from 'pente-rules/analysis';
import { readPosition, writePosition } from 'pente-rules/notation';
import { gameArbitrary } from 'pente-rules/testing';
import { afterAll, describe, expect, test } from 'vitest';
import { allPoints, anyGame, forAll, isDeeplyFrozen, SCALE, timelineOf } from '../support/helpers.js';
import { NaiveGame } from '../support/naive.js';

const { deepEqual, equal, ok } = assert;
const sorted = (lines) => lines?.map(String).sort();
const endedOnBoard = ({ outcome, history }) =>
  ['resign', 'end'].includes(history.at(-1)?.type) ? null : outcome;
const countStones = (game) => game.board.flat().filter(Boolean).length;

const RENJU = ['forbidden', 'lose', 'lose'].map((fouls) => ({ variant: 'renju', size: 7, fouls }));
const CROWDS = [
  { players: 3, teamSize: 2 },
  { players: 5, opening: 'tournament' },
].map((rules) => ({ ...rules, size: 9, lineLength: 4 }));
const hasLeaver = (game) => 'left' in game.toSetup();

/** For the soak: a hash of each different stone in each different position, under each set of rules. */
const placements = new Set();
function countPlacements(final) {
  const rules = JSON.stringify(final.rules);
  const games = timelineOf(final);
  for (const [index, action] of final.history.entries()) {
    const text = rules + games[index].key + JSON.stringify(action);
    if (action.type === 'place') placements.add(createHash('sha1').update(text).digest('base64'));
  }
}
afterAll(() => {
  if (SCALE > 1) console.log(`${placements.size} distinct placements in the generated games`);
});

describe.each([
  ['standard Pente', fc.oneof(gameArbitrary(), gameArbitrary({ finished: true })), 30],
  ['any rules', fc.oneof(anyGame(), anyGame({ finished: true })), 100],
  ['Renju', gameArbitrary({ rules: fc.constantFrom(...RENJU), minPly: 10 }), 25, ['line', 'foul']],
  [
    'colors that leave',
    gameArbitrary({ rules: fc.constantFrom(...CROWDS), minPly: 20, maxPly: 90 }).filter(hasLeaver),
    12,
    ['line'],
  ],
])('%s', (_, games, runs, endings = ['line', 'captures']) => {
  const seen = new Set();
  function property(name, check, times = 1) {
    test(name, () =>
      forAll(games, runs * times, (game) => {
        if (SCALE > 1) countPlacements(game);
        seen.add(game.outcome?.reason);
        check(game);
      }),
    );
  }
  // The games have to be worth testing on.
  afterAll(() => {
    expect([...seen]).toEqual(expect.arrayContaining(endings));
  });

  property(
    'the engine agrees with the naive one',
    (final) => {
      const naive = new NaiveGame(final.rules);
      let game = final.at(0);
      for (const action of final.history) {
        deepEqual(game.legalMoves(), naive.legalMoves());
        game = game.apply(action);
        naive.apply(action);
        deepEqual(
          [game.board, game.turn, game.seat, game.phase],
          [naive.board, naive.turn, naive.seat, naive.phase],
        );
        deepEqual(game.toSetup().capturedStones, naive.captured);
        deepEqual(
          game.activeColors,
          game.rules.colors.filter((color) => !naive.left.includes(color)),
        );
        deepEqual(sorted(game.pendingLines), sorted(naive.pendingLines()));
        deepEqual(
          { ...game.outcome, lines: sorted(game.outcome?.lines) },
          { ...naive.outcome, lines: sorted(naive.outcome?.lines) },
        );
        const pending = game.events.find(({ type }) => type === 'linePending');
        const breaking = pending?.lines.flatMap((line) =>
          naive.breakingMoves(line.map(naive.find)).map(naive.name),
        );
        deepEqual(new Set(pending?.breakingMoves), new Set(breaking));
      }
    },
    2,
  );

  property('stones placed = stones on the board + stones captured, and colors never overlap', (final) => {
    const { colors } = final.rules;
    for (const game of timelineOf(final)) {
      equal(
        countStones(game) + colors.reduce((sum, color) => sum + game.stonesCapturedBy(color), 0),
        game.ply,
      );
      const points = [...colors, 'power'].flatMap((stone) => game.stones(stone));
      deepEqual([points.length, new Set(points).size], [countStones(game), countStones(game)]);
    }
  });

  property('legalMoves, isLegal, check and place agree on every point', (final) => {
    for (const game of [final.at(Math.min(2, final.history.length)), final.undo(), final]) {
      const legal = new Set(game.legalMoves());
      for (const point of allPoints(game)) {
        equal(game.isLegal(point), legal.has(point));
        if (legal.has(point)) equal(game.place(game.toXY(point)).events[0].point, point);
        else assert.throws(() => game.place(point), { code: game.check(point).code });
      }
      equal(game.legalActions().length === 0, game.isOver);
      ok(game.legalActions().every((action) => game.isLegal(action, { seat: game.seat })));
    }
  });

  property('no earlier game ever changes', (final) => {
    const look = (game) => JSON.stringify([game.toSetup(), game.legalActions().length, game.seat, game]);
    let game = final.at(0);
    const looks = [look(game)];
    for (const action of final.history) {
      for (const other of game.legalActions().slice(0, 3)) game.apply(other);
      game = game.apply(action);
      looks.push(look(game));
    }
    deepEqual(timelineOf(game).map(look), looks);
  });

  property('events rebuild the board and the captures', (final) => {
    const stones = new Map();
    const captured = Object.fromEntries(final.rules.colors.map((color) => [color, 0]));
    for (const game of timelineOf(final).slice(1)) {
      for (const event of game.events) {
        if (event.type === 'placed') stones.set(event.point, event.stone);
        if (event.type !== 'captured' && event.type !== 'poofed') continue;
        for (const { point, stone } of event.stones) ok(stones.get(point) === stone && stones.delete(point));
        equal(event.totalStones, (captured[event.by] += event.stones.length));
      }
      deepEqual(
        allPoints(game).map((point) => stones.get(point) ?? null),
        game.board.flat(),
      );
      const { turn: color, seat, phase, outcome } = game;
      deepEqual(
        game.events.at(-1),
        outcome ? { type: 'ended', outcome } : { type: 'turn', color, seat, phase },
      );
      ok(isDeeplyFrozen(game.events));
    }
    deepEqual(captured, final.toSetup().capturedStones);
  });

  property('a rotated or reflected game ends the same way', (game) => {
    for (const symmetry of symmetries(game.rules)) {
      const image = transform(game, symmetry);
      deepEqual([image.outcome?.winner, image.outcome?.reason], [game.outcome?.winner, game.outcome?.reason]);
      const moved = game.stones(game.turn).map((point) => transformPoint(point, symmetry, game.rules));
      deepEqual(new Set(image.stones(game.turn)), new Set(moved));
    }
  });

  property('saves and set-ups round-trip', (final) => {
    deepEqual(Game.fromJSON(JSON.stringify(final)), final);
    for (const game of timelineOf(final)) {
      const copy = Game.fromPosition(game.toSetup(), game.rules);
      deepEqual(copy.toSetup(), game.toSetup());
      deepEqual(readPosition(writePosition(game), game.rules).outcome, endedOnBoard(game));
      deepEqual(readPosition(String(game), game.rules).outcome, endedOnBoard(game));
      if (game.isOver) continue;
      deepEqual(
        [copy.key, copy.legalMoves(), copy.choices(), copy.pendingLines],
        [game.key, game.legalMoves(), game.choices(), game.pendingLines],
      );
    }
  });

  property('keys are equal exactly when positions are', (final) => {
    // Three moves in every order, from two places in the game: some orders transpose, and the others must not.
    const games = timelineOf(final);
    for (const start of [final.at(final.history.length >> 1), final.undo()]) {
      const points = start.legalMoves({ near: 1 }).slice(0, 3);
      const extend = (game) =>
        points.filter((point) => game.isLegal(point)).map((point) => game.place(point));
      games.push(...extend(start).flatMap(extend).flatMap(extend));
    }
    const positionOf = (game) => JSON.stringify([{ ...game.toSetup(), foul: null }, game.phase]);
    const count = (describe) => new Set(games.map(describe)).size;
    deepEqual(
      [count((game) => game.key), count((game) => game.key + positionOf(game))],
      Array(2).fill(count(positionOf)),
    );
  });
});
