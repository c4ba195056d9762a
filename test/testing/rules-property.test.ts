import * as fc from 'fast-check';
import { Game } from 'pente-rules';
import { gameArbitrary, rulesArbitrary, rulesProperty } from 'pente-rules/testing';
import { expect, test } from 'vitest';
import { errorFrom, sample, timelineOf } from '../support/helpers.js';
import { NaiveGame } from '../support/naive.js';

function observe(actions, rules) {
  const game = Game.fromJSON({ format: 1, rules, actions });
  const { board, turn, isOver } = game;
  const legalMoves = game
    .legalMoves()
    .map((point) => point.toLowerCase())
    .reverse();
  return {
    board,
    turn,
    isOver,
    legalMoves,
    capturedStones: game.toSetup().capturedStones,
    winner: game.outcome?.winner ?? null,
  };
}

const failureOf = async (engine, options) =>
  (await fc.check(rulesProperty(engine, options), { seed: 1 })).errorInstance;

test('a right engine passes under any rules, and sees no resignation', async () => {
  const types = new Set();
  async function engine(actions, rules) {
    types.add(actions.at(-1)?.type);
    return observe(actions, rules);
  }
  await fc.assert(rulesProperty(engine, { rules: rulesArbitrary(), maxPly: 12 }), { seed: 1 });
  expect(types).toEqual(new Set([undefined, 'place', 'choose']));
});

test.each([
  [{ turn: 'white' }, 'turn differs: the engine has "white", and the rules have "black"'],
  [{ isOver: true }, 'isOver differs'],
  [{ winner: 'black' }, 'winner differs'],
  [
    { capturedStones: { black: 2 } },
    'capturedStones differs: the engine has 2 for black, and the rules have 0',
  ],
  [{ capturedStones: 2 }, 'capturedStones differs: it is not an object'],
  [{ board: Game.create().board }, 'board differs: the engine has null on '],
  [{ board: [[]] }, 'board differs: it is not 19 rows of 19 points'],
  [{ legalMoves: [] }, 'legalMoves differs: the engine leaves out A19'],
  [{ legalMoves: Game.create().legalMoves() }, 'legalMoves differs: the engine allows'],
  [{ legalMoves: 'all' }, 'legalMoves differs: it is not an array'],
])('the first wrong action and field are named, with a diagram %#', async (wrong, expected) => {
  const { message } = await failureOf((actions, rules) => ({
    ...observe(actions, rules),
    ...(actions.length > 0 && wrong),
  }));
  expect(message).toMatch(/^After action 1, {"type":"place".*\nBy the rules:\n +A B C/);
  expect(message).toContain(expected);
});

test('an engine that throws fails, and one that reports nothing is refused', async () => {
  expect((await failureOf(() => JSON.parse('{'))).message).toContain(
    'Before the first action, the engine threw',
  );
  for (const nothing of [{}, { isover: true }, undefined])
    expect((await failureOf(() => nothing)).code).toBe('invalid-argument');
  expect(errorFrom(() => rulesProperty('engine')).code).toBe('invalid-argument');
});

/** The naive engine on one flat array, where a step off the side lands in the next row. */
function wrappedBoard(game) {
  const naive = new NaiveGame(game.rules);
  const flat = ([x, y]) => [(x + 19) % 19, y + Math.floor(x / 19)];
  const { at, put } = naive;
  Object.assign(naive, { at: (point) => at(flat(point)), put: (point, stone) => put(flat(point), stone) });
  return naive;
}

test('generated games reach the positions that hand-written engines get wrong', () => {
  const games = sample(gameArbitrary(), 400);
  const seen = { overlines: 0, overshoots: 0, wrappedCaptures: 0, wrappedLines: 0 };
  for (const game of games) {
    if (game.outcome?.lines?.some((line) => line.length > 5)) seen.overlines++;
    if (game.rules.colors.some((color) => game.stonesCapturedBy(color) > 10)) seen.overshoots++;
    const wrapped = wrappedBoard(game);
    const kinds = new Set();
    for (const { previous, lastMove, isOver, history } of timelineOf(game).slice(1)) {
      if (history.at(-1).type !== 'place') continue;
      wrapped.board = previous.board.map((row) => [...row]);
      const point = wrapped.find(lastMove);
      if (wrapped.captures(point, previous.turn).some(([x]) => x < 0 || x > 18)) kinds.add('wrappedCaptures');
      if (!isOver && wrapped.wouldWin(point, previous.turn)) kinds.add('wrappedLines');
    }
    for (const kind of kinds) seen[kind]++;
  }
  for (const [kind, count] of Object.entries(seen)) expect(count, kind).toBeGreaterThanOrEqual(8);
});

test.each([
  [{ captured: { white: 99 } }, 'captured'],
  [{ capturedStones: { White: 99 } }, 'White'],
  [{ capturedStones: { red: 0 } }, 'red'],
  [{ turn: 'White' }, 'White'],
])('the observation %j fails the property, and is named', async (extra, name) => {
  const { errorInstance } = await fc.check(
    rulesProperty(() => ({ isOver: false, ...extra }), { maxPly: 2 }),
    { numRuns: 1, seed: 1 },
  );
  expect(errorInstance).toMatchObject({ code: 'invalid-argument', message: expect.stringContaining(name) });
});
