import { deepEqual } from 'node:assert/strict';
import { Game } from 'pente-rules';
import { captureMoves, forks, shapes } from 'pente-rules/analysis';
import { gameArbitrary, rulesArbitrary } from 'pente-rules/testing';
import { expect, test } from 'vitest';
import { setUp } from '../support/diagram.js';
import { anyGame, forAll, propertyTest } from '../support/helpers.js';
import { NaiveGame } from '../support/naive.js';
import { HARD_POSITIONS } from './hard-positions.js';

const describeShape = ({ kind, stones, gains }) => `${kind} ${stones.join('')} > ${gains.join('')}`;

test.each([
  ['. O O O O .', {}, ['open-four BCDE > AF']],
  ['X O O O O .', {}, ['four BCDE > F']],
  ['O O O O . .', {}, ['four ABCD > E']],
  ['X O O O O X', {}, []],
  ['. O O . O O .', {}, ['split-four BCEF > D']],
  ['. O O O . O . .', {}, ['split-four BCDF > E']],
  ['. . O O O . .', {}, ['open-three CDE > BF']],
  ['X . O O O . .', {}, ['open-three CDE > F']],
  ['X . O O O . X', {}, []],
  ['. O O O .', {}, []],
  ['. O . O O .', {}, ['split-three BDE > C']],
  ['O O O O . O', { overline: 'ignored' }, []],
  ['. O O O O . O', { overline: 'ignored' }, ['four BCDE > A']],
  ['. O * O . .', { powerStones: 1 }, ['open-three BCD > E']],
  ['. O O O .', { lineLength: 4 }, ['open-four BCD > AE']],
])('%s under %j holds %j', (row, rules, expected) => {
  const blank = row.replace(/\S/g, '.');
  const found = shapes(setUp([blank, row, blank].join('\n'), rules));
  expect(found.map((shape) => describeShape(shape).replaceAll('2', ''))).toEqual(expected);
});

/** Slides a window along every axis from every point, and asks the definitions. */
function naiveShapes(game, color) {
  const naive = Object.assign(new NaiveGame(game.rules), { board: game.board.map((row) => [...row]) });
  const { lineLength } = game.rules;
  return [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
  ].flatMap((axis) => {
    const along = ([x, y], times) => [x + times * axis[0], y + times * axis[1]];
    const completes = (point) =>
      naive.at(point) === null &&
      naive.with(point, color, () => naive.wins(naive.run(point, axis, color), color));
    function scan(length, promotes) {
      const found = new Map();
      for (const start of naive.points) {
        const window = Array.from({ length }, (_, index) => along(start, index));
        const stones = window.filter((point) => naive.isOwn(point, color));
        const gain = window.find((point) => naive.at(point) === null);
        if (stones.length !== length - 1 || !gain || !promotes(gain, start)) continue;
        const isSplit = gain !== window[0] && gain !== window.at(-1);
        const key = String(stones);
        found.set(key, {
          stones: stones.map(naive.name),
          isSplit,
          axis,
          gains: [...(found.get(key)?.gains ?? []), naive.name(gain)],
        });
      }
      return [...found.values()];
    }
    const fours = scan(lineLength, completes);
    const threes = scan(lineLength - 1, (gain, start) =>
      naive.with(gain, color, () => [-1, lineLength - 1].every((end) => completes(along(start, end)))),
    );
    return [
      ...fours.map((four) => ({
        ...four,
        kind: four.gains.length === 2 ? 'open-four' : four.isSplit ? 'split-four' : 'four',
      })),
      ...threes
        .filter((three) => !fours.some((four) => three.stones.every((stone) => four.stones.includes(stone))))
        .map((three) => ({ ...three, kind: three.isSplit ? 'split-three' : 'open-three' })),
    ];
  });
}

function checkShapes(game, color) {
  deepEqual(
    shapes(game, color).map(describeShape).sort(),
    naiveShapes(game, color).map(describeShape).sort(),
  );
}

propertyTest('shapes agrees with a naive scan', () => {
  const kinds = new Set();
  forAll(
    anyGame().map((game) => game.undo()),
    150,
    (game) => {
      for (const color of game.rules.colors) {
        checkShapes(game, color);
        for (const { kind } of shapes(game, color)) kinds.add(kind);
      }
    },
  );
  expect(kinds.size).toBe(5);
});

test('a three and a capture threat make a fork', () => {
  const game = setUp(`
    . . . . . . .
    . . . X . . .
    . . . X . . .
    . O O . . . .`);
  expect(forks(game)).toEqual([
    {
      point: 'D1',
      shapes: [{ kind: 'open-three', stones: ['B1', 'C1', 'D1'], gains: ['E1'] }],
      captures: [{ point: 'D4', stones: ['D3', 'D2'] }],
    },
  ]);
});

function checkForks(game) {
  const { turn } = game;
  const oldShapes = naiveShapes(game, turn).map(({ kind, stones, axis }) => kind + stones + axis);
  const oldCaptures = captureMoves(game).map((capture) => JSON.stringify(capture));
  const expected = game.legalMoves().flatMap((point) => {
    const after = game.place(point);
    const newShapes = naiveShapes(after, turn).filter(
      ({ kind, stones, axis }) => !oldShapes.includes(kind + stones + axis),
    );
    const captures = captureMoves(after, turn).filter(
      (capture) => !oldCaptures.includes(JSON.stringify(capture)),
    );
    const stops = [
      ...newShapes.map(({ kind, gains }) => (kind === 'open-four' ? [] : gains)),
      ...captures.map(({ point }) => [point]),
    ];
    const isStopped = stops.flat().some((gain) => stops.every((gains) => gains.includes(gain)));
    return !after.isOver && stops.length >= 2 && !isStopped
      ? [{ point, shapes: newShapes.map(describeShape).sort(), captures }]
      : [];
  });
  deepEqual(
    forks(game).map((fork) => ({ ...fork, shapes: fork.shapes.map(describeShape).sort() })),
    expected,
  );
  return expected;
}

propertyTest('forks agrees with scanning after every move', () => {
  let count = 0;
  const small = rulesArbitrary().map((rules) => ({ ...rules, size: 7, opening: 'free', bonusPoints: [] }));
  forAll(gameArbitrary({ rules: small, finished: false, maxPly: 24 }), 60, (game) => {
    count += checkForks(game).length;
  });
  expect(count).toBeGreaterThan(5);
});

test.each(HARD_POSITIONS)('hard position %# agrees with the scans', (game) => {
  for (const color of game.rules.colors) checkShapes(game, color);
  checkForks(game);
});

test('a capture can make a fork of the pairs that it opens the way to', () => {
  const game = setUp(`
    . . . . . .
    . O O . . .
    . X X . . .
    . X X . . .
    O X X . . .
    . . . . . .`);
  const fork = forks(game).find(({ point }) => point === 'D2');
  expect(fork.captures.map(({ point }) => point).sort()).toEqual(['A5', 'B2', 'C2']);
});

test('two fours that one stone stops are no fork', () => {
  const stones = { white: ['F10', 'G10', 'H10', 'L10'], black: ['E10'] };
  expect(forks(Game.fromPosition({ stones })).map(({ point }) => point)).not.toContain('J10');
});
