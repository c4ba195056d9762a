import type { Cell } from '../board/cell.js';
import { type Grid, nameOf } from '../board/grid.js';
import { locate, NOT_A_POINT, type Point, tidyName } from '../board/point.js';
import type { Violation } from '../rules/legality.js';
import { OPENINGS } from '../rules/openings.js';
import type { Position } from '../rules/position.js';
import { type ErrorCode, PenteError } from '../support/errors.js';
import { mustBe, quote } from '../support/input.js';

/**
 * Why an action is not legal: what {@link Game.apply} would throw, as plain data.
 * @category Errors
 */
export interface Refusal {
  /** Always `false`. */
  readonly ok: false;
  /** The reason, for a program. */
  readonly code: ErrorCode;
  /** The reason, for a person. */
  readonly message: string;
  /** The point that was refused, if it has a name. */
  readonly point?: Point;
}

export function checkNotOver({ ending }: Position): void {
  if (ending) throw new PenteError('game-over', 'the game is over');
}

export function readCell(grid: Grid, input: unknown): Cell {
  const cell = locate(grid, input);
  if (cell === NOT_A_POINT)
    throw mustBe(
      'invalid-point',
      'a point',
      'a name such as "K10" (no column I) or whole numbers { x, y }',
      input,
    );
  if (cell >= 0) return cell;
  const message = `${quote(input)} is off the board, which is A1 to ${grid.names[grid.width - 1]}`;
  throw new PenteError('off-board', message, { point: tidyName(input) });
}

export function brokenRule({ ruleset, turn }: Position, point: Point, violation: Violation): PenteError {
  const { rules, grid } = ruleset;
  const color = rules.colors[turn.color];
  const center = nameOf(grid, grid.center);
  const { distance = 0, crossDistance } = OPENINGS[rules.opening];
  const cross = crossDistance ? `, or ${crossDistance} along its row or column` : '';
  const reasons: Record<Violation, string> = {
    occupied: 'is occupied: choose an empty point',
    'no-power-stone': 'must take an ordinary stone: no power stone may be placed',
    'not-a-bonus-point': 'is not a bonus point: place on one, or choose "skip"',
    floating: 'is floating: a stone must be on the bottom edge or on another stone',
    'center-required': `is not the center: the first stone must go on ${center}`,
    'too-close-to-center': `is too close to the center: ${color}'s second stone must be at least ${distance} points from ${center}${cross}`,
    'self-capture': 'would leave its own stones flanked, which is forbidden',
    'double-three': 'would make two open threes, which is forbidden',
  };
  return new PenteError(violation, `${point} ${reasons[violation]}`, { point });
}
