import fc from 'fast-check';
import { Game } from 'pente-rules';
import * as engine from 'pente-rules/engine';
import { readPosition } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import { asking, attempted, helped } from '../../src/puzzle/play.js';
import { anyGame, propertyTest, sample } from '../support/helpers.js';

/** The engine in this thread, with a limit that is the same on any machine. */
const solverWith = (maxNodes) => ({
  engine: Object.fromEntries(
    ['judge', 'solve', 'analyze'].map((name) => [
      name,
      async (...args) => {
        const { maxMoves, moves } = args.pop();
        return engine[name](...args, { maxNodes, ...(moves ? { moves } : { maxMoves }) });
      },
    ]),
  ),
});
const solver = solverWith(200_000);
const stone = (point, power) => ({ type: 'place', point, ...(power && { power }) });
const three = {
  game: Game.fromPosition({ stones: { white: ['J10', 'K10', 'L10'], black: ['A1'] } }),
  moves: 2,
};
const gap = { game: readPosition('7.7.1ww1w2.7.7_w'), moves: 2 };

test.each(['H10', 'M10'])('%s is one of two solutions, and the task counts down', async (point) => {
  const { progress, verdict } = await attempted(three, stone(point), solver);
  expect([verdict, progress.stage, progress.task.moves, progress.game.ply]).toEqual(['win', 'right', 1, 2]);
  const [last] = engine.solve(progress.game, { maxMoves: 1 }).solutions;
  expect((await attempted(progress.task, last, solver)).progress.stage).toBe('solved');
});

test('a wrong move is refuted on the board', async () => {
  const { progress, verdict } = await attempted(gap, stone('F3'), solver);
  expect([verdict, progress.game.lastMove, progress.task]).toEqual(['none', 'D3', gap]);
});

test('a slower win is called one only if it is proved', async () => {
  const game = Game.fromPosition({
    stones: { white: ['J10', 'K10', 'L10', 'C3', 'C4', 'C5'], black: ['C2'] },
  });
  expect((await attempted({ game, moves: 2 }, stone('C6'), solver)).verdict).toBe('slower');
  expect((await attempted(three, stone('T19'), solver)).verdict).toBe('none');
});

test('a position with no win says so, and a search that runs out gives no verdict', async () => {
  const task = { ...three, moves: 1 };
  expect((await attempted(task, stone('M10'), solver)).progress.stage).toBe('impossible');
  expect((await helped(task, 'hint', solver)).stage).toBe('impossible');
  expect(asking({ game: three.game.resign(0), moves: 1 }).stage).toBe('impossible');
  expect((await attempted({ ...three, moves: 4 }, stone('T19'), solverWith(1))).verdict).toBe('unknown');
  expect((await helped(three, 'solution', solverWith(1))).stage).toBe('unknown');
});

test('a power stone and its bonus stone are one move', async () => {
  const game = Game.fromPosition({ stones: { white: ['F10', 'G10', 'H10'] } }, 'pente-plus');
  const { progress } = await attempted({ game, moves: 1 }, stone('J10', true), solver);
  expect([progress.stage, progress.task.moves]).toEqual(['right', 1]);
  expect((await attempted(progress.task, stone('K10'), solver)).progress.stage).toBe('solved');
});

test("the defender's bonus stone is played for it", async () => {
  const stones = { white: ['A1', 'B1', 'C1'], black: ['F10', 'G10', 'H10'] };
  const game = Game.fromPosition({ stones, powerStonesLeft: { white: 0 } }, 'pente-plus');
  const fooled = {
    ...solver.engine,
    judge: async () => ({ status: 'none', reply: stone('J10', true) }),
    solve: async (position) => (position === game ? { status: 'win' } : { status: 'none' }),
  };
  const { progress } = await attempted({ game, moves: 2 }, stone('T19'), { engine: fooled });
  expect(progress.game.phase).not.toBe('bonus');
});

propertyTest('following the hints solves any puzzle in time', async () => {
  const rules = fc.record({
    variant: fc.constantFrom('standard', 'keryo', 'boat', 'poof', 'gomoku'),
    size: fc.constant(9),
  });
  let solved = 0;
  for (const ended of sample(anyGame({ rules }), 60).filter(
    ({ outcome, ply }) => outcome?.winner && ply > 3,
  )) {
    let progress = asking({ game: ended.at(-3), moves: 2 });
    for (let turn = 0; turn < 2 && progress.stage !== 'solved'; turn++) {
      const hinted = await helped(progress.task, 'hint', solver);
      if (hinted.stage === 'impossible') progress = hinted;
      else ({ progress } = await attempted(progress.task, hinted.line[0], solver));
    }
    if (progress.stage === 'solved') solved++;
    else expect(engine.solve(ended.at(-3), { maxMoves: 2 }).status).toBe('none');
  }
  expect(solved).toBeGreaterThan(5);
});
