import * as fc from 'fast-check';
import { LONGEST_SIDE, SHORTEST_SIDE, type XY } from '../board/point.js';
import { OPENINGS } from '../rules/openings.js';
import { COLORS, type Opening, type Rules } from '../rules/options.js';
import { resolveRules, type RulesOptions } from '../rules/resolve.js';
import { VARIANT_NAMES, variants } from '../rules/variants.js';
import { isPenteError } from '../support/errors.js';

/**
 * Generates valid rules: the named variants, and random combinations that cover every option. They shrink
 * toward standard Pente.
 *
 * @example
 * ```ts
 * import * as fc from 'fast-check';
 * import { Game } from 'pente-rules';
 * import { rulesArbitrary } from 'pente-rules/testing';
 *
 * await fc.assert(fc.property(rulesArbitrary(), (rules) => Game.create(rules).legalActions().length > 0));
 * ```
 * @category Arbitraries
 */
export function rulesArbitrary(): fc.Arbitrary<Rules> {
  // Standard Pente clashes with the fewest changes, so half of all rules start from it.
  const base = fc.oneof(
    fc.constant(variants.standard),
    fc.constantFrom(...VARIANT_NAMES.map((name) => variants[name])),
  );
  const changes = fc.array(changeArbitrary(), { maxLength: 10, size: 'max' });
  return fc.tuple(base, changes).map(([rules, list]) => list.reduce(changedIfValid, rules));
}

/** Asking `resolveRules` saves listing the unsupported combinations a second time. */
function changedIfValid(rules: Rules, change: RulesOptions): Rules {
  try {
    return resolveRules({ ...rules, ...change });
  } catch (error) {
    if (isPenteError(error)) return rules;
    throw error;
  }
}

function changeArbitrary(): fc.Arbitrary<RulesOptions> {
  const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });
  const side = between(SHORTEST_SIDE, LONGEST_SIDE);
  const nearCorner: fc.Arbitrary<XY> = fc.record({ x: between(0, 4), y: between(0, 4) });
  return fc.oneof<fc.Arbitrary<RulesOptions>[]>(
    fc.record({ size: fc.constantFrom(9, 7, 5) }),
    fc.record({ width: side, height: side }),
    fc.record({ colors: fc.shuffledSubarray([...COLORS], { minLength: 2 }) }),
    fc.record({ teamSize: between(1, 3) }),
    fc.record({ lineLength: between(3, 6) }),
    fc.constant({ overline: 'ignored' }),
    fc.record({ captureLengths: fc.constantFrom([2, 3], [2], []) }),
    fc.record({ capturedStonesToWin: fc.oneof(between(1, 8), between(1, 200), fc.constant(null)) }),
    fc.constant({ mixedCaptures: false }),
    fc.record({ selfCapture: fc.constantFrom('poof', 'forbidden') }),
    fc.constant({ breakableLines: true }),
    fc.constant({ doubleThree: 'forbidden' }),
    fc.record({ opening: fc.constantFrom(...(Object.keys(OPENINGS) as Opening[])) }),
    fc.record({ fouls: fc.constantFrom('forbidden', 'lose'), captureLengths: fc.constant([]) }),
    fc.constant({ gravity: true, captureLengths: [] }),
    fc.record({ powerStones: between(1, 2), bonusPoints: fc.array(nearCorner, { maxLength: 4 }) }),
  );
}
