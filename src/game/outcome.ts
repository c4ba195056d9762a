import { namesOf } from '../board/grid.js';
import { decisiveLines } from '../rules/breakable-lines.js';
import type { Line } from '../rules/lines.js';
import type { Color } from '../rules/options.js';
import { type Ending, type EndReason, NOBODY, type Position, type ResignReason } from '../rules/position.js';
import { deepFreeze } from '../support/json.js';
import type { Point } from '../support/point-name.js';

/**
 * How a game ended. A `winner` of `null` is a draw. Each of `lines` is a whole run in reading
 * order. A minor release may add reasons.
 * @category Game
 */
export type Outcome =
  | { readonly winner: Color; readonly reason: 'line'; readonly lines: readonly (readonly Point[])[] }
  | { readonly winner: Color; readonly reason: 'captures' }
  | { readonly winner: null; readonly reason: 'no-moves' | 'simultaneous' }
  | { readonly winner: Color; readonly reason: ResignReason; readonly seat: number }
  | { readonly winner: Color | null; readonly reason: EndReason };

export function outcomeOf(position: Position, ending: Ending): Outcome {
  const winner = ending.winner === NOBODY ? null : position.ruleset.rules.colors[ending.winner];
  const lines = ending.reason === 'line' && {
    lines: namedLines(position, decisiveLines(position, ending.winner)),
  };
  return deepFreeze({ ...ending, winner, ...lines } as Outcome);
}

export function namedLines({ ruleset }: Position, lines: readonly Line[]): Point[][] {
  return lines.map((line) => namesOf(ruleset.grid, line));
}
