import { afterMove, type Move } from '../../game/move.js';
import { findViolation } from '../../rules/legality.js';
import { hasLongRun, type Position, type Ruleset, withTurn } from '../../rules/position.js';
import { allows, hasFirmThreats } from '../../tactics/traits.js';
import { hasWinningTurn } from '../../tactics/wins.js';
import { hashPosition } from '../board/hash.js';
import { NO_CELL } from '../board/move-queue.js';
import { everyMove, likelyCells, SKIP, winningMove } from '../board/moves.js';
import { inOrderOfPromise } from '../board/prospects.js';
import type { Budget } from '../budget.js';
import { PatternProver } from './pattern-prover.js';
import { ProofTable, type ProofTables } from './proof-table.js';

/**
 * Which attacking moves a proof tries: those that threaten to win at once, those that threaten a short
 * win by such fours, or all. Every legal defense is always accounted for, so a win is real in any
 * scope. Only an `exact` failure is a proof too.
 */
export type Scope = keyof ProofTables;

/**
 * A depth-first and-or search for any rules with two colors. It hands over to the pattern prover
 * wherever that applies. `moves` counts the attacker's turns to come, one in progress included.
 */
export class Prover {
  readonly attacker: number;
  readonly budget: Budget;
  readonly #tables: ProofTables;
  #patternProver: PatternProver | undefined;

  constructor(attacker: number, budget: Budget) {
    this.attacker = attacker;
    this.budget = budget;
    this.#tables = {
      exact: new ProofTable(budget),
      threats: new ProofTable(budget),
      fours: new ProofTable(budget),
    };
  }

  /** Whether the attacker forces a win, whoever is to move. */
  wins(position: Position, moves: number, scope: Scope): boolean {
    if (position.ending !== null) return position.ending.winner === this.attacker;
    if (position.turn.color === this.attacker) return this.attack(position, moves, scope) !== undefined;
    return this.#holds(position, moves, scope);
  }

  /** With the attacker to move: a move that forces a win. */
  attack(position: Position, moves: number, scope: Scope): Move | undefined {
    if (moves === 0) return undefined;
    const cell = this.patternProverAt(position)?.attack(moves, scope !== 'exact');
    if (cell !== undefined) return cell === NO_CELL ? undefined : cell;

    const win = winningMove(position);
    if (win !== undefined || (moves === 1 && allows(position.ruleset, 'harmlessMoves'))) return win;
    const hash = hashPosition(position);
    const known = this.#tables[scope].recall(hash, moves);
    if (known !== undefined) return known === NO_CELL ? undefined : known;

    const move = movesToTry(position, scope).find((candidate) =>
      this.winsWith(position, candidate, moves, scope),
    );
    if (typeof move !== 'object') this.#tables[scope].record(hash, moves, move ?? NO_CELL);
    return move;
  }

  /** Whether the attacker forces a win after this move by either color. */
  winsWith(position: Position, move: Move, moves: number, scope: Scope): boolean {
    this.budget.spendNode();
    const after = afterMove(position, move);
    return this.wins(after, moves - this.turnsUsed(position, after), scope);
  }

  /** 1 if the step between two positions ends a turn of the attacker's, and otherwise 0. */
  turnsUsed(before: Position, after: Position): number {
    return Number(before.turn.color === this.attacker && after.turn.color !== this.attacker);
  }

  /** With the defender to move: whether every legal reply loses. */
  #holds(position: Position, moves: number, scope: Scope): boolean {
    const patternProver = this.patternProverAt(position);
    if (patternProver) return patternProver.holds(moves, scope !== 'exact');

    const loses = (move: Move): boolean => this.winsWith(position, move, moves, scope);
    if (position.turn.phase === 'bonus') return everyMove(position).every(loses);
    // The pass shows a threat. It has no more moves than the attacker does, so the search always ends.
    const passed = withTurn(position, position.turn.next);
    const threat =
      scope === 'threats' && moves > 1
        ? this.attack(passed, 2, 'fours')
        : moves > 0
          ? winningMove(passed)
          : undefined;
    const isQuiet = threat === undefined && !hasLongRun(position);
    if ((isQuiet && scope !== 'exact') || hasWinningTurn(position)) return false;
    // Taking the cell of the threat is the likeliest escape.
    const block = typeof threat === 'number' && findViolation(position, threat) === null ? [threat] : [];
    return block.every(loses) && everyMove(position).every(loses);
  }

  /** The pattern prover with that position on its board, if it applies there. */
  patternProverAt(position: Position): PatternProver | undefined {
    if (position.turn.opening !== null || !fitsPatternProver(position.ruleset)) return undefined;
    // What the prover assumes of a position has to hold for all that follow it.
    if (this.#patternProver?.board.isFirm !== hasFirmThreats(position)) {
      this.#patternProver = new PatternProver(position, this.attacker, this.budget, this.#tables);
    }
    this.#patternProver.board.jumpTo(position);
    return this.#patternProver;
  }
}

function fitsPatternProver(ruleset: Ruleset): boolean {
  return allows(ruleset, 'patterns') && allows(ruleset, 'singleStones');
}

function movesToTry(position: Position, scope: Scope): Move[] {
  const likely = inOrderOfPromise(position, likelyCells(position));
  if (scope !== 'exact') return position.turn.phase === 'bonus' ? [...likely, SKIP] : likely;
  return [...new Set([...likely, ...everyMove(position)])];
}
