import type { Cell } from '../board/cell.js';
import { type Grid, nameOf } from '../board/grid.js';
import { layerAt } from '../board/layers.js';
import { locate, NOT_A_POINT, type Point, tidyName } from '../board/point.js';
import { type ErrorCode, PenteError } from '../errors.js';
import { listed, quote } from '../input.js';
import type { Violation } from '../rules/legality.js';
import { OPENINGS } from '../rules/openings.js';
import type { Position } from '../rules/position.js';
import { choicesIn } from '../rules/turns.js';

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

export function refusal(code: ErrorCode, message: string, point?: Point): Refusal {
  return point === undefined ? { ok: false, code, message } : { ok: false, code, message, point };
}

export function errorOf({ code, message, point }: Refusal): PenteError {
  return new PenteError(code, message, { point });
}

export function gameOver(): Refusal {
  return refusal('game-over', 'the game is over: undo, or start a new one');
}

export function choiceRequired({ ruleset, turn }: Position): Refusal {
  const choices = listed(choicesIn(ruleset.rules, turn));
  return refusal('choice-required', `seat ${turn.seat} must choose ${choices} before the next stone`);
}

/** `failure` is what `locate` returned for the input. */
export function badPoint(grid: Grid, input: unknown, failure: Cell): Refusal {
  if (failure === NOT_A_POINT) {
    const expected = 'a column letter other than I and a row, such as "K10", or whole numbers { x, y }';
    return refusal('invalid-point', `${quote(input)} is not a point: give ${expected}`);
  }
  const corner = grid.names[grid.width - 1];
  return refusal(
    'off-board',
    `${quote(input)} is off the board, which runs from A1 to ${corner}`,
    tidyName(input),
  );
}

export function readCell(grid: Grid, input: unknown): Cell {
  const cell = locate(grid, input);
  if (cell < 0) throw errorOf(badPoint(grid, input, cell));
  return cell;
}

export function brokenRule(position: Position, cell: Cell, violation: Violation): Refusal {
  const point = nameOf(position.ruleset.grid, cell);
  return refusal(violation, `${point} ${explain(position, cell, violation)}`, point);
}

function explain(position: Position, cell: Cell, violation: Violation): string {
  const { rules, grid, stones } = position.ruleset;
  const color = rules.colors[position.turn.color];
  const center = nameOf(grid, grid.center);
  switch (violation) {
    case 'occupied':
      return `already holds a ${stones[layerAt(position, cell)]} stone: choose an empty point`;
    case 'no-power-stone': {
      const reason =
        position.turn.phase === 'bonus' ? 'a bonus stone is an ordinary one' : `${color} has none`;
      return `cannot take a power stone: ${reason}`;
    }
    case 'not-a-bonus-point':
      return 'is not a bonus point: place on an empty bonus point, or choose "skip"';
    case 'floating':
      return 'has nothing below it: a stone must rest on the bottom edge or on another stone';
    case 'center-required':
      return `is not the center: the first stone must go on ${center}`;
    case 'too-close-to-center': {
      const { distance = 0, offCross } = OPENINGS[rules.opening];
      const cross = offCross ? `, and not ${listed(offCross)} points along its row or column` : '';
      return `is too close to the center: ${color}'s second stone must be at least ${distance} points from ${center}${cross}`;
    }
    case 'self-capture':
      return `would put ${color}'s stones between two opposing ones, which these rules forbid`;
    case 'double-three':
      return 'would make two open threes, which is allowed only to capture, to win or to block a win';
  }
}
