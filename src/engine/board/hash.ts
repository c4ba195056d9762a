import { cellsOf } from '../../board/bitboard.js';
import type { Cell } from '../../board/cell.js';
import { allLayers } from '../../board/layers.js';
import type { Position } from '../../rules/position.js';
import { scramble } from '../../support/hash.js';

/** A position's hash: two independent halves, of which tables check both. */
export interface Hash {
  readonly low: number;
  readonly high: number;
}

const LOW_SEED = 0x243f6a88;
const HIGH_SEED = 0x13198a2e;

/** Follows the stones of a position as they come and go. */
export class StoneHash {
  #low = 0;
  #high = 0;

  toggle(cell: Cell, layerIndex: number): void {
    this.#low ^= scramble(8 * cell + layerIndex + LOW_SEED);
    this.#high ^= scramble(Math.imul(8 * cell + layerIndex + 1, HIGH_SEED));
  }

  /** With the rest of the position. `salt` keeps apart answers to different questions. */
  of({ turn, captured, powerLeft }: Position, salt = 0): Hash {
    const stage = turn.phase === 'bonus' ? 1 : 2 + (turn.opening?.ply ?? 9);
    let rest = (salt * 16 + stage) * 32 + turn.seat;
    for (let color = 0; color < captured.length; color++)
      rest = scramble(rest + LOW_SEED) + 4 * captured[color] + powerLeft[color];
    return { low: this.#low ^ scramble(rest), high: this.#high ^ scramble(rest ^ HIGH_SEED) };
  }
}

export function hashPosition(position: Position, salt: number): Hash {
  const stones = new StoneHash();
  allLayers(position).forEach((board, index) => cellsOf(board).forEach((cell) => stones.toggle(cell, index)));
  return stones.of(position, salt);
}
