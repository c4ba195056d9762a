import { cellsOf } from '../../board/bitboard.js';
import { type Cell, yOf } from '../../board/cell.js';
import { runMakingCells } from '../../board/patterns.js';
import { afterMove, type Move } from '../../game/move.js';
import { findViolation } from '../../rules/legality.js';
import { asIfToMove, emptyCells, friendsOf, type Position } from '../../rules/position.js';
import { mayPlacePowerStone } from '../../rules/power-stones.js';
import { colorsInPlay } from '../../rules/turns.js';
import { capturingMoves } from '../../tactics/captures.js';
import { hasWinningTurn } from '../../tactics/wins.js';
import { everyMove, likelyCells, powerMove, SKIP } from '../board/moves.js';
import { inOrderOfPromise, prospects } from '../board/prospects.js';
import type { Budget } from '../budget.js';
import { endingScore, MOST_ESTIMATE, MOST_PLIES, type Search, WIN } from './scores.js';

const WIDTH = 6;
const FORCED_WIDTH = 4;
const THREAT_WIDTH = 2;
/** How far past the horizon it follows threats. */
const THREAT_DEPTH = 2;
/** How many of the best cells are also tried with a power stone. */
const POWER_WIDTH = 2;
const CAPTURED_STONE_VALUE = 30;
const POWER_STONE_VALUE = 500;
const WAITING_WIN_VALUE = 300;

/** Alpha-beta on the rules' own positions, for any rules. It plays as if all the other colors were allies. */
export class PlainSearch implements Search {
  readonly #root: Position;
  readonly #color: number;
  readonly #budget: Budget;
  /** By ply: the best play found from there. */
  readonly #lines: Move[][] = [];
  /** By ply: the stone that last refuted a move. */
  readonly #killers: (Cell | undefined)[] = [];

  constructor(root: Position, budget: Budget) {
    this.#root = root;
    this.#color = root.turn.color;
    this.#budget = budget;
  }

  order(cells: readonly Cell[]): Cell[] {
    return inOrderOfPromise(this.#root, cells);
  }

  evaluate(): number {
    return this.#evaluate(this.#root);
  }

  score(move: Move, depth: number, alpha: number, beta: number): number {
    return this.#search(afterMove(this.#root, move), depth - 1, alpha, beta, 1);
  }

  line(move: Move): Move[] {
    return [move, ...this.#lines[1]];
  }

  /** Always for the root's color. */
  #search(position: Position, depth: number, alpha: number, beta: number, ply: number): number {
    this.#budget.spendNode();
    this.#lines[ply] = [];
    const { ending, turn } = position;
    if (ending) return endingScore(ending, this.#color, ply);
    const isOurs = turn.color === this.#color;
    if (hasWinningTurn(position)) return isOurs ? WIN - ply - 1 : ply + 1 - WIN;
    // A bonus stone, and the answer to a threat to win, cost no depth.
    const isForced = turn.phase === 'bonus' || (ply < MOST_PLIES && isThreatened(position));
    // Past the horizon a color may rest, or go on with threats.
    const mayRest = depth <= 0 && !isForced;
    let best = mayRest ? this.#evaluate(position) : isOurs ? -Infinity : Infinity;
    if (mayRest && (depth <= -THREAT_DEPTH || (isOurs ? best >= beta : best <= alpha))) return best;

    for (const move of mayRest ? threats(position) : this.#movesToTry(position, ply, isForced)) {
      const score = this.#search(
        afterMove(position, move),
        isForced ? depth : depth - 1,
        alpha,
        beta,
        ply + 1,
      );
      if (isOurs ? score > best : score < best) {
        best = score;
        this.#lines[ply] = [move, ...this.#lines[ply + 1]];
      }
      if (isOurs) alpha = Math.max(alpha, best);
      else beta = Math.min(beta, best);
      if (alpha < beta) continue;
      if (typeof move === 'number') this.#killers[ply] = move;
      break;
    }
    return best;
  }

  /** The killer often settles the matter, which saves putting the rest in order. */
  *#movesToTry(position: Position, ply: number, isForced: boolean): Generator<Move> {
    const killer = this.#killers[ply];
    if (killer !== undefined && !findViolation(position, killer)) yield killer;
    // A first move may win with any of its bonus stones.
    const isFirstTurn = ply === 1 && position.turn.phase === 'bonus';
    const moves = isFirstTurn ? everyMove(position) : promisingMoves(position, isForced);
    yield* moves.filter((move) => move !== killer);
  }

  #evaluate(position: Position): number {
    const rivals = colorsInPlay(position.ruleset.rules, position.turn).filter(
      (color) => color !== this.#color,
    );
    const lead =
      strength(position, this.#color) - Math.max(...rivals.map((color) => strength(position, color)));
    return Math.round(Math.max(-MOST_ESTIMATE, Math.min(lead, MOST_ESTIMATE)));
  }
}

function isThreatened(position: Position): boolean {
  return hasWinningTurn(asIfToMove(position, position.turn.next.color));
}

function promisingMoves(position: Position, isForced: boolean): Move[] {
  const likely = inOrderOfPromise(position, likelyCells(position));
  const best = likely.slice(0, isForced ? FORCED_WIDTH : WIDTH);
  // Any capture may take a stone out of a threat.
  const cells = isForced
    ? [...new Set([...best, ...capturingMoves(position).map(({ cell }) => cell)])]
    : best;
  if (position.turn.phase === 'bonus') return [...cells, SKIP];
  return mayPlacePowerStone(position)
    ? [...cells, ...cells.slice(0, POWER_WIDTH).map((cell) => powerMove(position, cell))]
    : cells;
}

/** The best stones that leave a run one short of a line. */
function threats(position: Position): Cell[] {
  const friends = friendsOf(position, position.turn.color);
  const cells = cellsOf(runMakingCells(friends, position.ruleset.rules.lineLength - 1, emptyCells(position)));
  const legal = cells.filter((cell) => !findViolation(position, cell));
  return inOrderOfPromise(position, legal).slice(0, THREAT_WIDTH);
}

function strength(position: Position, color: number): number {
  let lines = 0;
  for (const cell of cellsOf(friendsOf(position, color))) lines += prospects(position, color, cell);
  // The color to move gets to use its lines first.
  const tempo = color === position.turn.color ? 0.6 : 0.3;
  return (
    tempo * lines +
    CAPTURED_STONE_VALUE * position.captured[color] +
    POWER_STONE_VALUE * position.powerLeft[color] +
    WAITING_WIN_VALUE * waitingWins(position, color)
  );
}

/** Under gravity, a column that fills move by move gives the colors its rows in turn. This counts a color's wins on its own rows. */
function waitingWins(position: Position, color: number): number {
  const { gravity, lineLength, height, colors } = position.ruleset.rules;
  if (!gravity) return 0;
  const wins = runMakingCells(friendsOf(position, color), lineLength, emptyCells(position));
  return cellsOf(wins).filter((cell) => (height - 1 - yOf(cell)) % colors.length === color).length;
}
