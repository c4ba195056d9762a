import { allLayers } from '../board/layers.js';
import type { Position } from './position.js';

/** Equal for two positions under the same rules exactly when they differ in seats at most. */
export function keyOf(position: Position): string {
  const { turn, ending, captured, powerLeft } = position;
  const { color, phase, left, opening } = turn;
  return [
    color,
    ending ? 'over' : phase,
    left,
    opening?.ply,
    opening?.deferred,
    captured,
    powerLeft,
    allLayers(position),
  ].join();
}
