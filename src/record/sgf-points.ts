import { cellsOf } from '../board/bitboard.js';
import { type Cell, xOf, yOf } from '../board/cell.js';
import { type Grid, nameOf } from '../board/grid.js';
import { locate, tidyName } from '../board/point.js';
import type { Point } from '../support/point-name.js';

// Records keep marks as SGF writes them: two letters from the top left.

const CODE_A = 97;

export function sgfLetters(cell: Cell): string {
  return String.fromCharCode(CODE_A + xOf(cell), CODE_A + yOf(cell));
}

/** Two letters, or PenteDB's `K10`. */
export function readSgfPoint(text: string, grid: Grid): Point | undefined {
  const letters = text.trim().toLowerCase();
  if (!/^[a-z]{2}$/.test(letters)) return tidyName(text);
  const cell = locate(grid, { x: letters.charCodeAt(0) - CODE_A, y: letters.charCodeAt(1) - CODE_A });
  return cell < 0 ? undefined : nameOf(grid, cell);
}

/** The cells of one point, or of a rectangle such as `aa:ac`. None if that is not on the board. */
export function readSgfArea(text: string, grid: Grid): Cell[] {
  const corners = text.split(':', 3).map((corner) => locate(grid, readSgfPoint(corner, grid)));
  if (corners.length > 2 || corners.some((cell) => cell < 0)) return [];
  const isBetween = (cell: Cell, along: (cell: Cell) => number): boolean =>
    along(cell) >= Math.min(...corners.map(along)) && along(cell) <= Math.max(...corners.map(along));
  return corners.length === 1
    ? corners
    : cellsOf(grid.full).filter((cell) => isBetween(cell, xOf) && isBetween(cell, yOf));
}
