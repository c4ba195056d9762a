import type { Cell } from '../../board/cell.js';
import type { Move } from '../../game/move.js';
import type { Position } from '../../rules/position.js';
import { mayPlacePowerStone } from '../../rules/power-stones.js';
import { powerDefenseTest } from '../../tactics/defenses.js';
import { powerMove } from '../board/moves.js';
import type { Search } from '../search/scores.js';

const WIDTH = 8;

/**
 * The first moves with a power stone. Each bonus stone multiplies the work, so they go only on the
 * best cells. Where no ordinary stone is safe, any `likely` cell may be the defense.
 */
export function powerMoves(
  position: Position,
  search: Search,
  likely: readonly Cell[],
  isSafe: boolean,
): Move[] {
  if (!mayPlacePowerStone(position)) return [];
  const best = search.powerCells?.() ?? likely;
  const defends = powerDefenseTest(position);
  const moves: Move[] = [];
  for (const cell of isSafe ? best.slice(0, WIDTH) : new Set([...best, ...likely]))
    if (moves.length < WIDTH && defends(cell)) moves.push(powerMove(position, cell));
  return moves;
}
