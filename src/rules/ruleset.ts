import { type Grid, gridOf } from '../board/grid.js';
import type { Rules, Stone } from './options.js';
import { openingTurn, type Turn } from './turns.js';

/** Rules, with what every move needs from them worked out once. */
export interface Ruleset {
  readonly rules: Rules;
  readonly grid: Grid;
  readonly firstTurn: Turn;
  /** The stone that each layer of a position holds. */
  readonly stones: readonly Stone[];
  /** Groups of two up to this many stones can be captured, so 1 means none. */
  readonly longestCapture: number;
  readonly hasPowerStones: boolean;
  /** Whether the stones around an empty point can make it illegal. */
  readonly hasBans: boolean;
  /** Whether a stone can have no effect but through a flanked pair or a run of five. */
  readonly isPlain: boolean;
}

/** Power stones need two colors, so theirs is always the third layer. */
export const POWER_LAYER = 2;

// Weak, so that an entry lives only as long as a game or a caller holds its rules.
const rulesets = new WeakMap<Rules, Ruleset>();

export function rulesetOf(rules: Rules): Ruleset {
  const { colors, selfCapture, gravity } = rules;
  const hasPowerStones = rules.powerStones > 0;
  const longestCapture = rules.captureLengths.length + 1;
  const ruleset = rulesets.get(rules) ?? {
    rules,
    grid: gridOf(rules),
    firstTurn: openingTurn(rules, 0),
    stones: hasPowerStones ? [...colors, 'power'] : colors,
    longestCapture,
    hasPowerStones,
    hasBans: gravity || selfCapture === 'forbidden' || rules.doubleThree === 'forbidden',
    isPlain:
      rules.lineLength >= 5 && longestCapture < 3 && selfCapture !== 'poof' && !hasPowerStones && !gravity,
  };
  rulesets.set(rules, ruleset);
  return ruleset;
}
