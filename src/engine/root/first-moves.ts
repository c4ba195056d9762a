import { cellsOf } from '../../board/bitboard.js';
import type { Cell } from '../../board/cell.js';
import { locate } from '../../board/point.js';
import { legalChoices } from '../../game/legal-moves.js';
import { afterMove, type Move } from '../../game/move.js';
import { legalCells } from '../../rules/legality.js';
import { asIfToMove, NOBODY, type Position } from '../../rules/position.js';
import { colorOfSeat, isSwapPending } from '../../rules/turns.js';
import { defenseTest, isSafeFor, powerDefenseTest } from '../../tactics/defenses.js';
import { winningCells } from '../../tactics/wins.js';
import { allows } from '../../tactics/traits.js';
import {
  cellsByNearness,
  everyMove,
  isBare,
  isSameMove,
  likelyCells,
  SKIP,
  winningMove,
} from '../board/moves.js';
import type { Budget } from '../budget.js';
import type { Weights } from '../search/evaluate.js';
import { PatternSearch } from '../search/pattern-search.js';
import { PlainSearch } from '../search/plain-search.js';
import type { Search } from '../search/scores.js';
import { powerMoves } from './power-moves.js';
import { randomNumbers } from './random.js';
import { type Breadth, provedMove, Root, type RootMove } from './root.js';
import { ChoiceSearch, OfferSearch } from './swap-searches.js';

const WIDTH = 40;
const OFFERS = 24;

export interface RootOptions extends Breadth {
  /** The only first moves. */
  readonly only?: readonly Move[];
  /** The first moves are the most promising of these. */
  readonly among?: readonly Move[];
  /** A move to leave out. */
  readonly except?: Move;
  /** It orders equal moves, and decides which stones are considered for an offer. */
  readonly seed?: number;
  /** In place of the evaluation's own, for training. */
  readonly weights?: Weights;
}

/** The first moves of a position that is not over, with the search that suits its rules and its phase. */
export function createRoot(position: Position, budget: Budget, options: RootOptions): Root {
  const search = searchFor(position, budget, options);
  const { only, among, except, lines, seed = 0 } = options;
  let moves = distinct(only ?? firstMoves(position, search, seed));
  if (among) moves = shortlist(position, distinct(among), [...moves, ...search.order(likelyCells(position))]);
  if (only === undefined && moves.length < lines)
    moves = distinct([
      ...moves,
      ...search.order(likelyCells(position)),
      ...cellsByNearness(position),
      ...everyMove(position),
    ]).slice(0, lines);

  const score = search.evaluate();
  const rootMoves = moves
    .filter((move) => except === undefined || !isSameMove(move, except))
    .map((move) => endingOf(position, move) ?? { move, score, line: [move] });
  return new Root(search, rootMoves, options);
}

function distinct(moves: readonly Move[]): Move[] {
  return [...new Map(moves.map((move) => [keyOf(move), move])).values()];
}

function keyOf(move: Move): number | string {
  return typeof move === 'number' ? move : JSON.stringify(move);
}

function searchFor(position: Position, budget: Budget, { weights }: RootOptions): Search {
  const { ruleset, turn } = position;
  if (!isSwapPending(ruleset.rules, turn))
    return allows(ruleset, 'patterns')
      ? new PatternSearch(position, budget, weights)
      : new PlainSearch(position, budget);
  const stones = asIfToMove(position, turn.color);
  const best = { lines: 1, margin: 0, weights };
  return turn.phase === 'choose'
    ? new ChoiceSearch(position, createRoot(stones, budget, best))
    : new OfferSearch(searchFor(stones, budget, best));
}

/** A turn that ends the game needs no search to prove it. */
function endingOf(position: Position, move: Move): RootMove | undefined {
  const { ruleset, turn } = position;
  const after = afterMove(position, move);
  const bonus = after.turn.phase === 'bonus' ? winningMove(after) : undefined;
  if (bonus !== undefined) return provedMove([move, bonus], true, 1);
  const winner = after.ending?.winner ?? NOBODY;
  return winner === NOBODY
    ? undefined
    : provedMove([move], winner === colorOfSeat(ruleset.rules, turn, turn.seat), 1);
}

