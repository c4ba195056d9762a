import type { Cell } from '../../board/cell.js';
import { opponentOf } from '../../rules/position.js';
import type { PatternGrid } from './pattern-grid.js';
import { exposures, isFlanked, type Pattern, stonesTaken, threatsMade } from './patterns.js';

// By shape, from none to five: what a cell's best shape is worth, and what a second one adds.
const BEST_SHAPE = [0, 22, 55, 110, 195, 235, 600, 4000];
const SECOND_SHAPE = [0, 25, 48, 60, 115, 170, 300, 0];

const PAIR_VALUES = BEST_SHAPE.flatMap((value, best) =>
  SECOND_SHAPE.slice(0, best + 1).map((extra) => value + extra),
);

export function gainOf(patterns: PatternGrid, own: Pattern): number {
  return 2 * PAIR_VALUES[patterns.shapePairOf(own)] + 270 * stonesTaken(own) + 220 * threatsMade(own);
}

/** How much an empty cell matters to `color`, for what it gains there and what it denies. It orders moves. */
export function urgency(patterns: PatternGrid, cell: Cell, color: number): number {
  const own = patterns.at(cell, color);
  const other = patterns.at(cell, opponentOf(color));

  const denial =
    PAIR_VALUES[patterns.shapePairOf(other)] + 170 * stonesTaken(other) + 140 * threatsMade(other);
  const risk = 220 * exposures(own) + 40 * exposures(other) + (isFlanked(own) ? 800 : 0);
  return gainOf(patterns, own) + denial - risk;
}
