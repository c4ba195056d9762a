import { gridOf } from '../board/grid.js';
import { locate } from '../board/point.js';
import { DOUBLE_THREE } from './double-three.js';
import { FOULS, isBoundByFouls } from './fouls.js';
import { GRAVITY } from './gravity.js';
import type { Rules } from './options.js';
import type { Ban, Ruleset, Side } from './position.js';
import { SELF_CAPTURE } from './self-capture.js';
import { openingTurn } from './turns.js';

/** In the order in which their violations are reported. */
const BANS: readonly Ban[] = [GRAVITY, SELF_CAPTURE, DOUBLE_THREE, FOULS];

// Weak, so that an entry lives only as long as a game or a caller holds its rules.
const rulesets = new WeakMap<Rules, Ruleset>();

export function rulesetOf(rules: Rules): Ruleset {
  let ruleset = rulesets.get(rules);
  if (ruleset === undefined) {
    ruleset = newRuleset(rules);
    rulesets.set(rules, ruleset);
  }
  return ruleset;
}

function newRuleset(rules: Rules): Ruleset {
  const hasPowerStones = rules.powerStones > 0;
  const sides = rules.colors.map((_, color) => sideOf(rules, color));
  return {
    rules,
    grid: gridOf(rules),
    firstTurn: openingTurn(rules, 0),
    stones: hasPowerStones ? [...rules.colors, 'power'] : rules.colors,
    sides,
    hasBans: sides.some(({ bans }) => bans.length > 0),
    longestCapture: Math.max(1, ...rules.captureLengths),
    captureTarget: rules.capturedStonesToWin ?? Infinity,
    hasPowerStones,
    bonusCells: rules.bonusPoints.map((point) => locate(rules, point)),
  };
}

function sideOf(rules: Rules, color: number): Side {
  return {
    bans: BANS.filter((ban) => ban.binds(rules, color)),
    overlineWins: rules.overline === 'wins' && !isBoundByFouls(rules, color),
  };
}
