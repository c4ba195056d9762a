import { type Cell, cellAt, xOf, yOf } from '../board/cell.js';
import { type Ban, isEmpty, type Position } from './position.js';

export const GRAVITY: Ban = {
  binds: (rules) => rules.gravity,
  violation: (position, cell) => (isFloating(position, cell) ? 'floating' : null),
  suspects: ({ ruleset }) => ruleset.grid.full,
};

export function isFloating(position: Position, cell: Cell): boolean {
  return position.ruleset.rules.gravity && isEmpty(position, cellAt(xOf(cell), yOf(cell) + 1));
}
