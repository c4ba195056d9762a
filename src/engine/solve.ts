import type { Action } from '../game/actions.js';
import type { Game } from '../game/game.js';
import type { Position } from '../rules/position.js';
import { readOptions } from '../support/input.js';
import { LIMIT_NAMES, readLimits, readMaxMoves, readProblem } from './arguments.js';
import { actionsOf, everyMove } from './board/moves.js';
import { Budget, type Limits } from './budget.js';
import { shortestWin } from './proof/forced-wins.js';
import { Prover } from './proof/prover.js';

/**
 * What {@link solve} found. `win` and `none` are both proofs.
 * @category Solver
 */
export type Solution =
  | {
      readonly status: 'win';
      /** The fewest turns of the color to move that force a win, the winning one included. */
      readonly moves: number;
      /** Every first action that wins that soon. */
      readonly solutions: Action[];
      /** An example of the win, in which the defense lasts longest. */
      readonly line: Action[];
    }
  | { readonly status: 'none' }
  | { readonly status: 'unknown' };

/**
 * Finds the shortest forced win within `maxMoves` turns, against every legal defense, or proves that
 * there is none. It has no limit unless you give one, and only a limit makes the answer `unknown`.
 *
 * @throws `game-over`, or `invalid-argument` for a bad option, more than two colors or a choice of color to come.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { solve } from 'pente-rules/engine';
 *
 * const answer = solve(Game.fromPosition({ stones: { white: ['J10', 'K10', 'M10'] } }), { maxMoves: 3 });
 * answer.status === 'win' && [answer.moves, answer.solutions]; // => [2, [{ type: 'place', point: 'L10' }]]
 * ```
 * @category Solver
 */
export function solve(game: Game, options: Limits & { readonly maxMoves: number }): Solution {
  const position = readProblem(game);
  const fields = readOptions(options, [...LIMIT_NAMES, 'maxMoves']);
  const maxMoves = readMaxMoves(fields.maxMoves);
  const budget = new Budget(readLimits(fields, Infinity));
  return budget.attempt(() => solveExactly(position, maxMoves, budget)) ?? { status: 'unknown' };
}

function solveExactly(position: Position, maxMoves: number, budget: Budget): Solution {
  const prover = new Prover(position.turn.color, budget);
  const proof = shortestWin(prover, position, maxMoves, 'exact');
  if (proof === undefined) return { status: 'none' };
  const { moves, line } = proof;
  const solutions = everyMove(position).filter((move) => prover.winsWith(position, move, moves, 'exact'));
  return { status: 'win', moves, solutions: actionsOf(position, solutions), line: actionsOf(position, line) };
}
