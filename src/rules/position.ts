import { addInPlace, type Bitboard, difference, has, spread, toggled, union } from '../board/bitboard.js';
import type { Cell } from '../board/cell.js';
import type { Grid } from '../board/grid.js';
import { isTaken, layer, type Layers, takenCells } from '../board/layers.js';
import { repeated, replaced } from '../support/arrays.js';
import type { Rules, Stone } from './options.js';
import { ordinaryTurn, type Turn } from './turns.js';

/**
 * Why a player gave up.
 * @category Actions
 */
export type ResignReason = 'resignation' | 'timeout' | 'forfeit';

/**
 * Why a game was ended without a win on the board: by agreement, or by a ruling.
 * @category Actions
 */
export type EndReason = 'agreement' | 'adjudication';

/** What a search for a color's index gives when there is none. */
export const NOBODY = -1;

export interface Ending {
  /** An index into `rules.colors`, or `NOBODY`. */
  readonly winner: number;
  readonly reason: 'line' | 'captures' | 'no-moves' | 'simultaneous' | 'foul' | ResignReason | EndReason;
  /** Who resigned. */
  readonly seat?: number;
  /** Which foul lost, and where. */
  readonly foul?: { readonly kind: Foul; readonly cell: Cell };
}

export type Foul = 'overline' | 'double-four' | 'double-three';

/** A rule that a stone would break. */
export type Violation =
  | 'occupied'
  | 'no-power-stone'
  | 'not-a-bonus-point'
  | 'floating'
  | 'center-required'
  | 'too-close-to-center'
  | 'self-capture'
  | Foul;

/** A rule that closes empty cells, according to the stones around them. */
export interface Ban {
  binds(rules: Rules, color: number): boolean;
  /** For a stone of the color to move. */
  violation(position: Position, cell: Cell): Violation | null;
  /** Every cell that it may close, so that a list of moves need not ask about the rest. */
  suspects(position: Position): Bitboard;
}

/** The rules as they bind one color. */
export interface Side {
  readonly bans: readonly Ban[];
  readonly overlineWins: boolean;
}

/** Rules, with what every move needs from them worked out once. */
export interface Ruleset {
  readonly rules: Rules;
  readonly grid: Grid;
  readonly firstTurn: Turn;
  /** The stone that each layer of a position holds. */
  readonly stones: readonly Stone[];
  readonly sides: readonly Side[];
  /** Whether any side has one. */
  readonly hasBans: boolean;
  /** Groups of two up to this many stones can be captured, so 1 means none. */
  readonly longestCapture: number;
  /** How many captured stones win, or `Infinity`. */
  readonly captureTarget: number;
  readonly hasPowerStones: boolean;
  readonly bonusCells: readonly Cell[];
}

/** Power stones need two colors, so theirs is always the third layer. */
export const POWER_LAYER = 2;

/** A whole run of `lineLength` or more stones, in reading order. */
export interface LongRun {
  readonly color: number;
  readonly cells: readonly Cell[];
}

/** A position that is still being made. Its layers are the colors in turn order, then power stones. */
export interface Draft extends Layers {
  readonly ruleset: Ruleset;
  turn: Turn;
  /** Stones taken by each color. */
  captured: readonly number[];
  powerLeft: readonly number[];
  /** Nearly always none: a winning line, a pending one, or an ignored overline. */
  longRuns: readonly LongRun[];
  ending: Ending | null;
}

/** All that the rules need to know. It has no history. */
export type Position = Readonly<Draft>;

// These run for every move of a game or a search, so they are written out: a spread is several times slower.

/** A copy with one more stone in a layer. */
export function withStone(position: Position, index: number, cell: Cell, turn: Turn): Draft {
  const stones = toggled(layer(position, index), cell);
  const copy = withTurn(position, turn);
  if (index === 0) copy.first = stones;
  else if (index === 1) copy.second = stones;
  else copy.rest = replaced(position.rest, index - 2, stones);
  return copy;
}

export function withStoneInPlace(position: Position, index: number, cell: Cell, turn: Turn): Draft {
  addInPlace(layer(position, index), cell);
  return withTurn(position, turn);
}

/** A copy whose bitboards no other position holds. */
export function unshared(position: Position): Position {
  const copy = withTurn(position, position.turn);
  copy.first = position.first.slice();
  copy.second = position.second.slice();
  copy.rest = position.rest.map((board) => board.slice());
  return copy;
}

export function withTurn(position: Position, turn: Turn): Draft {
  const { ruleset, first, second, rest, captured, powerLeft, longRuns, ending } = position;
  return { ruleset, first, second, rest, turn, captured, powerLeft, longRuns, ending };
}

export function startingPosition(ruleset: Ruleset): Draft {
  const { rules, grid, stones, firstTurn } = ruleset;
  return {
    ruleset,
    first: grid.blank,
    second: grid.blank,
    rest: stones.slice(2).map(() => grid.blank),
    turn: firstTurn,
    captured: repeated(0, rules.colors.length),
    powerLeft: repeated(rules.powerStones, rules.colors.length),
    longRuns: [],
    ending: null,
  };
}

/** The stones that count as a color's own when it moves: power stones do too. */
export function friendsOf(position: Position, color: number): Bitboard {
  const own = layer(position, color);
  return position.ruleset.hasPowerStones ? union(own, layer(position, POWER_LAYER)) : own;
}

/** For the rules that need exactly two colors. */
export function opponentOf(color: number): number {
  return 1 - color;
}

/** A cell beyond the edge is not empty. */
export function isEmpty(position: Position, cell: Cell): boolean {
  return has(position.ruleset.grid.full, cell) && !isTaken(position, cell);
}

/** The same stones, with `color`, which is in play, to place an ordinary one. */
export function asIfToMove(position: Position, color: number): Position {
  return withTurn(position, ordinaryTurn(position.ruleset.rules, color, false, position.turn.left));
}

/** The cells within `distance` of a stone of the color to move. */
export function nearOwnStones(position: Position, distance: number): Bitboard {
  return spread(layer(position, position.turn.color), distance, position.ruleset.grid.full);
}

export function emptyCells(position: Position): Bitboard {
  return difference(position.ruleset.grid.full, takenCells(position));
}

export function hasLongRun(position: Position): boolean {
  return position.longRuns.length > 0;
}
