import type { Bitboard } from '../board/bitboard.js';
import { axesOf, type Cell, firstStep, type Step, withoutFirst } from '../board/cell.js';
import { layer } from '../board/layers.js';
import { pastRun, ring } from '../board/runs.js';
import { findCaptures } from './captures.js';
import { completesLine, isWinningLength } from './lines.js';
import { isEmpty, opponentOf, type Position } from './position.js';

export function isBannedDoubleThree(position: Position, color: number, cell: Cell): boolean {
  const { ruleset } = position;
  const own = layer(position, color);
  return (
    countOpenThrees(position, own, cell) >= 2 &&
    findCaptures(position, color, cell).length === 0 &&
    !completesLine(ruleset, own, cell) &&
    !completesLine(ruleset, layer(position, opponentOf(color)), cell)
  );
}

function countOpenThrees(position: Position, own: Bitboard, cell: Cell): number {
  let threes = 0;
  // A three has at most one gap, so another of its stones is within two steps.
  let axes = axesOf(ring(own, cell, 1) | ring(own, cell, 2));
  for (; axes !== 0; axes = withoutFirst(axes)) {
    const forward = growth(position, own, cell, firstStep(axes));
    const backward = growth(position, own, cell, -firstStep(axes));
    if (forward !== 'line' && backward !== 'line' && (forward ?? backward) === 'open-four') threes++;
  }
  return threes;
}

/** What one more stone makes of the run through `cell`, on the end that `step` points to. */
function growth(position: Position, own: Bitboard, cell: Cell, step: Step): 'line' | 'open-four' | null {
  const gap = pastRun(own, cell, step);
  if (!isEmpty(position, gap)) return null;
  const ahead = pastRun(own, gap, step);
  const behind = pastRun(own, cell, -step);
  const length = (ahead - behind) / step - 1;
  if (isWinningLength(position.ruleset, length)) return 'line';
  return length === 4 && isEmpty(position, ahead) && isEmpty(position, behind) ? 'open-four' : null;
}
