import { AXES, type Cell, type Step } from '../board/cell.js';
import { layer } from '../board/layers.js';
import { countBusyAxes } from '../board/masks.js';
import { pastRun } from '../board/runs.js';
import { findCaptures } from './captures.js';
import { completesLine, isWinningLength } from './lines.js';
import { type Ban, isEmpty, nearOwnStones, opponentOf, type Position } from './position.js';

/** Ninuki's ban, which binds both colors. */
export const DOUBLE_THREE: Ban = {
  binds: (rules) => rules.doubleThree === 'forbidden',
  violation: (position, cell) =>
    isBannedDoubleThree(position, position.turn.color, cell) ? 'double-three' : null,
  suspects: (position) => nearOwnStones(position, 2),
};

function isBannedDoubleThree(position: Position, color: number, cell: Cell): boolean {
  return (
    countBusyAxes(layer(position, color), cell) >= 2 &&
    AXES.filter((axis) => isOpenThree(position, color, cell, axis)).length >= 2 &&
    findCaptures(position, color, cell).length === 0 &&
    !completesLine(position, color, cell) &&
    !completesLine(position, opponentOf(color), cell)
  );
}

function isOpenThree(position: Position, color: number, cell: Cell, axis: Step): boolean {
  const forward = growth(position, color, cell, axis);
  const backward = growth(position, color, cell, -axis);
  return forward !== 'line' && backward !== 'line' && (forward ?? backward) === 'open-four';
}

/** What one more stone makes of the run through `cell`, on the end that `step` points to. */
function growth(position: Position, color: number, cell: Cell, step: Step): 'line' | 'open-four' | null {
  const own = layer(position, color);
  const gap = pastRun(own, cell, step);
  const ahead = pastRun(own, gap, step);
  const behind = pastRun(own, cell, -step);
  const length = (ahead - behind) / step - 1;
  if (!isEmpty(position, gap)) return null;
  if (isWinningLength(position.ruleset, color, length)) return 'line';
  return length === 4 && isEmpty(position, ahead) && isEmpty(position, behind) ? 'open-four' : null;
}
