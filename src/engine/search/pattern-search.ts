import type { Cell } from '../../board/cell.js';
import type { Move } from '../../game/move.js';
import type { Position } from '../../rules/position.js';
import type { Hash } from '../board/hash.js';
import { NO_CELL } from '../board/move-queue.js';
import { SearchBoard } from '../board/search-board.js';
import { urgency } from '../board/urgency.js';
import type { Budget } from '../budget.js';
import { CALM, candidateCells, type Pressure, pressureOn, WIN_THREAT } from './candidates.js';
import { Evaluator, familyOf } from './evaluate.js';
import { MoveOrder } from './move-order.js';
import { DESPERATE_WIDTH, isLeaf, losingMargin, reductionOf, widthOf, winningMargin } from './pruning.js';
import { AT_LEAST, AT_MOST, ScoreTable } from './score-table.js';
import { endingScore, isLoss, MOST_PLIES, type Search, WIN } from './scores.js';
import { WEIGHTS } from './weights.js';

/** A position that needs its moves searched. */
interface Node {
  readonly hash: Hash;
  readonly pressure: Pressure;
  readonly depth: number;
  readonly ply: number;
  /** What the color to move is sure of, before any move is tried. */
  readonly floor: number;
}

/** Principal variation search on the pattern board. It prunes freely, so a win that it sees is no proof. */
export class PatternSearch implements Search {
  readonly #root: Position;
  readonly #board: SearchBoard;
  readonly #budget: Budget;
  readonly #table: ScoreTable;
  readonly #evaluator: Evaluator;
  readonly #moveOrder: MoveOrder;

  constructor(root: Position, budget: Budget, weights: readonly number[] = WEIGHTS[familyOf(root.ruleset)]) {
    this.#root = root;
    this.#board = new SearchBoard(root);
    this.#budget = budget;
    this.#table = new ScoreTable(budget);
    this.#evaluator = new Evaluator(weights);
    this.#moveOrder = new MoveOrder(this.#board);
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
    const pressure = pressureOn(board);
    if (isLeaf(pressure, depth) || ply >= MOST_PLIES) return this.#evaluator.evaluate(board);

    const isOnMainLine = beta - alpha > 1;
    const hash = board.hash();
    const known = isOnMainLine ? undefined : this.#table.cutoff(hash, depth, beta, ply);
    if (known !== undefined) return known;

    let floor = ply + 2 - WIN;
    if (pressure !== WIN_THREAT && (!isOnMainLine || (pressure === CALM && depth <= 0))) {
      const standing = this.#evaluator.evaluate(board);
      if (standing - winningMargin(pressure, depth) >= beta) return standing;
      if (pressure === CALM && depth > 0 && standing + losingMargin(depth) <= alpha) depth--;
      // Past the horizon, a color under no pressure may decline to force.
      if (pressure === CALM && depth <= 0) floor = standing;
    }
    const best = this.#searchMoves({ hash, pressure, depth, ply, floor }, alpha, beta);
    return best ?? (pressure === WIN_THREAT ? floor : this.#evaluator.evaluate(board));
  }

  /** The best score of the moves that are worth trying, or `undefined` if there are none. */
  #searchMoves({ hash, pressure, depth, ply, floor }: Node, alpha: number, beta: number): number | undefined {
    const board = this.#board;
    const queue = this.#moveOrder.queue(
      candidateCells(board, pressure, depth <= 0),
      this.#table.bestCell(hash),
      ply,
    );
    // The answer to a threat to win costs no depth.
    const next = pressure === WIN_THREAT ? depth : depth - 1;
    const tried: Cell[] = [];
    let best = floor;
    let bestCell = NO_CELL;

    while (best < beta && tried.length < (isLoss(best) ? DESPERATE_WIDTH : widthOf(pressure, depth))) {
      const cell = queue.next();
      if (cell === NO_CELL) break;
      if (!board.isLegal(cell)) continue;
      const bar = Math.max(alpha, best);
      const cut =
        pressure === WIN_THREAT ? 0 : reductionOf(board.patterns.at(cell, board.mover), depth, tried.length);
      // A later move first has to show, cheaply, that it may be better.
      const isProbed = tried.length > 0 && (cut > 0 || beta - bar > 1);
      const probe = isProbed ? this.#scoreMove(cell, next - cut, bar, bar + 1, ply) : WIN;
      const score = probe > bar ? this.#scoreMove(cell, next, bar, beta, ply) : probe;
      tried.push(cell);
      if (score > best) [best, bestCell] = [score, cell];
    }
    if (tried.length === 0) return undefined;

    if (best >= beta) this.#moveOrder.noteRefutation(tried, depth, ply);
    const bounds = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    this.#table.store(hash, depth, best, bounds, bestCell, ply);
    return best;
  }
}
