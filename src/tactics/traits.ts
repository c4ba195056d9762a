import { OPTION_NAMES, type Rules } from '../rules/options.js';
import type { Position, Ruleset } from '../rules/position.js';

// `test/engine/edges.test.ts` holds each shortcut against trying every move, on positions at the edge
// of its condition.

/** What a search takes for granted, unless an option rules it out. */
type Shortcut =
  /** Two colors play for five in a row, and a stone is judged by the four lines through it. */
  | 'patterns'
  /** A turn is one stone. */
  | 'singleStones'
  /** A stone whose pattern shows no five and removes nothing only takes its point. */
  | 'visibleEffects'
  /** No ordinary stone hands the other color the game, so a win in one move is a stone that wins at once. */
  | 'harmlessMoves'
  /** A five or a capture that reaches the target always wins, and only a block or a capture stops it. */
  | 'firmThreats'
  /** A stone acts only through its own lines and flanks, and never makes another legal or illegal. */
  | 'localEffects'
  /** Only a stone in a win's `Zone` can disturb that win. */
  | 'zones';

/** The only length of line that the engine's patterns describe. */
export const LINE_LENGTH = 5;

type Decision = (ruleset: Ruleset) => readonly Shortcut[];

const NONE: Decision = () => [];

const BY_SELF_CAPTURE: Record<Rules['selfCapture'], readonly Shortcut[]> = {
  safe: [],
  poof: ['harmlessMoves', 'firmThreats'],
  forbidden: ['firmThreats', 'localEffects'],
};

const BY_DOUBLE_THREE: Record<Rules['doubleThree'], readonly Shortcut[]> = {
  allowed: [],
  forbidden: ['localEffects', 'zones'],
};

/** The prover keeps its zones, and gives one up when a foul matters to that win. */
const BY_FOULS: Record<Rules['fouls'], readonly Shortcut[]> = {
  none: [],
  forbidden: ['localEffects'],
  lose: ['localEffects', 'harmlessMoves', 'visibleEffects'],
};

/** The shortcuts that each option rules out. A wrong entry gives false proofs: in doubt, list them all. */
const RULED_OUT_BY: Record<keyof Rules, Decision> = {
  width: NONE,
  height: NONE,
  colors: ({ rules }) => (rules.colors.length === 2 ? [] : ['patterns']),
  teamSize: NONE,
  lineLength: ({ rules }) => (rules.lineLength === LINE_LENGTH ? [] : ['patterns']),
  overline: (ruleset) => (trimsOverlines(ruleset) ? ['harmlessMoves', 'firmThreats', 'visibleEffects'] : []),
  captureLengths: NONE,
  capturedStonesToWin: NONE,
  mixedCaptures: NONE,
  selfCapture: ({ rules }) => BY_SELF_CAPTURE[rules.selfCapture],
  breakableLines: ({ rules }) => (rules.breakableLines ? ['harmlessMoves', 'firmThreats'] : []),
  doubleThree: ({ rules }) => BY_DOUBLE_THREE[rules.doubleThree],
  // An opening ends, so the searches ask each position whether it has.
  opening: NONE,
  gravity: ({ rules }) => (rules.gravity ? ['patterns', 'localEffects'] : []),
  powerStones: ({ hasPowerStones }) => (hasPowerStones ? ['singleStones'] : []),
  // They count only after a power stone.
  bonusPoints: NONE,
  fouls: ({ rules }) => BY_FOULS[rules.fouls],
};

const ruledOut = new WeakMap<Ruleset, ReadonlySet<Shortcut>>();

export function allows(ruleset: Ruleset, shortcut: Shortcut): boolean {
  let shortcuts = ruledOut.get(ruleset);
  if (shortcuts === undefined) {
    shortcuts = new Set(OPTION_NAMES.flatMap((option) => RULED_OUT_BY[option](ruleset)));
    ruledOut.set(ruleset, shortcuts);
  }
  return !shortcuts.has(shortcut);
}

/** Whether a capture or a poof can trim an overline into a line. */
export function trimsOverlines({ rules, longestCapture }: Ruleset): boolean {
  return rules.overline === 'ignored' && longestCapture > 1;
}

/** From here on. An opening can close the winning point, and at the capture target any move may win. */
export function hasFirmThreats({ ruleset, turn, captured }: Position): boolean {
  const isPlainRace = turn.opening === null && captured.every((count) => count < ruleset.captureTarget);
  return isPlainRace && allows(ruleset, 'firmThreats');
}

export function hasLocalEffects(position: Position): boolean {
  return hasFirmThreats(position) && allows(position.ruleset, 'localEffects');
}
