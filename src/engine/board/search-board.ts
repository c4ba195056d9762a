import { type Bitboard, cellsOf, intersection, union } from '../../board/bitboard.js';
import { type Cell, cellAt, lowestBit } from '../../board/cell.js';
import { findViolation } from '../../rules/legality.js';
import { hasWinningLine } from '../../rules/lines.js';
import { afterPlacement } from '../../rules/play.js';
import { hasLongRun, opponentOf, type Position, startingPosition, withTurn } from '../../rules/position.js';
import { winningCells, winsAt } from '../../tactics/wins.js';
import { type Hash, StoneHash } from './hash.js';
import { PatternGrid } from './pattern-grid.js';
import { FIVE, makesFive, stonesTaken } from './patterns.js';
import { hasFirmThreats } from '../../tactics/traits.js';

/**
 * A mutable board for rules that `fitsPatterns`. The rules themselves say what each move does, and
 * the patterns and the hash follow the stones that come and go.
 */
export class SearchBoard {
  position: Position;
  readonly patterns: PatternGrid;
  /** See `hasFirmThreats`. */
  readonly isFirm: boolean;
  readonly #hash = new StoneHash();
  readonly #earlier: Position[] = [];

  constructor(position: Position) {
    this.position = startingPosition(position.ruleset);
    this.patterns = new PatternGrid(position.ruleset);
    this.isFirm = hasFirmThreats(position);
    this.jumpTo(position);
  }

  get mover(): number {
    return this.position.turn.color;
  }

  hash(salt?: number): Hash {
    return this.#hash.of(this.position, salt);
  }

  isLegal(cell: Cell): boolean {
    return findViolation(this.position, cell) === null;
  }

  /** `cell` must be legal. */
  make(cell: Cell): void {
    const before = this.position;
    const after = afterPlacement(before, cell);
    this.#earlier.push(before);
    this.patterns.save(cell, after.captured === before.captured ? 0 : before.ruleset.longestCapture);
    this.#show(after, true);
  }

  /** Gives the other color the move, to see what it threatens. */
  pass(): void {
    this.#earlier.push(this.position);
    this.position = withTurn(this.position, this.position.turn.next);
  }

  /** Takes back the last move or pass. */
  unmake(): void {
    const earlier = this.#earlier.pop() as Position;
    const wasPass = earlier.first === this.position.first && earlier.second === this.position.second;
    if (!wasPass) this.patterns.restore();
    this.#show(earlier, false);
  }

  /** Takes back every move, and shows any position under the same rules. */
  jumpTo(position: Position): void {
    while (this.#earlier.length > 0) this.unmake();
    // All stones go before any comes, as a cell may change its color.
    const { first, second } = this.position;
    this.#show(
      {
        ...position,
        first: intersection(first, position.first),
        second: intersection(second, position.second),
      },
      true,
    );
    this.#show(position, true);
  }

  #show(position: Position, updatesPatterns: boolean): void {
    this.#follow(this.position.first, position.first, 0, updatesPatterns);
    this.#follow(this.position.second, position.second, 1, updatesPatterns);
    this.position = position;
  }

  #follow(before: Bitboard, after: Bitboard, color: number, updatesPatterns: boolean): void {
    if (before === after) return;
    for (let y = 0; y < after.length; y++) {
      for (let bits = before[y] ^ after[y]; bits !== 0; bits &= bits - 1) {
        const cell = cellAt(lowestBit(bits), y);
        this.#hash.toggle(cell, color);
        if (updatesPatterns) this.patterns.toggleStone(cell, color);
      }
    }
  }

  /** Whether the pattern on an empty cell is a five, or captures enough. Under some rules that is not yet a win. */
  seemsToWinAt(cell: Cell, color: number): boolean {
    const pattern = this.patterns.at(cell, color);
    return (
      makesFive(pattern) || (stonesTaken(pattern) > 0 && stonesTaken(pattern) >= this.stonesToWin(color))
    );
  }

  stonesToWin(color: number): number {
    return this.position.ruleset.captureTarget - this.position.captured[color];
  }

  /** The cells on which `color` seems to win. */
  seemingWins(color: number): readonly Cell[] {
    const { patterns } = this;
    if (!patterns.canMake(color, FIVE) && patterns.capturable(color) < this.stonesToWin(color))
      return NO_CELLS;
    return cellsOf(patterns.sharp[color]).filter((cell) => this.seemsToWinAt(cell, color));
  }

  /** The cells on which `color` would win, if it were to place now. */
  wins(color: number): readonly Cell[] {
    const cells = this.seemingWins(color);
    const { position } = this;
    if (this.isFirm || (cells.length === 0 && !hasLongRun(position))) return cells;
    const view = color === this.mover ? position : withTurn(position, position.turn.next);
    // Only a poof, or a line that already stands, can win on a cell whose pattern does not show it.
    const mayBeHidden =
      hasLongRun(position) &&
      (position.ruleset.rules.selfCapture === 'poof' || hasWinningLine(position, color));
    return mayBeHidden ? winningCells(view) : cells.filter((cell) => winsAt(view, cell));
  }

  /** Whether the color to move loses unless it answers at once. */
  isThreatened(): boolean {
    const foe = opponentOf(this.mover);
    return (hasLongRun(this.position) && hasWinningLine(this.position, foe)) || this.wins(foe).length > 0;
  }

  /** The blocks, captures and breakable fives of the color to move. With firm threats, nothing else can answer one. */
  parries(): Cell[] {
    const { patterns, mover } = this;
    const foe = opponentOf(mover);
    return cellsOf(union(patterns.sharp[mover], patterns.sharp[foe])).filter((cell) => {
      const own = patterns.at(cell, mover);
      return stonesTaken(own) > 0 || makesFive(own) || this.seemsToWinAt(cell, foe);
    });
  }
}

const NO_CELLS: readonly Cell[] = [];
