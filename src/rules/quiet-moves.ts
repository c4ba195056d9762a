import { withCell } from '../board/bitboard.js';
import type { Cell } from '../board/cell.js';
import { layer, otherLayers } from '../board/layers.js';
import { isQuietCell } from '../board/quiet.js';
import { draftWith, type Position } from './position.js';

/**
 * A shortcut for the five moves in six that only add a stone. It decides nothing: unless a move is
 * plainly legal and plainly without consequence, it returns `null` and the rules are asked.
 */
export function afterQuietPlacement(before: Position, cell: Cell): Position | null {
  const { ruleset, turn } = before;
  if (before.ending !== null || turn.opening !== null || before.lineStands || !ruleset.isPlain) return null;

  const own = layer(before, turn.color);
  const others = otherLayers(before, turn.color);
  const topRowHasRoom = (own[0] | others[0]) !== ruleset.grid.full[0];
  if (!topRowHasRoom || !isQuietCell(own, others, cell)) return null;

  return draftWith(before, turn.color, withCell(own, cell), turn.next);
}
