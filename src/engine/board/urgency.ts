import type { Cell } from '../../board/cell.js';
import { opponentOf } from '../../rules/position.js';
import type { PatternGrid } from './pattern-grid.js';
import { exposures, isFlanked, type ShapePair, stonesTaken, threatsMade } from './patterns.js';

// By shape, from none to five: what a cell's best shape is worth, and what a second one adds.
const BEST_SHAPE = [0, 3, 10, 12, 46, 52, 500, 4000];
const SECOND_SHAPE = [0, 2, 10, 13, 110, 220, 300, 0];

/** How much an empty cell matters to `color`, for what it gains there and what it denies. It orders moves. */
export function urgency(patterns: PatternGrid, cell: Cell, color: number): number {
  const own = patterns.at(cell, color);
  const other = patterns.at(cell, opponentOf(color));
  const gain = 4 * shapeValue(patterns.shapePairOf(own)) + 220 * stonesTaken(own) + 100 * threatsMade(own);
  const denial =
    3 * shapeValue(patterns.shapePairOf(other)) + 110 * stonesTaken(other) + 20 * threatsMade(other);
  return gain + denial - 45 * exposures(own) - (isFlanked(own) ? 400 : 0);
}

function shapeValue(pair: ShapePair): number {
  return BEST_SHAPE[pair >> 3] + SECOND_SHAPE[pair & 7];
}