/** The most promising first. If any ordinary stone stops a win at once, they all do. */
function firstMoves(position: Position, search: Search, seed: number): Move[] {
  const { ruleset, turn } = position;
  if (turn.phase === 'choose') return legalChoices(position).map((choice) => ({ type: 'choose', choice }));
  if (isSwapPending(ruleset.rules, turn)) return [...winningCells(position), ...offers(position, seed)];

  const win = winningMove(position);
  const wins = win === undefined ? [] : [win, ...winningCells(position)];
  // Of equal moves the search keeps the first, so the seed has to decide their order.
  const likely = search.order(shuffled(likelyCells(position), position, seed));
  const safe = safeCells(position, likely);
  const cells = safe.length > 0 ? safe : likely.slice(0, WIDTH);
  if (turn.phase === 'bonus') return [...wins, ...bonusMoves(position, safe, cells)];
  const power = powerMoves(position, search, likely, safe.length > 0);
  return safe.length === 0 && power.length > 0 ? [...wins, ...power] : [...wins, ...cells, ...power];
}

/** The best of the `allowed` moves, in the order of `preferred`. If any wins or stops a win at once, they all do. */
function shortlist(position: Position, allowed: readonly Move[], preferred: readonly Move[]): Move[] {
  const keys = new Set(allowed.map(keyOf));
  const ordered = distinct([...preferred.filter((move) => keys.has(keyOf(move))), ...allowed]);
  const wins = ordered.filter((move) => endingOf(position, move)?.winIn);
  if (wins.length > 0) return wins;
  const safe = isSwapPending(position.ruleset.rules, position.turn) ? [] : safeMoves(position, ordered);
  return (safe.length > 0 ? safe : ordered).slice(0, WIDTH);
}

/** Those that do not lose at once. */
export function safeMoves(position: Position, moves: readonly Move[]): Move[] {
  const defends = defenseTest(position);
  const defendsWithPower = powerDefenseTest(position);
  return moves.filter((move) => {
    if (typeof move === 'number') return defends(move);
    if (move.type === 'place') return defendsWithPower(locate(position.ruleset.grid, move.point));
    return isSafeFor(afterMove(position, move), position.turn.color);
  });
}

/** Where no bonus stone is safe, skipping it may be. */
function bonusMoves(position: Position, safe: readonly Cell[], cells: readonly Cell[]): Move[] {
  const isSkipSafe = isSafeFor(afterMove(position, SKIP), position.turn.color);
  return isSkipSafe ? [...safe, SKIP] : [...cells];
}

function safeCells(position: Position, likely: readonly Cell[]): Cell[] {
  const defends = defenseTest(position);
  const safe: Cell[] = [];
  for (const cell of likely) if (safe.length < WIDTH && defends(cell)) safe.push(cell);
  if (safe.length > 0) return safe;
  return cellsOf(legalCells(position))
    .filter((cell) => !likely.includes(cell) && defends(cell))
    .slice(0, WIDTH);
}

/** Stones for a swap opening. An even position may need a bad one, so all but the first come from all over the board. */
function offers(position: Position, seed: number): Cell[] {
  const sample = (cells: Cell[]): Cell[] => shuffled(cells, position, seed).slice(0, OFFERS / 2);
  const others = isBare(position)
    ? cellsByNearness(position).slice(0, OFFERS)
    : cellsOf(legalCells(position));
  return [...sample(likelyCells(position)), ...sample(others)];
}

function shuffled(cells: readonly Cell[], position: Position, seed: number): Cell[] {
  const random = randomNumbers(position, seed);
  return [...cells].sort((a, b) => random(a) - random(b));
}
