import type { Action } from '../game/actions.js';
import type { Game } from '../game/game.js';
import { readOptions } from '../support/input.js';
import { LIMIT_NAMES, readLimits, readMaxMoves, readProblem, USUAL_TIME_MS } from './arguments.js';
import { actionsOf } from './board/moves.js';
import { Budget, type Limits } from './budget.js';
import { findThreatWin, USUAL_MAX_MOVES } from './proof/forced-wins.js';
import { Prover } from './proof/prover.js';

/**
 * A win that {@link findWin} has proved.
 * @category Solver
 */
export interface ForcedWin {
  /** The most turns that it takes against any defense. There may be a shorter win. */
  readonly moves: number;
  /** An example of the win. */
  readonly line: Action[];
}

/**
 * Looks for a forced win made of threats, which finds long wins quickly. A win that it returns is
 * real, but `null` proves nothing. With no limit it takes up to a second.
 *
 * @throws As {@link solve}.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { findWin } from 'pente-rules/engine';
 *
 * const game = Game.fromPosition({ stones: { white: ['H10', 'J10', 'K12', 'K13'] } });
 * findWin(game, { maxNodes: 10_000 })?.moves; // => 3
 * ```
 * @category Solver
 */
export function findWin(
  game: Game,
  options?: Limits & { readonly maxMoves?: number | undefined },
): ForcedWin | null {
  const position = readProblem(game);
  const fields = readOptions(options, [...LIMIT_NAMES, 'maxMoves']);
  const maxMoves = fields.maxMoves === undefined ? USUAL_MAX_MOVES : readMaxMoves(fields.maxMoves);
  const prover = new Prover(position.turn.color, new Budget(readLimits(fields, USUAL_TIME_MS)));
  const proof = findThreatWin(prover, position, maxMoves);
  return proof ? { moves: proof.moves, line: actionsOf(position, proof.line) } : null;
}
