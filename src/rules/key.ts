import { allLayers } from '../board/layers.js';
import type { Position } from './position.js';

/** Equal for two positions under the same rules exactly when they differ in seats at most. */
export function keyOf(position: Position): string {
  const { turn, ending, captured, powerLeft } = position;
  const phase = ending === null ? turn.phase : 'over';
  const opening = turn.opening === null ? '' : `${turn.opening.ply}${turn.opening.deferred ? 'd' : ''}`;
  const stones = allLayers(position).map((board) =>
    board.map((row) => (row === 0 ? '' : row.toString(32))).join(),
  );
  return [turn.color, phase, opening, captured, powerLeft, ...stones].join('/');
}
