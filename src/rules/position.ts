import { repeated, replaced } from '../board/arrays.js';
import { type Bitboard, has, toggled, union } from '../board/bitboard.js';
import type { Cell } from '../board/cell.js';
import { isTaken, layer, type Layers } from '../board/layers.js';
import { POWER_LAYER, type Ruleset } from './ruleset.js';
import type { Turn } from './turns.js';

/**
 * Why a seat gave up.
 * @category Actions
 */
export type ResignReason = 'resignation' | 'timeout' | 'forfeit';

/**
 * Why a game was ended off the board.
 * @category Actions
 */
export type EndReason = 'agreement' | 'adjudication';

/** What a search for a color's index gives when there is none. */
export const NOBODY = -1;

export interface Ending {
  /** An index into `rules.colors`, or `NOBODY`. */
  readonly winner: number;
  readonly reason: 'line' | 'captures' | 'no-moves' | 'simultaneous' | ResignReason | EndReason;
  /** Who resigned. */
  readonly seat?: number;
}

/** A position that is still being made. Its layers are the colors in turn order, then power stones. */
export interface Draft extends Layers {
  readonly ruleset: Ruleset;
  turn: Turn;
  /** Stones taken by each color. */
  captured: readonly number[];
  powerLeft: readonly number[];
  /** Whether a run that is long enough to win is on the board: a pending line, say, or an ignored overline. */
  hasLongRun: boolean;
  ending: Ending | null;
}

/** All that the rules need to know. It has no history. */
export type Position = Readonly<Draft>;

/**
 * A copy in which one layer has gained or lost `cell`. It runs for every move, so it is written
 * out: a spread is several times slower.
 */
export function withToggled(position: Position, index: number, cell: Cell, turn: Turn): Draft {
  const stones = toggled(layer(position, index), cell);
  return {
    ruleset: position.ruleset,
    first: index === 0 ? stones : position.first,
    second: index === 1 ? stones : position.second,
    rest: index < 2 ? position.rest : replaced(position.rest, index - 2, stones),
    turn,
    captured: position.captured,
    powerLeft: position.powerLeft,
    hasLongRun: position.hasLongRun,
    ending: position.ending,
  };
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
    hasLongRun: false,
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
