import type { Size } from '../board/point.js';
import type { Rules } from '../rules/options.js';
import { resized, resolveRules, type RulesInput } from '../rules/resolve.js';
import { type ErrorCode, PenteError } from '../support/errors.js';

/** The caller's rules on the board that a text states. A variant's name states no size of its own. */
export function rulesOnBoard(
  given: RulesInput,
  { width, height }: Size,
  code: ErrorCode = 'invalid-rules',
): Rules {
  const rules = resolveRules(given);
  if (rules.width === width && rules.height === height) return rules;
  const statesSize = typeof given !== 'string' && (given.size ?? given.width ?? given.height) !== undefined;
  if (!statesSize) return resized(rules, { width, height });
  throw new PenteError(
    code,
    `the board is ${width}×${height}, but the rules option is for ${rules.width}×${rules.height}`,
  );
}
