import type { Cell } from '../board/cell.js';
import { layer, otherLayers } from '../board/layers.js';
import { FLANK, survey } from '../board/survey.js';
import { winnerByCaptures } from './captures.js';
import { withCaptures } from './play.js';
import { NOBODY, type Position, withToggled } from './position.js';

/**
 * A shortcut for the great majority of moves, which are plainly legal and end nothing. It decides
 * nothing else: where there is any doubt it returns `null`, and all the rules are asked.
 */
export function afterRoutinePlacement(before: Position, cell: Cell): Position | null {
  const { color, opening, next } = before.turn;
  if (before.ending !== null || opening !== null || before.lineStands || !before.ruleset.isPlain) return null;

  const own = layer(before, color);
  const others = otherLayers(before, color);
  // While the top left corner is empty, the board is not full.
  const signs = survey(own, others, cell) | ((own[0] | others[0]) & 1);
  if (signs === 0) return withToggled(before, color, cell, next);
  return signs === FLANK ? afterRoutineCapture(before, color, cell) : null;
}

function afterRoutineCapture(before: Position, color: number, cell: Cell): Position | null {
  const position = withCaptures(before, color, cell);
  return winnerByCaptures(position) === NOBODY ? position : null;
}
