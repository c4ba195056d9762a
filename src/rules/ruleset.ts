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
  readonly lineLength: number;
  /** The longest run that wins. */
  readonly longestLine: number;
  /** Groups of two up to this many stones can be captured; 0 if none can. */
  readonly longestCapture: number;
  readonly captureTarget: number;
  readonly hasPowerStones: boolean;
  readonly hasPoofs: boolean;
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
  const ruleset = rulesets.get(rules) ?? buildRuleset(rules);
  rulesets.set(rules, ruleset);
  return ruleset;
}

function buildRuleset(rules: Rules): Ruleset {
  const hasPowerStones = rules.powerStones > 0;
  const hasPoofs = rules.selfCapture === 'poof';
  const hasBans = rules.gravity || rules.selfCapture === 'forbidden' || rules.doubleThree === 'forbidden';
  const longestCapture = rules.captureLengths.at(-1) ?? 0;
  return {
    rules,
    grid: gridOf(rules),
    firstTurn: openingTurn(rules, 0),
    stones: hasPowerStones ? [...rules.colors, 'power'] : [...rules.colors],
    lineLength: rules.lineLength,
    longestLine: rules.overline === 'wins' ? Infinity : rules.lineLength,
    longestCapture,
    captureTarget: rules.capturedStonesToWin ?? Infinity,
    hasPowerStones,
    hasPoofs,
    hasBans,
    isPlain: rules.lineLength >= 5 && longestCapture <= 2 && !hasPowerStones && !hasPoofs && !hasBans,
  };
}
