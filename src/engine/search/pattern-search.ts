import type { Cell } from '../../board/cell.js';
import type { Move } from '../../game/move.js';
import type { Position } from '../../rules/position.js';
import { NO_CELL } from '../board/move-queue.js';
import { SearchBoard } from '../board/search-board.js';
import { urgency } from '../board/urgency.js';
import type { Budget } from '../budget.js';
import { addCandidates, CALM, type Pressure, pressureOn, WIN_THREAT } from './candidates.js';
import { Evaluator, familyOf } from './evaluate.js';
import { MovePicker, newHistory } from './move-picker.js';
import { DESPERATE_WIDTH, isLeaf, losingMargin, reductionOf, widthOf, winningMargin } from './pruning.js';
import { AT_LEAST, AT_MOST, ScoreTable } from './score-table.js';
import { endingScore, isLoss, MOST_PLIES, type Search, WIN } from './scores.js';
import { WEIGHTS } from './weights.js';

/** Principal variation search on the pattern board. It prunes freely, so a win that it sees is no proof. */
export class PatternSearch implements Search {
  readonly #board: SearchBoard;
  readonly #budget: Budget;
  readonly #table: ScoreTable;
  readonly #evaluator: Evaluator;
  readonly #history = newHistory();
  /** By ply. */
  readonly #pickers: MovePicker[] = [];

  constructor(root: Position, budget: Budget, weights: readonly number[] = WEIGHTS[familyOf(root.ruleset)]) {
    this.#board = new SearchBoard(root);
    this.#budget = budget;
    this.#table = new ScoreTable(budget);
    this.#evaluator = new Evaluator(weights);
  }

  order(cells: readonly Cell[]): Cell[] {
    const { patterns, mover } = this.#board;
    return [...cells].sort((a, b) => urgency(patterns, b, mover) - urgency(patterns, a, mover));
  }

  evaluate(): number {
    return this.#evaluator.evaluate(this.#board);
  }

  score(move: Move, depth: number, alpha: number, beta: number): number {
    this.#board.rewind();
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
        : (board.wins(board.mover)[0] ?? this.#table.bestCell(board.hash));
    }
    board.rewind();
    return line;
  }

  #scoreMove(cell: Cell, depth: number, alpha: number, beta: number, ply: number): number {
    const board = this.#board;
    const { mover } = board;
    this.#budget.spendNode();
    board.make(cell);
    const { ending } = board.position;
    // Subtracting from 0 never gives -0, which would turn every score into a float.
    const score = ending
      ? endingScore(ending, mover, ply + 1)
      : 0 - this.#search(depth, 0 - beta, 0 - alpha, ply + 1);
    board.unmake();
    return score;
  }

  /** For the color to move. It settles the position without a move where it can. */
  #search(depth: number, alpha: number, beta: number, ply: number): number {
    const board = this.#board;
    if (board.canWin(board.mover)) return WIN - ply - 1;
    const pressure = pressureOn(board);
    if (isLeaf(pressure, depth) || ply >= MOST_PLIES) return this.evaluate();

    const isOnMainLine = beta - alpha > 1;
    const known = isOnMainLine ? undefined : this.#table.cutoff(board.hash, depth, beta, ply);
    if (known !== undefined) return known;

    let floor = ply + 2 - WIN;
    if (pressure !== WIN_THREAT && (!isOnMainLine || (pressure === CALM && depth <= 0))) {
      const standing = this.evaluate();
      if (standing - winningMargin(pressure, depth) >= beta) return standing;
      if (pressure === CALM && depth > 0 && standing + losingMargin(depth) <= alpha) depth--;
      // Past the horizon, a color under no pressure may stand pat.
      if (pressure === CALM && depth <= 0) floor = standing;
    }
    return this.#searchMoves(pressure, depth, alpha, beta, ply, floor);
  }

  /** `floor` is what the color to move is sure of before any move is tried. */
  #searchMoves(
    pressure: Pressure,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    floor: number,
  ): number {
    const board = this.#board;
    const picker = (this.#pickers[ply] ??= new MovePicker(board, this.#history));
    picker.start(this.#table.bestCell(board.hash));
    addCandidates(picker, board, pressure, depth <= 0);
    // The answer to a threat to win costs no depth.
    const next = pressure === WIN_THREAT ? depth : depth - 1;
    let tried = 0;
    let best = floor;
    let bestCell = NO_CELL;

    for (; best < beta && tried < (isLoss(best) ? DESPERATE_WIDTH : widthOf(pressure, depth)); tried++) {
      const cell = picker.next();
      if (cell === NO_CELL) break;
      const bar = Math.max(alpha, best);
      const cut =
        pressure === WIN_THREAT ? 0 : reductionOf(board.patterns.at(cell, board.mover), depth, tried);
      // A later move first has to show, with a null window, that it may be better.
      const isProbed = tried > 0 && (cut > 0 || beta - bar > 1);
      const probe = isProbed ? this.#scoreMove(cell, next - cut, bar, bar + 1, ply) : WIN;
      const score = probe > bar ? this.#scoreMove(cell, next, bar, beta, ply) : probe;
      if (score <= best) continue;
      best = score;
      bestCell = cell;
    }
    if (tried === 0) return pressure === WIN_THREAT || !isLoss(floor) ? floor : this.evaluate();

    if (best >= beta) picker.noteCutoff(bestCell, depth);
    const bounds = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    this.#table.store(board.hash, depth, best, bounds, bestCell, ply);
    return best;
  }
}
