import type { Cell } from '../board/cell.js';
import type { Grid } from '../board/grid.js';
import { locate, NOT_A_POINT, tidyName } from '../board/point.js';
import type { Rules } from '../rules/options.js';
import { seatCount } from '../rules/turns.js';
import type { ErrorCode } from '../support/errors.js';
import { mustBe, quote, readInteger, readList, readOneOf, unexpected } from '../support/input.js';
import { orThrow, Refused } from '../support/refused.js';

// The points and colors that callers name, as cells and indexes.

export function asCell(grid: Grid, input: unknown): Cell | Refused {
  const cell = locate(grid, input);
  return cell >= 0 ? cell : pointRefusal(grid, input, cell);
}

function pointRefusal(grid: Grid, input: unknown, fault: Cell): Refused {
  if (fault === NOT_A_POINT) {
    return unexpected(
      'invalid-point',
      'a point',
      'a name such as "K10" (no column I) or whole numbers { x, y }',
      input,
    );
  }
  const message = `${quote(input)} is off the board, which is A1 to ${grid.names[grid.width - 1]}`;
  return new Refused('off-board', message, tidyName(input));
}

export function readCell(grid: Grid, input: unknown): Cell {
  return orThrow(asCell(grid, input));
}

export function readColor({ colors }: Rules, color: unknown): number {
  return colors.indexOf(readOneOf('invalid-argument', 'color', color, colors));
}

export function readSeat(rules: Rules, seat: unknown): number {
  return readInteger('invalid-argument', 'seat', seat, 0, seatCount(rules) - 1);
}

/** One name for each seat, with `''` for any that is left out. */
export function readNames(rules: Rules, names: unknown, code: ErrorCode = 'invalid-argument'): string[] {
  const given = readList(code, 'names', names, seatCount(rules));
  return Array.from({ length: seatCount(rules) }, (_, seat) => {
    const name = given[seat] === undefined ? '' : given[seat];
    if (typeof name === 'string') return name;
    throw mustBe(code, 'each name', 'a string', name);
  });
}
