import { nameOf, namesOf } from '../board/grid.js';
import { decisiveLines } from '../rules/breakable-lines.js';
import type { Line } from '../rules/lines.js';
import type { Color } from '../rules/options.js';
import { type Ending, type EndReason, NOBODY, type Position, type ResignReason } from '../rules/position.js';
import { colorsInPlay } from '../rules/turns.js';
import { deepFreeze } from '../support/json.js';
import type { Point } from '../support/point-name.js';

/**
 * How a game ended. A `winner` of `null` is a draw. Each of `lines` lists a whole row of stones, starting
 * from the top left. A foul's `point` is the stone that lost. A minor release may add reasons.
 * @category Game
 */
export type Outcome =
  | { readonly winner: Color; readonly reason: 'line'; readonly lines: readonly (readonly Point[])[] }
  | { readonly winner: Color; readonly reason: 'captures' }
  | {
      readonly winner: Color;
      readonly reason: 'foul';
      readonly foul: 'overline' | 'double-four' | 'double-three';
      readonly point: Point;
    }
  | { readonly winner: null; readonly reason: 'no-moves' | 'simultaneous' }
  | { readonly winner: Color; readonly reason: ResignReason; readonly seat: number }
  | { readonly winner: Color | null; readonly reason: EndReason };

export function outcomeOf(position: Position, ending: Ending): Outcome {
  const winner = ending.winner === NOBODY ? null : position.ruleset.rules.colors[ending.winner];
  const lines = ending.reason === 'line' && {
    lines: namedLines(position, decisiveLines(position, ending.winner)),
  };
  const foul = ending.foul && {
    foul: ending.foul.kind,
    point: nameOf(position.ruleset.grid, ending.foul.cell),
  };
  return deepFreeze({ ...ending, winner, ...lines, ...foul } as Outcome);
}

export function namedLines({ ruleset }: Position, lines: readonly Line[]): Point[][] {
  return lines.map((line) => namesOf(ruleset.grid, line));
}

/** The resignation that ends a game takes its color out too, though the turn no longer moves on. */
export function activeColorsOf({ ruleset: { rules }, turn, ending }: Position): Color[] {
  const colors = ending?.seat === undefined ? colorsInPlay(rules, turn) : [ending.winner];
  return colors.map((color) => rules.colors[color]);
}
