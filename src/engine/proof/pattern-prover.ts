import { cellsOf, spread } from '../../board/bitboard.js';
import { type Cell, cellAt, lowestBit } from '../../board/cell.js';
import { takenCells } from '../../board/layers.js';
import { isBoundByFouls } from '../../rules/fouls.js';
import { emptyCells, hasLongRun, opponentOf, type Position } from '../../rules/position.js';
import { defendingCells } from '../../tactics/defenses.js';
import { allows, hasLocalEffects, trimsOverlines } from '../../tactics/traits.js';
import { MoveQueue, NO_CELL } from '../board/move-queue.js';
import {
  countOpenThrees,
  isFlanked,
  makesFour,
  makesThree,
  type Pattern,
  stonesTaken,
} from '../board/patterns.js';
import { SearchBoard } from '../board/search-board.js';
import { urgency } from '../board/urgency.js';
import type { Budget } from '../budget.js';
import type { ProofTables } from './proof-table.js';
import { hasSpareMoves } from './spare-moves.js';
import { Zone } from './zone.js';

const KILLER_SCORE = 50_000;

/**
 * A depth-first and-or search on the pattern board, once the opening is over. `moves` always counts
 * the attacker's moves still to come. With `foursOnly` every attacking move has to threaten a win at
 * once: a win is still real, but a failure proves nothing.
 */
export class PatternProver {
  readonly board: SearchBoard;
  readonly attacker: number;
  readonly #defender: number;
  readonly #budget: Budget;
  readonly #tables: ProofTables;
  readonly #isLocal: boolean;
  /** By moves to come, then color: the cell that last settled such a position. */
  readonly #killers: Cell[] = [];

  constructor(position: Position, attacker: number, budget: Budget, tables: ProofTables) {
    this.board = new SearchBoard(position);
    this.attacker = attacker;
    this.#defender = opponentOf(attacker);
    this.#budget = budget;
    this.#tables = tables;
    this.#isLocal = hasLocalEffects(position);
  }

  /** With the attacker to move: a cell that forces a win, or `NO_CELL`. */
  attack(moves: number, foursOnly: boolean): Cell {
    const { board } = this;
    if (moves === 0) return NO_CELL;
    if (board.canWin(this.attacker)) return board.wins(this.attacker)[0];
    // With firm threats, a four that does not threaten to win at once is no four.
    if (!foursOnly && board.isFirm && this.#onlyFoursCanWin(moves)) return this.attack(moves, true);
    if (foursOnly && moves === 1 && board.isFirm) return NO_CELL;

    const table = foursOnly ? this.#tables.fours : this.#tables.exact;
    let cell = table.recall(board.hash, moves);
    if (cell !== undefined) return cell;
    // Fours are few and cheap, and a win by them needs no wider search.
    cell = foursOnly ? NO_CELL : this.attack(moves, true);
    if (cell === NO_CELL) cell = this.#findMove(this.#attacks(moves, foursOnly), moves, foursOnly);
    table.record(board.hash, moves, cell);
    return cell;
  }

  /** With the defender to move: whether every legal reply loses. */
  holds(moves: number, foursOnly: boolean): boolean {
    const { board } = this;
    if (board.canWin(this.#defender)) return false;
    const allLose = (replies: readonly Cell[]): boolean =>
      this.#findMove(replies, moves, foursOnly) === NO_CELL;
    if (moves === 0) return (!foursOnly || board.isThreatened()) && allLose(this.everyCell());
    // Without firm threats a parry is only the likeliest escape, and the rules have to name the rest.
    if (board.isThreatened())
      return allLose(board.parries()) && (board.isFirm || allLose(defendingCells(board.position)));
    if (foursOnly) return false;

    board.pass();
    const isThreat = this.attack(moves, true) !== NO_CELL;
    const zone = isThreat ? this.zoneOfThreat(moves) : undefined;
    board.unmake();
    if (zone) return allLose(zone);
    // A spare move is then as good as that pass, and two moves leave no time for a quiet one.
    if (!isThreat && moves <= 2 && this.#isLocal && hasSpareMoves(board.position)) return false;
    return this.#killerLoses(moves) && allLose(this.everyCell());
  }

  /** The last escape usually serves again, which saves putting every cell in order. */
  #killerLoses(moves: number): boolean {
    const killer = this.#killers[2 * moves + this.#defender] as Cell | undefined;
    return killer === undefined || this.#findMove([killer], moves, false) === NO_CELL;
  }

  /** The first of `cells` that serves the color to move: for the attacker a win, for the defender an escape. */
  #findMove(cells: readonly Cell[], moves: number, foursOnly: boolean): Cell {
    const { board } = this;
    const { mover } = board;
    const isAttack = mover === this.attacker;
    const killer = this.#killers[2 * moves + mover];
    const queue = new MoveQueue();
    for (const cell of cells)
      queue.add(cell, cell === killer ? KILLER_SCORE : urgency(board.patterns, cell, mover));

    for (let cell = queue.next(); cell !== NO_CELL; cell = queue.next()) {
      if (!board.isLegal(cell)) continue;
      this.#budget.spendNode();
      board.make(cell);
      const isWon = this.#isWon(isAttack ? moves - 1 : moves, foursOnly);
      board.unmake();
      if (isWon !== isAttack) continue;
      this.#killers[2 * moves + mover] = cell;
      return cell;
    }
    return NO_CELL;
  }

  #isWon(moves: number, foursOnly: boolean): boolean {
    const { ending } = this.board.position;
    if (ending !== null) return ending.winner === this.attacker;
    return this.board.mover === this.attacker
      ? this.attack(moves, foursOnly) !== NO_CELL
      : this.holds(moves, foursOnly);
  }

  /** The attacker's moves that may win. */
  #attacks(moves: number, foursOnly: boolean): readonly Cell[] {
    const { board } = this;
    if (board.isThreatened()) return board.isFirm || foursOnly ? board.parries() : this.everyCell();
    if (foursOnly || this.#onlyFoursCanWin(moves)) return this.#fours();
    const isNarrow = moves === 3 && this.#isLocal && hasSpareMoves(board.position);
    return isNarrow ? this.#movesThatAddToFours() : this.everyCell();
  }

  /** The moves that make a four or remove stones, and near the capture target those that threaten to. */
  #fours(): Cell[] {
    const { board, attacker } = this;
    const { patterns, position } = board;
    const isNearTarget =
      patterns.capturable(attacker) + position.ruleset.longestCapture >= board.stonesToWin(attacker);
    const sharp = patterns.sharp[attacker];
    const cells: Cell[] = [];
    for (let y = 0; y < sharp.length; y++) {
      for (let bits = sharp[y]; bits !== 0; bits &= bits - 1) {
        const cell = cellAt(lowestBit(bits), y);
        const pattern = patterns.at(cell, attacker);
        if (isNearTarget || makesFour(pattern) || stonesTaken(pattern) > 0 || isFlanked(pattern))
          cells.push(cell);
      }
    }
    return cells;
  }

