import { type Bitboard, cellsOf, intersection } from '../../board/bitboard.js';
import { type Cell, cellAt, lowestBit, yOf } from '../../board/cell.js';
import { layer } from '../../board/layers.js';
import { findEnding } from '../../rules/endings.js';
import { findViolation } from '../../rules/legality.js';
import { hasWinningLine } from '../../rules/lines.js';

import {
  asIfToMove,
  type Draft,
  hasLongRun,
  opponentOf,
  type Position,
  startingPosition,
  withTurn,
} from '../../rules/position.js';
import type { Turn } from '../../rules/turns.js';
import { allows, hasFirmThreats } from '../../tactics/traits.js';
import { winningCells, winsAt } from '../../tactics/wins.js';
import { Hash, hashPosition } from './hash.js';
import { NO_CELL } from './move-queue.js';
import { PatternGrid } from './pattern-grid.js';
import { FIVE_PAIR, isFlanked, makesFive, stonesTaken } from './patterns.js';
import { afterPlay, cellOf, isOrdinary, type Play, SKIP_PLAY } from './plays.js';

/** What it takes to unmake a move or a pass. */
interface Undo {
  position: Draft;
  turn: Turn;
  cell: Cell;
  low: number;
  high: number;
}

const NO_CELLS: readonly Cell[] = [];

/**
 * A mutable board for rules that allow patterns. A stone that only takes its point is put down in
 * place. The rules themselves say what any other does, and the patterns and the hash follow them.
 */
export class SearchBoard {
  readonly patterns: PatternGrid;
  readonly hash: Hash;
  /** See `hasFirmThreats`. */
  readonly isFirm: boolean;
  /** Patterns do not show overlines or fouls. Where those have effects, every stone goes through the rules. */
  readonly #hasHiddenEffects: boolean;
  #position: Draft;
  readonly #undos: Undo[] = [];
  readonly #nextHash = new Hash();
  #ply = 0;

