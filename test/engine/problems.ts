import { deepEqual, equal, ok } from 'node:assert/strict';
import fc from 'fast-check';
import { Game, isPenteError, resolveRules } from 'pente-rules';
import { winningMoves } from 'pente-rules/analysis';
import { findWin, judge, solve, think } from 'pente-rules/engine';
import { gameArbitrary, rulesArbitrary } from 'pente-rules/testing';

/** Random rules for two colors with no swap, changed by `changes` where that is valid. */
export const duelRules = (changes) =>
  fc
    .tuple(rulesArbitrary(), changes)
    .map(([rules, change]) => {
      try {
        return resolveRules({
          ...rules,
          players: 2,
          teamSize: 1,
          opening: 'free',
          bonusPoints: rules.powerStones ? ['A1', 'C2'] : [],
          ...change,
        });
      } catch (error) {
        if (!isPenteError(error)) throw error;
        return null;
      }
    })
    .filter(Boolean);

/** A few actions before the end, where the wins are. */
export const lateGames = (rules) =>
  fc
    .tuple(gameArbitrary({ rules, finished: true, maxPly: 60 }), fc.integer({ min: 1, max: 7 }))
    .map(([game, back]) => game.at(Math.max(game.history.length - back, 0)));

/** A few turns before the end of a game between two weak levels, with the winner to move. */
export const foughtGames = (rules) =>
  fc.tuple(rules, fc.nat(), fc.integer({ min: 1, max: 4 })).map(([variant, seed, turns]) => {
    let game = Game.create(variant);
    while (!game.isOver && game.ply < 60)
      game = game.apply(think(game, { level: 3, maxNodes: 100, seed }).action);
    return game.at(game.history.length - 2 * turns - 1);
  });

/** The same stones at the foot of a taller board, so that there are far cells to pass on. */
export const onTallerBoard = (game, height) => Game.fromPosition(game.toSetup(), { ...game.rules, height });

/** Whether `color` forces a win in `moves` turns, by trying every action of both sides. */
export function forces(game, color, moves) {
  if (game.isOver) return game.outcome.winner === color;
  if (game.turn !== color)
    return game.legalActions().every((action) => forces(game.apply(action), color, moves));
  if (moves === 0) return false;
  return winningMoves(game).length > 0 || game.legalActions().some((action) => winsWith(game, action, moves));
}

export function winsWith(game, action, moves) {
  const after = game.apply(action);
  return forces(after, game.turn, after.phase === 'bonus' ? moves : moves - 1);
}

export const played = (game, actions) => actions.reduce((next, action) => next.apply(action), game);

/** How many turns the color to move takes in a line, with one that is in progress. */
export const turnsIn = (game, line) =>
  line.filter((_, index) => {
    const { turn, phase } = played(game, line.slice(0, index));
    return turn === game.turn && (phase === 'place' || index === 0);
  }).length;

const nameOf = ({ point, power }) => (power ? `*${point}` : point);

/** A solution in short, such as `2: H10 M10`. */
export const gist = ({ status, moves, solutions }) =>
  status === 'win' ? `${moves}: ${solutions.map(nameOf).join(' ')}` : status;

/** A set-up from lists of points, such as `'K10 L10'`. */
export const position = (white, black, setup, rules) =>
  Game.fromPosition(
    {
      stones: { white: white.split(' ').filter(Boolean), black: black.split(' ').filter(Boolean) },
      ...setup,
    },
    rules,
  );

/** Holds `solve`, `judge` and `findWin` to trying every move. Returns the length of the win, or 0. */
export function checkAgainstEveryMove(game, maxMoves) {
  const answer = solve(game, { maxMoves });
  const fewest = [1, 2, 3, 4].find((count) => count <= maxMoves && forces(game, game.turn, count));
  equal(answer.moves, fewest);
  const found = findWin(game, { maxMoves, maxNodes: 1e6 });
  ok(found === null || found.moves >= fewest);
  if (fewest === undefined) return 0;

  const actions = game.legalActions();
  deepEqual(
    answer.solutions,
    actions.filter((action) => winsWith(game, action, fewest)),
  );
  for (const { line } of [answer, found ?? answer]) equal(played(game, line).outcome?.winner, game.turn);
  if (found) ok(winsWith(game, found.line[0], found.moves));
  equal(turnsIn(game, answer.line), fewest);

  for (const action of [answer.solutions[0], actions[0]]) {
    const { status, moves, reply } = judge(game, action, { maxMoves: fewest });
    deepEqual([status, moves], winsWith(game, action, fewest) ? ['win', fewest] : ['none', undefined]);
    const escaped = status === 'win' ? fewest - 2 : fewest - 1;
    if (reply && escaped > 0) equal(forces(game.apply(action).apply(reply), game.turn, escaped), false);
  }
  return fewest;
}
