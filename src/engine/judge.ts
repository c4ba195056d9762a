import type { PointInput } from '../board/point.js';
import type { Action, ActionInput } from '../game/actions.js';
import type { Game } from '../game/game.js';
import { actionOf, afterMove, type Move } from '../game/move.js';
import type { Position } from '../rules/position.js';
import { readOptions } from '../support/input.js';
import { LIMIT_NAMES, readLimits, readMaxMoves, readMove, readProblem } from './arguments.js';
import { Budget, type Limits } from './budget.js';
import { fewestMoves, findEscape, likelyDefenses } from './proof/forced-wins.js';
import { Prover } from './proof/prover.js';

/**
 * What {@link judge} found. `win` and `none` are both proofs. In both, `reply` is `null` if the game
 * is over, or if the same color goes on with a bonus stone.
 * @category Solver
 */
export type Judgment =
  | {
      readonly status: 'win';
      /** The fewest turns in which the move forces a win, its own turn included. */
      readonly moves: number;
      /** The defense that lasts longest. */
      readonly reply: Action | null;
    }
  | {
      readonly status: 'none';
      /** A defense that escapes. */
      readonly reply: Action | null;
    }
  | { readonly status: 'unknown' };

/**
 * Says whether one move forces a win within `maxMoves` turns, and gives the best reply to it. Use it
 * to check an attempt at a puzzle. It is exact, and has no limit unless you give one.
 *
 * @throws As {@link solve}, or the code that refuses an illegal move.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { judge } from 'pente-rules/engine';
 *
 * const puzzle = Game.fromPosition({ stones: { white: ['J10', 'K10', 'M10'] } });
 * judge(puzzle, 'L10', { maxMoves: 2 }).status; // => 'win'
 * judge(puzzle, 'N10', { maxMoves: 2 }); // => { status: 'none', reply: { type: 'place', point: 'L10' } }
 * ```
 * @category Solver
 */
export function judge(
  game: Game,
  move: ActionInput | PointInput,
  options: Limits & { readonly maxMoves: number },
): Judgment {
  const position = readProblem(game);
  const attempt = readMove(position, move);
  const fields = readOptions(options, [...LIMIT_NAMES, 'maxMoves']);
  const maxMoves = readMaxMoves(fields.maxMoves);
  const budget = new Budget(readLimits(fields, Infinity));
  return budget.attempt(() => judgeExactly(position, attempt, maxMoves, budget)) ?? { status: 'unknown' };
}

function judgeExactly(position: Position, move: Move, maxMoves: number, budget: Budget): Judgment {
  const prover = new Prover(position.turn.color, budget);
  const after = afterMove(position, move);
  const used = prover.turnsUsed(position, after);
  const left = fewestMoves(prover, after, maxMoves - used, 'exact');

  let reply: Action | null = null;
  if (after.ending === null && used > 0) {
    // The longest defense is one that escapes a win that is a move shorter.
    const escaped = left === undefined ? maxMoves - used : left - 1;
    const defense = escaped < 0 ? undefined : findEscape(prover, after, escaped);
    reply = actionOf(position.ruleset.grid, defense ?? likelyDefenses(after)[0]);
  }
  return left === undefined
    ? { status: 'none', reply }
    : { status: 'win', moves: Math.max(used + left, 1), reply };
}
