import { type Cell, cellAt } from '../../board/cell.js';
import { LONGEST_SIDE } from '../../board/point.js';
import type { Move } from '../../game/move.js';
import type { Position } from '../../rules/position.js';
import type { Hash } from '../board/hash.js';
import { MoveQueue, NO_CELL } from '../board/move-queue.js';
import { makesOpenThree, stonesTaken } from '../board/patterns.js';
import { SearchBoard } from '../board/search-board.js';
import { urgency } from '../board/urgency.js';
import type { Budget } from '../budget.js';
import { CALM, candidateCells, OPEN_THREAT, type Pressure, pressureOn, WIN_THREAT } from './candidates.js';
import { evaluate, type Family, familyOf } from './evaluate.js';
import { AT_LEAST, AT_MOST, ScoreTable } from './score-table.js';
import { endingScore, isDecisive, MOST_PLIES, type Search, WIN } from './scores.js';
import { WEIGHTS } from './weights.js';

const P = (globalThis as unknown as { P: Record<string, number> }).P ?? {};
/** How far past the horizon forcing moves are followed. */
const FORCING_DEPTH = P.fd ?? 4;
/** How many of them are tried in one position. */
const FORCING_WIDTH = P.fw ?? 3;
/** How much one move of depth can change a calm position. */
const SWING = P.swing ?? 110;
const KILLER_BONUS = P.kb ?? 250;
const MOST_HISTORY = P.mh ?? 200;

/** Principal variation search on the pattern board. It prunes freely, so a win that it sees is no proof. */
export class PatternSearch implements Search {
  readonly #root: Position;
  readonly #board: SearchBoard;
  readonly #budget: Budget;
  readonly #table: ScoreTable;
  /** By the color to move. */
  readonly #weights: readonly Int32Array[];
  /** By ply: the cell that last refuted a move there. */
  readonly #killers = new Int32Array(MOST_PLIES + 1);
  /** By cell, then color: how often it has been a refutation. */
  readonly #history = new Int32Array(2 * cellAt(0, LONGEST_SIDE));

  constructor(root: Position, budget: Budget, weights: Record<Family, readonly number[]> = WEIGHTS) {
    this.#root = root;
    this.#board = new SearchBoard(root);
    this.#budget = budget;
    this.#table = new ScoreTable(budget);
    this.#weights = [0, 1].map((color) => Int32Array.from(weights[familyOf(root.ruleset, color)]));
  }

  order(cells: readonly Cell[]): Cell[] {
    const { patterns, mover } = this.#board;
    return [...cells].sort((a, b) => urgency(patterns, b, mover) - urgency(patterns, a, mover));
  }

  score(move: Move, depth: number, alpha: number, beta: number): number {
    return this.#scoreMove(move as Cell, depth - 1, alpha, beta, 0);
  }

