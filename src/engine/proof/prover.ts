import { afterMove, type Move } from '../../game/move.js';
import { findViolation } from '../../rules/legality.js';
import { type Position, withTurn } from '../../rules/position.js';
import { hasWinningTurn } from '../../tactics/wins.js';
import { hashPosition } from '../board/hash.js';
import { fitsPatterns } from '../board/line-table.js';
import { NO_CELL } from '../board/move-queue.js';
import { everyMove, likelyCells, SKIP, winningMove } from '../board/moves.js';
import { inOrderOfPromise } from '../board/prospects.js';
import { hasFirmThreats, mayLoseByMoving } from '../../tactics/traits.js';
import type { Budget } from '../budget.js';
import { PatternProver } from './pattern-prover.js';
import { EVERY_MOVE, FOURS, ProofTable, type Scope, THREATS } from './proofs.js';

/**
 * Proves wins under any rules for two colors, by trying every move. It hands over to the pattern
 * prover wherever that applies. `moves` counts the attacker's turns to come, one in progress included.
 */
export class Prover {
  readonly attacker: number;
  readonly #budget: Budget;
  readonly #table: ProofTable;
  #patternProver: PatternProver | undefined;

  constructor(attacker: number, budget: Budget) {
    this.attacker = attacker;
    this.#budget = budget;
    this.#table = new ProofTable(budget);
  }

  /** With the attacker to move: a move that forces a win. */
  attack(position: Position, moves: number, scope: Scope): Move | undefined {
    if (moves === 0) return undefined;
    const cell = this.#handOver(position)?.attack(moves, scope);
    if (cell !== undefined) return cell === NO_CELL ? undefined : cell;

    const win = winningMove(position);
    if (win !== undefined || (moves === 1 && !mayLoseByMoving(position.ruleset))) return win;
    const hash = hashPosition(position, scope);
    const known = this.#table.recall(hash, moves);
    if (known !== undefined) return known === NO_CELL ? undefined : known;

    const move = this.#movesToTry(position, scope).find((candidate) =>
      this.winsWith(position, candidate, moves, scope),
    );
    if (typeof move !== 'object') this.#table.record(hash, moves, move ?? NO_CELL);
    return move;
  }

  /** Whether the attacker forces a win after this move by either color. */
  winsWith(position: Position, move: Move, moves: number, scope: Scope): boolean {
    this.#budget.spendNode();
    const after = afterMove(position, move);
    if (after.ending !== null) return after.ending.winner === this.attacker;
    if (after.turn.color === this.attacker) return this.attack(after, moves, scope) !== undefined;
    return this.#holds(after, position.turn.color === this.attacker ? moves - 1 : moves, scope);
  }

  /** With the defender to move: whether every legal reply loses. */
  #holds(position: Position, moves: number, scope: Scope): boolean {
    const patternProver = this.#handOver(position);
    if (patternProver) return patternProver.holds(moves, scope);

    const { turn } = position;
    if (turn.phase === 'bonus')
      return everyMove(position).every((move) => this.winsWith(position, move, moves, scope));
    const threat = this.attack(
      withTurn(position, turn.next),
      scope === THREATS ? Math.min(moves, 2) : 1,
      FOURS,
    );
    if ((threat === undefined && scope !== EVERY_MOVE) || hasWinningTurn(position)) return false;
    // Taking the cell of the threat is the likeliest escape.
    const block = typeof threat === 'number' && findViolation(position, threat) === null ? [threat] : [];
    const loses = (move: Move): boolean => this.winsWith(position, move, moves, scope);
    return block.every(loses) && everyMove(position).every(loses);
  }

  #movesToTry(position: Position, scope: Scope): Move[] {
    const likely = inOrderOfPromise(position, likelyCells(position));
    if (scope !== EVERY_MOVE) return position.turn.phase === 'bonus' ? [...likely, SKIP] : likely;
    return [...new Set([...likely, ...everyMove(position)])];
  }

  #handOver(position: Position): PatternProver | undefined {
    if (position.turn.opening !== null || !fitsPatterns(position.ruleset)) return undefined;
    // What the prover assumes of a position has to hold for all that follow it.
    if (this.#patternProver?.board.isFirm !== hasFirmThreats(position)) {
      this.#patternProver = new PatternProver(position, this.attacker, this.#budget, this.#table);
    }
    this.#patternProver.board.jumpTo(position);
    return this.#patternProver;
  }
}
