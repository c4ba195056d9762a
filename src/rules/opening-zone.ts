import { cellsOf } from '../board/bitboard.js';
import { gridOf, namesOf } from '../board/grid.js';
import type { Point } from '../support/point-name.js';
import { isTooClose } from './openings.js';
import { resolveRules, type RulesInput } from './resolve.js';

/**
 * Where the first color's second stone may not go, center included, in reading order: for shading
 * a board. Empty under an opening that does not restrict that stone.
 *
 * @example
 * ```ts
 * import { openingZone } from 'pente-rules';
 *
 * openingZone('tournament').length; // => 25
 * ```
 * @category Rules
 */
export function openingZone(rules: RulesInput): Point[] {
  const resolved = resolveRules(rules);
  const grid = gridOf(resolved);
  return namesOf(
    grid,
    cellsOf(grid.full).filter((cell) => isTooClose(resolved, cell)),
  );
}
