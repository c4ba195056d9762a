import type { Cell } from '../../board/cell.js';
import type { Move } from '../../game/move.js';
import type { Position } from '../../rules/position.js';
import { NO_CELL } from '../board/move-queue.js';
import { cellOf, moveOf, type Play, playOf } from '../board/plays.js';
import { SearchBoard } from '../board/search-board.js';
import { urgency } from '../board/urgency.js';
import type { Budget } from '../budget.js';
import { addCandidates, CALM, type Pressure, pressureOn, WIN_THREAT } from './candidates.js';
import { Evaluator, familyOf, type Weights } from './evaluate.js';
import { MovePicker, newHistory } from './move-picker.js';
import { powerCells, powerUrgency, seemsToWinWithPower } from './power-stones.js';
import {
  BONUS_WIDTH,
  DESPERATE_WIDTH,
  isLeaf,
  losingMargin,
  reductionOf,
  widthOf,
  winningMargin,
} from './pruning.js';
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

  constructor(root: Position, budget: Budget, weights: Weights = WEIGHTS[familyOf(root.ruleset)]) {
    this.#board = new SearchBoard(root);
    this.#budget = budget;
    this.#table = new ScoreTable(budget);
    this.#evaluator = new Evaluator(weights);
  }

  order(cells: readonly Cell[]): Cell[] {
    const { patterns, mover } = this.#board;
    return [...cells].sort((a, b) => urgency(patterns, b, mover) - urgency(patterns, a, mover));
  }

  powerCells(): Cell[] {
    const board = this.#board;
    return powerCells(board).sort((a, b) => powerUrgency(board, b) - powerUrgency(board, a));
  }

  evaluate(): number {
    return this.#evaluator.evaluate(this.#board);
  }

  score(move: Move, depth: number, alpha: number, beta: number): number {
    this.#board.rewind();
    return this.#scoreMove(playOf(this.#board.position, move), depth - 1, alpha, beta, 0);
  }

  line(move: Move): Move[] {
    const board = this.#board;
    const line: Move[] = [];
    let play = playOf(board.position, move);
    while (play !== NO_CELL && line.length < MOST_PLIES && board.isLegal(play)) {
      line.push(moveOf(board.position, play));
      board.make(play);
      play = board.position.ending
        ? NO_CELL
        : (board.wins(board.mover)[0] ?? this.#table.bestPlay(board.hash));
    }
    board.rewind();
    return line;
  }

  /** For the color that makes it. */
  #scoreMove(play: Play, depth: number, alpha: number, beta: number, ply: number): number {
    const board = this.#board;
    const { mover } = board;
    this.#budget.spendNode();
    if (beta - alpha === 1 && board.isQuiet(play)) {
      const known = this.#table.cutoff(board.hashAfter(play), depth, 0 - alpha, ply + 1);
      if (known !== undefined) return 0 - known;
    }
    board.make(play);
    const { ending } = board.position;
    // Subtracting from 0 never gives -0, which would turn every score into a float.
    const score = ending
      ? endingScore(ending, mover, ply + 1)
      : board.isBonusTurn
        ? this.#searchBonus(depth, alpha, beta, ply)
        : 0 - this.#search(depth, 0 - beta, 0 - alpha, ply + 1);
    board.unmake();
    return score;
  }

  /** The second stone of a turn, which counts as neither depth nor a ply. */
  #searchBonus(depth: number, alpha: number, beta: number, ply: number): number {
    const board = this.#board;
    const picker = this.#startPicker(CALM, depth);
    let best = -WIN;
    let bestPlay = NO_CELL;
    for (let tried = 0; best < beta && tried < BONUS_WIDTH; tried++) {
      const play = picker.next();
      if (play === NO_CELL) break;
      const score = this.#scoreMove(play, depth, Math.max(alpha, best), beta, ply);
      if (score <= best) continue;
      best = score;
      bestPlay = play;
    }
    this.#table.storeSearch(board.hash, depth, best, 0, bestPlay, ply);
    return best;
  }

  #startPicker(pressure: Pressure, depth: number): MovePicker {
    const board = this.#board;
    this.#pickers[board.ply] ??= new MovePicker(board, this.#history);
    const picker = this.#pickers[board.ply];
    picker.start(this.#table.bestPlay(board.hash));
    addCandidates(picker, board, pressure, depth <= 0);
    return picker;
  }

  /** For the color to move. It settles the position without a move where it can. */
  #search(depth: number, alpha: number, beta: number, ply: number): number {
    const board = this.#board;
    if (board.canWin(board.mover) || seemsToWinWithPower(board, board.mover)) return WIN - ply - 1;
    const isOnMainLine = beta - alpha > 1;
    const known = isOnMainLine ? undefined : this.#table.cutoff(board.hash, depth, beta, ply);
    if (known !== undefined) return known;
    const pressure = pressureOn(board);
    if (isLeaf(pressure, depth) || ply >= MOST_PLIES) return this.#standing(pressure);

    let floor = ply + 2 - WIN;
    if (pressure !== WIN_THREAT && (!isOnMainLine || (pressure === CALM && depth <= 0))) {
      const standing = this.#standing(pressure);
      if (standing - winningMargin(pressure, depth) >= beta) return standing;
      if (pressure === CALM && depth > 0 && standing + losingMargin(depth) <= alpha) depth--;
      // Past the horizon, a color under no pressure may stand pat.
      if (pressure === CALM && depth <= 0) floor = standing;
    }
    return this.#searchMoves(pressure, depth, alpha, beta, ply, floor);
  }

  #standing(pressure: Pressure): number {
    const standing = this.evaluate();
    this.#table.storeStanding(this.#board.hash, pressure, standing);
    return standing;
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
    const picker = this.#startPicker(pressure, depth);
    // The answer to a threat to win costs no depth.
    const next = pressure === WIN_THREAT ? depth : depth - 1;
    let tried = 0;
    let best = floor;
    let bestPlay = NO_CELL;

    for (; best < beta && tried < (isLoss(best) ? DESPERATE_WIDTH : widthOf(pressure, depth)); tried++) {
      const play = picker.next();
      if (play === NO_CELL) break;
      const bar = Math.max(alpha, best);
      const cut =
        pressure === WIN_THREAT ? 0 : reductionOf(board.patterns.at(cellOf(play), board.mover), depth, tried);
      // A later move first has to show, with a null window, that it may be better.
      const isProbed = tried > 0 && (cut > 0 || beta - bar > 1);
      const probe = isProbed ? this.#scoreMove(play, next - cut, bar, bar + 1, ply) : WIN;
      const score = probe > bar ? this.#scoreMove(play, next, bar, beta, ply) : probe;
      if (score <= best) continue;
      best = score;
      bestPlay = play;
    }
    if (tried === 0) return pressure === WIN_THREAT || !isLoss(floor) ? floor : this.evaluate();

    if (best >= beta) picker.noteCutoff(bestPlay, depth);
    const bounds = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    this.#table.storeSearch(board.hash, depth, best, bounds, bestPlay, ply);
    return best;
  }
}
