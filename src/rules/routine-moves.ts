import type { Cell } from '../board/cell.js';
import { layer, otherLayers } from '../board/layers.js';
import { FLANK, survey } from '../board/survey.js';
import { winnerByCaptures } from './captures.js';
import { findViolation } from './legality.js';
import { withCaptures } from './play.js';
import { NOBODY, type Position, withToggled } from './position.js';

/**
 * A shortcut for the great majority of moves, which are plainly legal and end nothing. It decides
 * nothing else: where there is any doubt it returns `null`, and all the rules are asked.
 */
export function afterRoutinePlacement(before: Position, cell: Cell): Position | null {
  const { ruleset, turn } = before;
  if (before.ending !== null || turn.opening !== null || before.hasLongRun || !ruleset.isPlain) return null;

  const own = layer(before, turn.color);
  const others = otherLayers(before, turn.color);
  // While the top left corner is empty, the next color has a legal move: no ban reaches a corner.
  const signs = survey(own, others, cell) | ((own[0] | others[0]) & 1);
  if (signs === 0 && !ruleset.hasBans) return withToggled(before, turn.color, cell, turn.next);
  return afterCloserLook(before, cell, signs);
}

/** Apart from its caller, to keep the commonest path small enough for V8 to inline whole. */
function afterCloserLook(before: Position, cell: Cell, signs: number): Position | null {
  if (signs & ~FLANK || (before.ruleset.hasBans && findViolation(before, cell))) return null;
  const position = withCaptures(before, before.turn.color, cell);
  return winnerByCaptures(position) === NOBODY ? position : null;
}
