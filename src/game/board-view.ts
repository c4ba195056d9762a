import { type Cell, cellAt } from '../board/cell.js';
import { isTaken, layerAt, takenRow } from '../board/layers.js';
import type { Stone } from '../rules/options.js';
import type { Position } from '../rules/position.js';

type Row = readonly (Stone | null)[];

/** The stone on every point, as `board[y][x]`. */
export type BoardView = readonly Row[];

/** Takes each unchanged row from an earlier position's view, so that a memoized row does not render again. */
export function boardOf(position: Position, earlier?: { position: Position; board: BoardView }): BoardView {
  const rows: Row[] = [];
  let blankRow: Row | undefined;
  for (let y = 0; y < position.ruleset.grid.height; y++) {
    if (earlier && isSameRow(position, earlier.position, y)) rows.push(earlier.board[y]);
    else rows.push(takenRow(position, y) === 0 ? (blankRow ??= rowOf(position, y)) : rowOf(position, y));
  }
  return Object.freeze(rows);
}

function isSameRow(a: Position, b: Position, y: number): boolean {
  return (
    a.first[y] === b.first[y] &&
    a.second[y] === b.second[y] &&
    a.rest.every((rows, index) => rows[y] === b.rest[index][y])
  );
}

function rowOf(position: Position, y: number): Row {
  const row: (Stone | null)[] = [];
  for (let x = 0; x < position.ruleset.grid.width; x++) row.push(stoneOn(position, cellAt(x, y)));
  return Object.freeze(row);
}

export function stoneOn(position: Position, cell: Cell): Stone | null {
  return isTaken(position, cell) ? position.ruleset.stones[layerAt(position, cell)] : null;
}
