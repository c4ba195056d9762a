import { has } from '../board/bitboard.js';
import { axesOf, type Cell, firstStep, inReadingOrder, withoutFirst } from '../board/cell.js';
import { layer } from '../board/layers.js';
import { pastRun, ring, runLength, runThrough } from '../board/runs.js';
import { opponentOf, type Position } from './position.js';

const NO_CELLS: readonly Cell[] = [];

/** The stones of every run that a stone on `cell` would complete between two opposing stones. */
export function flankedStones(position: Position, color: number, cell: Cell): readonly Cell[] {
  const own = layer(position, color);
  const opposing = layer(position, opponentOf(color));
  let stones = NO_CELLS;
  for (let axes = axesOf(ring(own, cell, 1)); axes !== 0; axes = withoutFirst(axes)) {
    const axis = firstStep(axes);
    const isFlanked = has(opposing, pastRun(own, cell, axis)) && has(opposing, pastRun(own, cell, -axis));
    if (isFlanked && runLength(own, cell, axis) <= position.ruleset.longestCapture) {
      stones = inReadingOrder([...stones, ...runThrough(own, cell, axis)]);
    }
  }
  return stones;
}

export function findPoofs(position: Position, color: number, cell: Cell): readonly Cell[] {
  return position.ruleset.hasPoofs ? flankedStones(position, color, cell) : NO_CELLS;
}
