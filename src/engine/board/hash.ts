import { cellsOf } from '../../board/bitboard.js';
import type { Cell } from '../../board/cell.js';
import { allLayers } from '../../board/layers.js';
import type { Position } from '../../rules/position.js';
import type { Turn } from '../../rules/turns.js';
import { scramble } from '../../support/hash.js';

const LOW_SEED = 0x243f6a88;
const HIGH_SEED = 0x13198a2f;
// Each fact about a position has a number: stones come first, then turns, then captures.
const FIRST_TURN = 1 << 13;
const FIRST_COUNT = 1 << 14;

/** A Zobrist hash in two independent halves, of which tables check both. Toggling a fact twice undoes it. */
export class Hash {
  low = 0;
  high = 0;

  toggleStone(cell: Cell, layerIndex: number): void {
    this.#toggle(8 * cell + layerIndex);
  }

  toggleTurn({ phase, opening, seat }: Turn): void {
    const stage = phase === 'bonus' ? 1 : opening === null ? 0 : 2 + opening.ply;
    this.#toggle(FIRST_TURN + 32 * stage + seat);
  }

  /** All but the stones. */
  toggleState({ turn, captured, powerLeft }: Position): void {
    this.toggleTurn(turn);
    for (let color = 0; color < captured.length; color++)
      this.#toggle(FIRST_COUNT + 8 * (4 * captured[color] + powerLeft[color]) + color);
  }

  #toggle(fact: number): void {
    this.low ^= scramble(fact + LOW_SEED);
    this.high ^= scramble(Math.imul(fact + 1, HIGH_SEED));
  }
}

export function hashPosition(position: Position): Hash {
  const hash = new Hash();
  allLayers(position).forEach((board, index) =>
    cellsOf(board).forEach((cell) => hash.toggleStone(cell, index)),
  );
  hash.toggleState(position);
  return hash;
}