  line(move: Move): Move[] {
    const board = this.#board;
    const line: Cell[] = [];
    for (let cell = move as Cell; cell !== NO_CELL && line.length < MOST_PLIES && board.isLegal(cell);) {
      line.push(cell);
      board.make(cell);
      cell = board.position.ending
        ? NO_CELL
        : (board.wins(board.mover)[0] ?? this.#table.bestCell(board.hash()));
    }
    board.jumpTo(this.#root);
    return line;
  }

  #scoreMove(cell: Cell, depth: number, alpha: number, beta: number, ply: number): number {
    const board = this.#board;
    const { mover } = board;
    this.#budget.spendNode();
    board.make(cell);
    const { ending } = board.position;
    const score = ending ? endingScore(ending, mover, ply + 1) : -this.#search(depth, -beta, -alpha, ply + 1);
    board.unmake();
    return score;
  }

  /** For the color to move. It settles the position without a move where it can. */
  #search(depth: number, alpha: number, beta: number, ply: number): number {
    const board = this.#board;
    if (board.wins(board.mover).length > 0) return WIN - ply - 1;
    const isOnMainLine = beta - alpha > 1;
    const pressure = pressureOn(board);
    const standing = evaluate(board, this.#weights[board.mover]);
    if (ply >= MOST_PLIES || (pressure !== WIN_THREAT && depth <= -FORCING_DEPTH)) return standing;
    if (pressure === OPEN_THREAT && depth <= -(P.ot ?? 2)) return standing;
    if (pressure === CALM && (depth <= 0 || !isOnMainLine) && standing - SWING * Math.max(depth, 0) >= beta)
      return standing;

    const hash = board.hash();
    const known = isOnMainLine ? undefined : this.#table.cutoff(hash, depth, beta, ply);
    if (known !== undefined) return known;
    // Past the horizon, a color under no pressure may decline to force.
    const floor = pressure === CALM && depth <= 0 ? standing : ply + 2 - WIN;
    const best = this.#searchMoves(hash, pressure, floor, depth, alpha, beta, ply);
    return best === undefined ? (pressure === WIN_THREAT ? floor : standing) : best;
  }

  /** The best score of the moves that are worth trying, or `undefined` if there are none. */
  #searchMoves(
    hash: Hash,
    pressure: Pressure,
    floor: number,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
  ): number | undefined {
    const board = this.#board;
    const queue = this.#queue(candidateCells(board, pressure, depth <= 0), this.#table.bestCell(hash), ply);
    const width =
      pressure !== CALM ? Infinity : depth <= 0 ? FORCING_WIDTH : (P.w0 ?? 5) + (P.w1 ?? 2) * depth;
    // The answer to a threat to win costs no depth.
    const next = pressure === WIN_THREAT ? depth : depth - 1;
    let best = floor;
    let bestCell = NO_CELL;
    let tried = 0;

    // While every move loses, it keeps looking.
    for (
      let cell = queue.next();
      cell !== NO_CELL && best < beta && (tried < width || (isDecisive(best) && best < 0 && tried < 30));
      cell = queue.next()
    ) {
      if (!board.isLegal(cell)) continue;
      const bar = Math.max(alpha, best);
      const cut = pressure === WIN_THREAT ? 0 : this.#reduction(cell, depth, tried);
      // A later move first has to show, cheaply, that it may be better.
      let score = tried++ === 0 ? Infinity : this.#scoreMove(cell, next - cut, bar, bar + 1, ply);
      if (score > bar && (score === Infinity || cut > 0 || score < beta))
        score = this.#scoreMove(cell, next, bar, beta, ply);
      if (score > best) [best, bestCell] = [score, cell];
    }
    if (tried === 0) return undefined;

    if (best >= beta && bestCell !== NO_CELL) {
      this.#killers[ply] = bestCell;
      if (depth > 0) this.#history[2 * bestCell + board.mover] += depth;
    }
    this.#table.store(
      hash,
      depth,
      best,
      (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0),
      bestCell,
      ply,
    );
    return best;
  }

  #queue(cells: readonly Cell[], remembered: Cell, ply: number): MoveQueue {
    const { patterns, mover } = this.#board;
    const queue = new MoveQueue();
    for (const cell of cells) {
      const bonus = cell === remembered ? WIN : cell === this.#killers[ply] ? KILLER_BONUS : 0;
      queue.add(
        cell,
        urgency(patterns, cell, mover) + bonus + Math.min(this.#history[2 * cell + mover], MOST_HISTORY),
      );
    }
    return queue;
  }

  /** Late moves get less depth, and quiet ones least. */
  #reduction(cell: Cell, depth: number, tried: number): number {
    if (depth < 2 || tried < (P.r0 ?? 2)) return 0;
    const pattern = this.#board.patterns.at(cell, this.#board.mover);
    const isQuiet = !makesOpenThree(pattern) && stonesTaken(pattern) === 0;
    return Number(isQuiet || tried >= (P.r1 ?? 4)) + Number(tried >= (P.r2 ?? 6) && depth >= (P.r3 ?? 4));
  }
}
