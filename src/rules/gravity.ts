import { type Cell, cellAt, xOf, yOf } from '../board/cell.js';
import { isEmpty, type Position } from './position.js';

export function isFloating(position: Position, cell: Cell): boolean {
  return position.ruleset.rules.gravity && isEmpty(position, cellAt(xOf(cell), yOf(cell) + 1));
}
