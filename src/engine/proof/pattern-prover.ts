import { cellsOf, spread } from '../../board/bitboard.js';
import type { Cell } from '../../board/cell.js';
import { takenCells } from '../../board/layers.js';
import { emptyCells, hasLongRun, opponentOf, type Position } from '../../rules/position.js';
import { defendingCells } from '../../tactics/defenses.js';
import { MoveQueue, NO_CELL } from '../board/move-queue.js';
import {
  isFlanked,
  isSharp,
  makesFour,
  makesOpenThree,
  makesThree,
  type Pattern,
  stonesTaken,
} from '../board/patterns.js';
import { SearchBoard } from '../board/search-board.js';
import { hasLocalEffects, trimsOverlines } from '../../tactics/traits.js';
import { urgency } from '../board/urgency.js';
import type { Budget } from '../budget.js';
import { EVERY_MOVE, FOURS, type ProofTable, type Scope, THREATS } from './proofs.js';
import { hasSpareMoves } from './spare-moves.js';
import { Zone } from './zone.js';

const KILLER_BONUS = 50_000;

/**
 * Proves wins on the pattern board, once the opening is over. `moves` always counts the attacker's
 * moves still to come.
 */
export class PatternProver {
  readonly board: SearchBoard;
  readonly #attacker: number;
  readonly #defender: number;
  readonly #budget: Budget;
  readonly #table: ProofTable;
  readonly #isLocal: boolean;
  /** By moves to come, then color: the cell that last settled such a position. */
  readonly #killers: Cell[] = [];

  constructor(position: Position, attacker: number, budget: Budget, table: ProofTable) {
    this.board = new SearchBoard(position);
    this.#attacker = attacker;
    this.#defender = opponentOf(attacker);
    this.#budget = budget;
    this.#table = table;
    this.#isLocal = hasLocalEffects(position);
  }

