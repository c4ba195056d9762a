import { Game } from 'pente-rules';
import { describe, expect, test } from 'vitest';
import { NO_CELL } from '../../src/engine/board/move-queue.js';
import { SearchBoard } from '../../src/engine/board/search-board.js';
import { Budget } from '../../src/engine/budget.js';
import { fewestMoves } from '../../src/engine/proof/forced-wins.js';
import { ProofTable } from '../../src/engine/proof/proof-table.js';
import { hasSpareMoves } from '../../src/engine/proof/spare-moves.js';
import { Zone } from '../../src/engine/proof/zone.js';
import { positionOf } from '../../src/game/access.js';
import { cellsIn, setUp } from '../support/diagram.js';

// A slip in these parts changes an answer only in rare positions, so each is held to its own promise.

describe('the proof table', () => {
  const newTable = () => new ProofTable(new Budget({ timeMs: Infinity, maxNodes: 1 }));
  const recalled = (table, hash) => [1, 2, 3, 4, 5].map((moves) => table.recall(hash, moves));
  const CELL = 77;
  const FAILURE = [2, NO_CELL];
  const WIN = [4, CELL];

  test.each([
    [0, FAILURE, WIN],
    [0, WIN, FAILURE],
    [9, FAILURE, WIN],
    [9, WIN, FAILURE],
  ])('in slot %i, %j and %j answer for fewer and for more moves, but not between', (slot, ...facts) => {
    const table = newTable();
    const hash = { low: slot, high: 1 };
    for (const [moves, cell] of facts) table.record(hash, moves, cell);
    expect(recalled(table, hash)).toEqual([NO_CELL, NO_CELL, undefined, CELL, CELL]);
  });

  test('a position learns nothing from another that had its slot', () => {
    const table = newTable();
    const first = { low: 256, high: 5 };
    const second = { low: 512, high: 5 };
    table.record(first, ...WIN);
    expect(recalled(table, second)).toEqual(Array(5).fill(undefined));
    table.record(second, ...FAILURE);
    expect(recalled(table, second)).toEqual([NO_CELL, NO_CELL, undefined, undefined, undefined]);
    table.record(first, ...WIN);
    expect(recalled(table, first)).toEqual([undefined, undefined, undefined, CELL, CELL]);
  });
});

describe.each(['exact', 'fours'])('the fewest moves of a win, in the scope %s', (scope) => {
  const search = (needed, maxMoves, game = Game.create()) => {
    const asked = [];
    const wins = (_, moves) => asked.push(moves) && moves >= needed;
    return { moves: fewestMoves({ wins }, positionOf(game), maxMoves, scope), asked };
  };

  test('are found at every length up to the limit, and none beyond it', () => {
    const lengths = [...Array(41).keys()];
    expect(lengths.map((needed) => search(needed, 40).moves)).toEqual(lengths);
    expect(search(41, 40).moves).toBeUndefined();
  });

  test('take one search for each length, or far fewer for a run of fours', () => {
    const { asked } = search(40, 40);
    expect(new Set(asked).size).toBe(asked.length);
    expect(asked.length < 20).toBe(scope === 'fours');
  });

  test('are not looked for beyond a full board, unless stones can be captured', () => {
    const longest = (variant) => Math.max(...search(99, 40, Game.create({ variant, size: 5 })).asked);
    expect([longest('gomoku'), longest('standard')]).toEqual([13, 40]);
  });
});

describe('spare moves', () => {
  const hasSpare = (rules, width, height) => {
    const white = [{ x: width >> 1, y: height >> 1 }];
    const game = Game.fromPosition({ stones: { white } }, { ...rules, opening: 'free', width, height });
    return hasSpareMoves(positionOf(game));
  };

  test.each([
    ['standard', { variant: 'standard' }, 9],
    ['renju', { variant: 'renju' }, 5],
    ['Gomoku without double threes', { variant: 'gomoku', doubleThree: 'forbidden' }, 5],
  ])('in %s, they lie outside a square round each stone, and twelve are enough', (_, rules, side) => {
    const extra = Math.ceil(12 / side);
    expect([hasSpare(rules, side + extra - 1, side), hasSpare(rules, side, side + extra - 1)]).toEqual([
      false,
      false,
    ]);
    expect([hasSpare(rules, side + extra, side), hasSpare(rules, side, side + extra)]).toEqual([true, true]);
  });

  test('where no stone is captured or banned, every empty point is one', () => {
    expect(hasSpare({ variant: 'gomoku' }, 5, 5)).toBe(true);
  });
});

describe("a zone for Black's stone", () => {
  const boardOf = (diagram, rules) => new SearchBoard(positionOf(setUp(diagram, rules)));
  const BLACK = 1;

  // White is about to play on the `_`, and would capture a black stone on any `!`.
  const gaps = `
    . . . . . . . . .
    . _ X ! O . . . .
    . ! X . . . . . .
    . X . . . . . . .
    . O . . . . . . .
    . . . . . . . . .`;
  const longGap = `
    . . . . . . .
    . _ X X ! O .
    . . . . . . .`;

  test.each([
    ['standard', gaps, true],
    ['standard', longGap, false],
    ['keryo', longGap, true],
  ])(
    "in %s, it has White's move, and the gaps where that would capture the stone",
    (rules, diagram, isCaptured) => {
      const zone = new Zone(boardOf(diagram, rules), BLACK);
      const before = zone.cells;
      const [move] = cellsIn(diagram, '_');
      zone.addMove(move);
      const expected = [...before, move, ...(isCaptured ? cellsIn(diagram, '!') : [])];
      expect(new Set(zone.cells)).toEqual(new Set(expected));
    },
  );

  test('it gains the captures that a later move offers', () => {
    const diagram = `
      . . . . . .
      . X O _ ! .
      . . . . . .`;
    const board = boardOf(diagram, 'standard');
    const zone = new Zone(board, BLACK);
    const [capture] = cellsIn(diagram, '!');
    board.make(cellsIn(diagram, '_')[0]);
    expect(zone.cells).not.toContain(capture);
    zone.addSharpCells();
    expect(zone.cells).toContain(capture);
  });
});