  /**
   * Whether a win has to start with one of `#fours`. That holds within two moves, if the defender has a
   * spare move. Without firm threats, a quiet move could also make good a five that only seems to win,
   * deal with a long run or a threat, or make an overline for a poof to trim.
   */
  #onlyFoursCanWin(moves: number): boolean {
    const { board } = this;
    if (moves > 2 || !hasSpareMoves(board.position)) return false;
    if (board.isFirm) return true;
    const { ruleset } = board.position;
    const mayPoofToLength = ruleset.rules.selfCapture === 'poof' && trimsOverlines(ruleset);
    return (
      !mayPoofToLength &&
      !hasLongRun(board.position) &&
      !board.isThreatened() &&
      board.seemingWins(this.attacker).length === 0
    );
  }

  /**
   * With the attacker to move and a win by fours: the only cells on which one more defending stone could
   * disturb that win. It is `undefined` where a stone anywhere might: without firm threats, under the ban
   * on double threes, or where the win depends on whether some stone is a foul.
   */
  zoneOfThreat(moves: number): Cell[] | undefined {
    const { board } = this;
    if (!board.isFirm || !allows(board.position.ruleset, 'zones')) return undefined;
    const zone = new Zone(board, this.#defender);
    return this.#addThreat(zone, moves) ? zone.cells : undefined;
  }

  /** False if a foul matters. */
  #addThreat(zone: Zone, moves: number): boolean {
    const { board, attacker } = this;
    const cell = this.attack(moves, true);
    zone.addMove(cell);
    if (board.seemsToWinAt(cell, attacker)) return true;
    // Only a false three keeps this stone legal, and a far stone can make that three true.
    const { rules } = board.position.ruleset;
    if (isBoundByFouls(rules, attacker) && countOpenThrees(board.patterns.at(cell, attacker)) > 1)
      return false;

    board.make(cell);
    zone.addSharpCells();
    zone.add(board.wins(attacker));
    const isFreeOfFouls = board.parries().every((reply) => {
      if (!board.isLegal(reply)) return false;
      board.make(reply);
      const isAdded = board.position.ending === null && this.#addThreat(zone, moves - 1);
      board.unmake();
      return isAdded;
    });
    board.unmake();
    return isFreeOfFouls;
  }

  /**
   * Needs local effects, spare moves, and no four that wins in two moves. A win in three then starts
   * with a new threat, or by spoiling the answer to one of those fours.
   */
  #movesThatAddToFours(): Cell[] {
    const { board } = this;
    const zone = new Zone(board, this.attacker);
    zone.add(this.cellsWhere(makesThree));
    for (const four of this.#fours()) {
      board.make(four);
      zone.addSharpCells();
      const counterWins = board.wins(this.#defender);
      zone.add(counterWins);
      if (counterWins.length === 0 && board.isThreatened()) {
        const answer = this.#findMove(board.parries(), 1, true);
        zone.addMove(answer);
        board.make(answer);
        zone.addSharpCells();
        board.unmake();
      }
      board.unmake();
    }
    return zone.cells;
  }

  /** Of those within three steps of a stone, as any that makes a three is: `X X . . _`. */
  cellsWhere(test: (pattern: Pattern) => boolean): Cell[] {
    const { patterns, position } = this.board;
    return cellsOf(spread(takenCells(position), 3, emptyCells(position))).filter((cell) =>
      test(patterns.at(cell, this.attacker)),
    );
  }

  everyCell(): Cell[] {
    return cellsOf(emptyCells(this.board.position));
  }
}
