import { hasCenter } from '../board/point.js';
import { PenteError } from '../support/errors.js';
import { quote } from '../support/input.js';
import { sameJson } from '../support/json.js';
import { OPENINGS } from './openings.js';
import { DEFAULTS, type Rules } from './options.js';

const TWO_COLOR_OPTIONS = ['selfCapture', 'breakableLines', 'doubleThree'] as const;

/** Refuses options that are valid alone but have no agreed meaning together. */
export function checkCombination(rules: Rules): void {
  const { distance, choiceAfter } = OPENINGS[rules.opening];
  const hasTwoColors = rules.colors.length === 2;
  const hasCaptures = rules.captureLengths.length > 0;

  function demand(option: keyof Rules, isMet: boolean, need: string): void {
    if (!isMet) throw new PenteError('invalid-rules', `${option} ${quote(rules[option])} needs ${need}`);
  }

  if (distance !== undefined) {
    const side = 2 * distance + 1;
    demand('opening', hasCenter(rules), 'an odd width and height');
    demand('opening', Math.max(rules.width, rules.height) >= side, `a width or height of ${side} or more`);
    demand('opening', !rules.gravity, 'gravity false');
  }
  if (choiceAfter !== undefined) {
    demand('opening', hasTwoColors && rules.teamSize === 1, 'two colors and teamSize 1');
  }
  if (!hasTwoColors) {
    for (const name of [...TWO_COLOR_OPTIONS, 'powerStones'] as const)
      demand(name, rules[name] === DEFAULTS[name], 'two colors');
    demand('overline', rules.overline === 'wins' || !hasCaptures, 'two colors, or captureLengths []');
  }
  demand('gravity', !rules.gravity || !hasCaptures, 'captureLengths []');
  demand('doubleThree', rules.doubleThree === 'allowed' || rules.lineLength === 5, 'lineLength 5');
  if (rules.fouls !== 'none') {
    demand('fouls', hasTwoColors, 'two colors');
    demand('fouls', rules.lineLength === 5, 'lineLength 5');
    demand('fouls', !hasCaptures, 'captureLengths []');
    demand('fouls', !rules.gravity, 'gravity false');
    demand('fouls', rules.doubleThree === 'allowed', 'doubleThree "allowed"');
  }
  if (rules.powerStones > 0) {
    demand(
      'powerStones',
      rules.opening === 'free' || rules.opening === 'center',
      'opening "free" or "center"',
    );
    for (const name of [...TWO_COLOR_OPTIONS, 'overline', 'captureLengths', 'mixedCaptures'] as const) {
      demand('powerStones', sameJson(rules[name], DEFAULTS[name]), `${name} ${quote(DEFAULTS[name])}`);
    }
  }
}