  constructor(position: Position) {
    const { ruleset } = position;
    this.#position = startingPosition(ruleset);
    this.patterns = new PatternGrid(ruleset);
    this.hash = hashPosition(this.#position);
    this.isFirm = hasFirmThreats(position);
    this.#hasHiddenEffects = !allows(ruleset, 'visibleEffects');
    this.jumpTo(position);
  }

  /** The next move may change it in place, so it is not for keeping. */
  get position(): Position {
    return this.#position;
  }

  /** How many moves and passes have been made. */
  get ply(): number {
    return this.#ply;
  }

  get mover(): number {
    return this.#position.turn.color;
  }

  get isBonusTurn(): boolean {
    return this.#position.turn.phase === 'bonus';
  }

  isLegal(play: Play): boolean {
    if (play === SKIP_PLAY) return this.isBonusTurn;
    return findViolation(this.#position, cellOf(play), !isOrdinary(play)) === null;
  }

  /** `play` must be legal. */
  make(play: Play): void {
    const position = this.#position;
    const { mover } = this;
    this.#remember(play);
    this.patterns.save();
    if (!this.isQuiet(play)) return this.#show(afterPlay(position, play));
    toggleInPlace(layer(position, mover), play);
    this.#toggleStone(play, mover);
    this.#advanceTurn();
    position.ending = findEnding(position, position, mover);
  }

  /** The hash after a move that `isQuiet`, at a small part of the cost of making it. The next call overwrites it. */
  hashAfter(cell: Cell): Hash {
    const next = this.#nextHash;
    const { turn } = this.#position;
    next.low = this.hash.low;
    next.high = this.hash.high;
    next.toggleStone(cell, turn.color);
    next.toggleTurn(turn);
    next.toggleTurn(turn.next);
    return next;
  }

  /** Gives the other color the move, to see what it threatens. */
  pass(): void {
    this.#remember(NO_CELL);
    this.#advanceTurn();
  }

  /** Takes back the last move or pass. */
  unmake(): void {
    const { position, turn, cell, low, high } = this.#undos[--this.#ply];
    if (cell !== NO_CELL) this.patterns.restore();
    if (cell !== NO_CELL && position === this.#position) toggleInPlace(layer(position, turn.color), cell);
    position.turn = turn;
    position.ending = null;
    this.#position = position;
    this.hash.low = low;
    this.hash.high = high;
  }

  /** Takes back every move, as a search that was broken off needs. */
  rewind(): void {
    while (this.#ply > 0) this.unmake();
  }

  /** Shows any position under the same rules. */
  jumpTo(position: Position): void {
    this.rewind();
    // All stones go before any comes, as a cell may change its color.
    const common = withTurn(position, position.turn);
    common.first = intersection(this.#position.first, position.first);
    common.second = intersection(this.#position.second, position.second);
    common.rest = position.rest.map((board, index) => intersection(this.#position.rest[index], board));
    this.#show(common);
    const copy = withTurn(position, position.turn);
    copy.first = position.first.slice();
    copy.second = position.second.slice();
    this.#show(copy);
  }

  /** Whether a move only takes its point and passes the turn on. */
  isQuiet(play: Play): boolean {
    if (!isOrdinary(play)) return false;
    const pattern = this.patterns.at(play, this.mover);
    const hasEffect = makesFive(pattern) || stonesTaken(pattern) > 0 || isFlanked(pattern);
    return !hasEffect && !this.#hasHiddenEffects && !hasLongRun(this.#position);
  }

  #remember(cell: Cell): void {
    const position = this.#position;
    this.#undos[this.#ply] ??= { position, turn: position.turn, cell, low: 0, high: 0 };
    const undo = this.#undos[this.#ply++];
    undo.position = position;
    undo.turn = position.turn;
    undo.cell = cell;
    undo.low = this.hash.low;
    undo.high = this.hash.high;
  }

  #advanceTurn(): void {
    const position = this.#position;
    this.hash.toggleTurn(position.turn);
    position.turn = position.turn.next;
    this.hash.toggleTurn(position.turn);
  }

  #show(position: Draft): void {
    const before = this.#position;
    for (let index = 0; index < position.ruleset.stones.length; index++) {
      const old = layer(before, index);
      const rows = layer(position, index);
      for (let y = 0; old !== rows && y < rows.length; y++) {
        for (let bits = old[y] ^ rows[y]; bits !== 0; bits &= bits - 1)
          this.#toggleStone(cellAt(lowestBit(bits), y), index);
      }
    }
    this.hash.toggleState(before);
    this.hash.toggleState(position);
    this.#position = position;
  }

  #toggleStone(cell: Cell, layerIndex: number): void {
    this.hash.toggleStone(cell, layerIndex);
    this.patterns.toggleStone(cell, layerIndex);
  }

  stonesToWin(color: number): number {
    return this.#position.ruleset.captureTarget - this.#position.captured[color];
  }

  /** Whether the pattern on an empty cell is a five, or captures enough. Under some rules that is not yet a win. */
  seemsToWinAt(cell: Cell, color: number): boolean {
    const pattern = this.patterns.at(cell, color);
    return (
      makesFive(pattern) || (stonesTaken(pattern) > 0 && stonesTaken(pattern) >= this.stonesToWin(color))
    );
  }

  /** The cells on which `color` seems to win. */
  seemingWins(color: number): readonly Cell[] {
    const { patterns } = this;
    if (patterns.count(color, FIVE_PAIR) === 0 && patterns.capturable(color) < this.stonesToWin(color))
      return NO_CELLS;
    return cellsOf(patterns.sharp[color]).filter((cell) => this.seemsToWinAt(cell, color));
  }

  /** The cells on which `color` would win, if it were to place an ordinary stone now. */
  wins(color: number): readonly Cell[] {
    const position = this.#position;
    if (this.isBonusTurn) return winningCells(color === this.mover ? position : asIfToMove(position, color));
    const cells = this.seemingWins(color);
    if (this.isFirm || (cells.length === 0 && !hasLongRun(position))) return cells;
    const view = color === this.mover ? position : withTurn(position, position.turn.next);
    // Only a poof, or a line that already stands, can win on a cell whose pattern does not show it.
    const mayBeHidden =
      hasLongRun(position) &&
      (position.ruleset.rules.selfCapture === 'poof' || hasWinningLine(position, color));
    return mayBeHidden ? winningCells(view) : cells.filter((cell) => winsAt(view, cell));
  }

  /** Not for a bonus turn. */
  canWin(color: number): boolean {
    return (this.isFirm && this.patterns.count(color, FIVE_PAIR) > 0) || this.wins(color).length > 0;
  }

  /** Whether the color to move loses unless it answers at once. */
  isThreatened(): boolean {
    const foe = opponentOf(this.mover);
    return (hasLongRun(this.#position) && hasWinningLine(this.#position, foe)) || this.canWin(foe);
  }

  /** The blocks, captures and breakable fives of the color to move. With firm threats, nothing else can answer one. */
  parries(): Cell[] {
    const { patterns, mover } = this;
    const foe = opponentOf(mover);
    const own = patterns.sharp[mover];
    const other = patterns.sharp[foe];
    const cells: Cell[] = [];
    for (let y = 0; y < own.length; y++) {
      for (let bits = own[y] | other[y]; bits !== 0; bits &= bits - 1) {
        const cell = cellAt(lowestBit(bits), y);
        const pattern = patterns.at(cell, mover);
        if (stonesTaken(pattern) > 0 || makesFive(pattern) || this.seemsToWinAt(cell, foe)) cells.push(cell);
      }
    }
    return cells;
  }
}

/** Only for the board's own copies. Positions further up the search may share them, and see the change undone in time. */
function toggleInPlace(board: Bitboard, cell: Cell): void {
  (board as number[])[yOf(cell)] ^= 1 << cell;
}
