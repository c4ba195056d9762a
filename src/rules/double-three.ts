import type { Bitboard } from '../board/bitboard.js';
import { AXES, type Cell, type Step } from '../board/cell.js';
import { layer } from '../board/layers.js';
import { countBusyAxes, pastRun } from '../board/runs.js';
import { findCaptures } from './captures.js';
import { completesLine, isWinningLength } from './lines.js';
import { isEmpty, opponentOf, type Position } from './position.js';

export function isBannedDoubleThree(position: Position, color: number, cell: Cell): boolean {
  const { ruleset } = position;
  const own = layer(position, color);
  return (
    countBusyAxes(own, cell) >= 2 &&
    AXES.filter((axis) => isOpenThree(position, own, cell, axis)).length >= 2 &&
    findCaptures(position, color, cell).length === 0 &&
    !completesLine(ruleset, own, cell) &&
    !completesLine(ruleset, layer(position, opponentOf(color)), cell)
  );
}

function isOpenThree(position: Position, own: Bitboard, cell: Cell, axis: Step): boolean {
  const forward = growth(position, own, cell, axis);
  const backward = growth(position, own, cell, -axis);
  return forward !== 'line' && backward !== 'line' && (forward ?? backward) === 'open-four';
}

/** What one more stone makes of the run through `cell`, on the end that `step` points to. */
function growth(position: Position, own: Bitboard, cell: Cell, step: Step): 'line' | 'open-four' | null {
  const gap = pastRun(own, cell, step);
  const ahead = pastRun(own, gap, step);
  const behind = pastRun(own, cell, -step);
  const length = (ahead - behind) / step - 1;
  if (!isEmpty(position, gap)) return null;
  if (isWinningLength(position.ruleset, length)) return 'line';
  return length === 4 && isEmpty(position, ahead) && isEmpty(position, behind) ? 'open-four' : null;
}
