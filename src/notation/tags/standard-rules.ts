import type { Rules } from '../../rules/options.js';
import { resolveRules, type RulesOptions } from '../../rules/resolve.js';
import { countDifferences } from './rules-text.js';
import { folded } from '../text/tidy.js';

/** Standard SGF's game number for Gomoku and Renju. */
export const STANDARD_GOMOKU = 4;

/** Each by its name in `RU`, and all that programs write for it. A Renju record may end in a foul. */
const RULE_SETS: readonly { name: string; spellings: RegExp; options: RulesOptions }[] = [
  { name: 'Standard', spellings: /^(?:standard|gomoku|1)$/, options: { variant: 'gomoku' } },
  { name: 'Freestyle', spellings: /^(?:freestyle|0)$/, options: { variant: 'freestyle' } },
  {
    name: 'Renju',
    spellings: /^(?:renju|4|(?:rif|yamaguchi|sakata|tarannikov|taraguchi|soos[yõ]rv)(?:[ -]?\d+)?)$/,
    options: { variant: 'renju', opening: 'free', fouls: 'lose' },
  },
];

export function standardRulesNamed(text: string): RulesOptions | undefined {
  return RULE_SETS.find(({ spellings }) => spellings.test(folded(text)))?.options;
}

/** The `RU` that comes closest, or `undefined` if standard SGF's programs do not play such a game. */
export function standardNameOf(rules: Rules): { name: string; isExact: boolean } | undefined {
  const { captureLengths, lineLength, gravity, colors, fouls, overline, width, height } = rules;
  if (captureLengths.length > 0 || lineLength !== 5 || gravity || colors.join() !== 'black,white')
    return undefined;
  const [standard, freestyle, renju] = RULE_SETS;
  const { name, options } = fouls !== 'none' ? renju : overline === 'wins' ? freestyle : standard;
  return { name, isExact: countDifferences(rules, resolveRules({ ...options, width, height })) === 0 };
}