  /** With the attacker to move: a cell that forces a win, or `NO_CELL`. */
  attack(moves: number, scope: Scope): Cell {
    const { board } = this;
    if (moves === 0) return NO_CELL;
    const wins = board.wins(this.#attacker);
    if (wins.length > 0) return wins[0];
    if (scope !== FOURS && moves <= 2 && this.#onlyFoursCanWin()) return this.attack(moves, FOURS);
    if (scope === FOURS && moves === 1 && board.isFirm) return NO_CELL;

    const hash = board.hash(scope);
    let cell = this.#table.recall(hash, moves);
    if (cell !== undefined) return cell;
    // Fours are few and cheap, and a win by them needs no wider search.
    cell = scope === FOURS ? NO_CELL : this.attack(moves, FOURS);
    if (cell === NO_CELL) cell = this.#findMove(this.#attacks(moves, scope), moves, scope);
    this.#table.record(hash, moves, cell);
    return cell;
  }

  /** With the defender to move: whether every legal reply loses. */
  holds(moves: number, scope: Scope): boolean {
    const { board } = this;
    if (board.wins(this.#defender).length > 0) return false;
    const allLose = (replies: readonly Cell[]): boolean => this.#findMove(replies, moves, scope) === NO_CELL;
    if (moves === 0) return (scope === EVERY_MOVE || board.isThreatened()) && allLose(this.#everyCell());
    if (board.isThreatened())
      return allLose(board.parries()) && (board.isFirm || allLose(defendingCells(board.position)));
    if (scope === FOURS) return false;

    board.pass();
    const isThreat = this.attack(moves, FOURS) !== NO_CELL;
    const zone = isThreat && this.#isLocal ? this.#zoneOfThreat(moves) : undefined;
    board.unmake();
    if (zone) return allLose(zone.cells);
    if (!isThreat && (scope === THREATS || (moves <= 2 && this.#isLocal && hasSpareMoves(board.position))))
      return false;
    return allLose(this.#everyCell());
  }

  /** The first of `cells` that serves the color to move: for the attacker a win, for the defender an escape. */
  #findMove(cells: readonly Cell[], moves: number, scope: Scope): Cell {
    const { board } = this;
    const { mover } = board;
    const killer = this.#killers[2 * moves + mover];
    const queue = new MoveQueue();
    for (const cell of cells)
      queue.add(cell, urgency(board.patterns, cell, mover) + (cell === killer ? KILLER_BONUS : 0));

    for (let cell = queue.next(); cell !== NO_CELL; cell = queue.next()) {
      if (!board.isLegal(cell)) continue;
      this.#budget.spendNode();
      board.make(cell);
      const isWon = this.#isWon(mover === this.#attacker ? moves - 1 : moves, scope);
      board.unmake();
      if (isWon === (mover === this.#attacker)) return (this.#killers[2 * moves + mover] = cell);
    }
    return NO_CELL;
  }

  #isWon(moves: number, scope: Scope): boolean {
    const { ending } = this.board.position;
    if (ending !== null) return ending.winner === this.#attacker;
    return this.board.mover === this.#attacker
      ? this.attack(moves, scope) !== NO_CELL
      : this.holds(moves, scope);
  }

  /** The attacker's moves that may win. */
  #attacks(moves: number, scope: Scope): readonly Cell[] {
    const { board } = this;
    if (board.isThreatened())
      return board.isFirm || scope !== EVERY_MOVE ? board.parries() : this.#everyCell();
    if (scope === FOURS) return this.#fours();
    if (scope === THREATS) return this.#cellsWhere((pattern) => isSharp(pattern) || makesOpenThree(pattern));
    const isNarrow = moves === 3 && this.#isLocal && hasSpareMoves(board.position);
    return isNarrow ? this.#movesThatAddToFours() : this.#everyCell();
  }

  /** The moves after which the attacker may threaten to win at once. */
  #fours(): Cell[] {
    const { patterns, position } = this.board;
    const attacker = this.#attacker;
    const isNearTarget =
      patterns.capturable(attacker) + position.ruleset.longestCapture >= this.board.stonesToWin(attacker);
    return cellsOf(patterns.sharp[attacker]).filter((cell) => {
      const pattern = patterns.at(cell, attacker);
      return isNearTarget || makesFour(pattern) || stonesTaken(pattern) > 0 || isFlanked(pattern);
    });
  }

  /** Within two moves, a quiet one cannot win: unless it makes good a win that only seems so, or leaves no safe reply. */
  #onlyFoursCanWin(): boolean {
    const { board } = this;
    if (!hasSpareMoves(board.position)) return false;
    if (board.isFirm) return true;
    const { ruleset } = board.position;
    const mayPoofToLength = ruleset.rules.selfCapture === 'poof' && trimsOverlines(ruleset);
    return (
      !mayPoofToLength &&
      !hasLongRun(board.position) &&
      !board.isThreatened() &&
      board.seemingWins(this.#attacker).length === 0
    );
  }

  /** The only replies that can disturb the attacker's win by fours, which it has if it may move again. */
  #zoneOfThreat(moves: number, zone = new Zone(this.board, this.#defender)): Zone {
    const { board } = this;
    const cell = this.attack(moves, FOURS);
    zone.addMove(cell);
    if (board.seemsToWinAt(cell, this.#attacker)) return zone;

    board.make(cell);
    zone.addSharpCells();
    zone.add(board.wins(this.#attacker));
    for (const reply of board.parries()) {
      board.make(reply);
      this.#zoneOfThreat(moves - 1, zone);
      board.unmake();
    }
    board.unmake();
    return zone;
  }

  /** No four wins in two moves. So a win in three starts with a new threat, or by spoiling the answer to one of those fours. */
  #movesThatAddToFours(): Cell[] {
    const { board } = this;
    const zone = new Zone(board, this.#attacker);
    zone.add(this.#cellsWhere(makesThree));
    for (const four of this.#fours()) {
      board.make(four);
      zone.addSharpCells();
      const counterWins = board.wins(this.#defender);
      zone.add(counterWins);
      if (counterWins.length === 0 && board.isThreatened()) {
        const answer = this.#findMove(board.parries(), 1, FOURS);
        zone.addMove(answer);
        board.make(answer);
        zone.addSharpCells();
        board.unmake();
      }
      board.unmake();
    }
    return zone.cells;
  }

  #cellsWhere(test: (pattern: Pattern) => boolean): Cell[] {
    const { patterns, position } = this.board;
    // A stone that makes a three, as in X X . . _, is within three steps of another.
    return cellsOf(spread(takenCells(position), 3, emptyCells(position))).filter((cell) =>
      test(patterns.at(cell, this.#attacker)),
    );
  }

  #everyCell(): Cell[] {
    return cellsOf(emptyCells(this.board.position));
  }
}
