import type { Position, Ruleset } from '../rules/position.js';

// What a search may take for granted. `test/engine/edges.test.ts` holds each shortcut that rests on
// these against trying every move, on positions at the edge of its condition.

/** Whether a capture or a poof can trim an overline into a line. */
export function trimsOverlines({ rules, longestCapture }: Ruleset): boolean {
  return rules.overline === 'ignored' && longestCapture > 1;
}

/**
 * Whether an ordinary stone can hand the other color the game: by a poof, by a foul, by leaving a
 * pending line or by trimming an overline. If not, a win in one move is a stone that wins at once.
 */
export function mayLoseByMoving(ruleset: Ruleset): boolean {
  const { selfCapture, fouls, breakableLines } = ruleset.rules;
  return selfCapture === 'poof' || fouls === 'lose' || breakableLines || trimsOverlines(ruleset);
}

/**
 * Whether, from here on, a five or a capture that reaches the target always wins, and only a block or
 * a capture stops it. That fails where the winning stone can be flanked or closed by the opening, where
 * a line can be broken or uncovered, and where both colors have reached the target.
 */
export function hasFirmThreats({ ruleset, turn, captured }: Position): boolean {
  const { rules, captureTarget } = ruleset;
  const isPlainRace = turn.opening === null && captured.every((count) => count < captureTarget);
  return isPlainRace && rules.selfCapture === 'safe' && !rules.breakableLines && !trimsOverlines(ruleset);
}

/** Whether, besides, a stone acts only through its own lines and flanks, and never makes another legal or illegal. */
export function hasLocalEffects(position: Position): boolean {
  return hasFirmThreats(position) && !position.ruleset.hasBans && position.ruleset.rules.fouls === 'none';
}
