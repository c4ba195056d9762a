import { takenRow } from '../../board/layers.js';
import type { Position } from '../../rules/position.js';

/** Enough for two moves that are apart, whichever cells two opposing stones take. */
const ENOUGH_CELLS = 12;

/**
 * Whether the defender has moves so far from every stone that they are as good as passing, for the
 * attacker's next three moves. On a crowded board it may not, and having to move can lose.
 */
export function hasSpareMoves(position: Position): boolean {
  const { grid, longestCapture, rules } = position.ruleset;
  // A four lies within two steps of a stone, and its block within three. Beside that, a stone could be captured.
  const distance = longestCapture > 1 ? 4 : rules.fouls === 'none' && rules.doubleThree === 'allowed' ? 0 : 2;
  let count = 0;
  for (let y = 0; y < grid.height && count < ENOUGH_CELLS; y++) {
    let near = 0;
    for (let other = Math.max(y - distance, 0); other <= y + distance && other < grid.height; other++)
      near |= takenRow(position, other);
    for (let step = 0; step < distance; step++) near |= (near << 1) | (near >>> 1);
    for (let far = grid.full[y] & ~near; far !== 0; far &= far - 1) count++;
  }
  return count >= ENOUGH_CELLS;
}
