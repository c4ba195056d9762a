import type { Move } from '../../game/move.js';
import type { Position } from '../../rules/position.js';
import { scramble } from '../../support/hash.js';
import { hashPosition } from '../board/hash.js';

/** A number from 0 to 1 for each move, which only the position and the seed decide. All but ordinary stones share one. */
export function randomNumbers(position: Position, seed: number): (move: Move) => number {
  const salt = hashPosition(position).low + scramble(seed);
  return (move) => (scramble(salt + (typeof move === 'number' ? move : -1)) >>> 0) / 2 ** 32;
}
