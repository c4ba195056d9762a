import { cellsOf } from '../board/bitboard.js';
import { gridOf, namesOf } from '../board/grid.js';
import type { Point } from '../support/point-name.js';
import { isTooClose } from './openings.js';
import { resolveRules, type RulesInput } from './resolve.js';

/**
 * The points where the first color's second stone may not go, so that you can shade them. They include the
 * center, and run row by row from the top left. The list is empty if the opening does not restrict that
 * stone.
 *
 * @throws `invalid-rules`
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
