import type { Cell } from '../../board/cell.js';
import { afterMove, type Move } from '../../game/move.js';
import { asIfToMove, type Position } from '../../rules/position.js';
import { mayPlacePowerStone } from '../../rules/power-stones.js';
import { hasWinningTurn } from '../../tactics/wins.js';
import { everyMove, powerMove } from '../board/moves.js';
import type { Budget } from '../budget.js';

const QUIET_WIDTH = 3;

/**
 * The first moves with a power stone. Each bonus stone multiplies the work, so they go only on the
 * best cells and where they threaten to win. Where no ordinary stone is `safe`, any of them may be the defense.
 */
export function powerMoves(
  position: Position,
  likely: readonly Cell[],
  safe: readonly Cell[],
  budget: Budget,
): Move[] {
  if (!mayPlacePowerStone(position)) return [];
  const onto = (cell: Cell): Move => powerMove(position, cell);
  if (safe.length === 0) return likely.map(onto);

  const moves = safe.slice(0, QUIET_WIDTH).map(onto);
  budget.attempt(() => {
    for (const move of likely.map(onto)) {
      budget.spendNode();
      if (threatensToWin(position, move)) moves.push(move);
    }
  }, 0.25);
  return moves;
}

/** Whether a turn with this move in it can end the game, or leave a win for the next turn. */
function threatensToWin(position: Position, move: Move): boolean {
  const after = afterMove(position, move);
  if (after.ending !== null) return true;
  if (after.turn.phase === 'bonus') return everyMove(after).some((bonus) => threatensToWin(after, bonus));
  return hasWinningTurn(asIfToMove(after, position.turn.color));
}
