import type { Point } from '../support/point-name.js';
import { type Cell, cellAt } from './cell.js';

/**
 * A point as coordinates, counted from the top left.
 * @category Board
 */
export interface XY {
  /** The column, from 0 at the left. */
  readonly x: number;
  /** The row, from 0 at the top. */
  readonly y: number;
}

/**
 * A point's name or its coordinates. Letter case and spaces around a name are ignored.
 * @category Board
 */
export type PointInput = string | XY;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const COLUMNS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';

export const SHORTEST_SIDE = 3;
export const LONGEST_SIDE = 25;

// What `locate` returns in place of a cell. Cells are never negative.
export const NOT_A_POINT = -1;
const OFF_BOARD = -2;

const NAME = /^[A-HJ-Z](?:0|[1-9]\d*)$/i;
const CODE_0 = 48;
const CODE_A = 65;
const CODE_I = 73;

/** The tidy form of a name, whether or not any board has that point. */
export function tidyName(input: unknown): Point | undefined {
  const name = typeof input === 'string' ? input.trim() : '';
  return NAME.test(name) ? (name.toUpperCase() as Point) : undefined;
}

export function locate(size: Size, input: unknown): Cell {
  if (typeof input !== 'string') return locateCoordinates(size, input);
  const cell = locateTidyName(size, input);
  if (cell >= 0) return cell;
  const name = tidyName(input);
  return name ? locateTidyName(size, name) : NOT_A_POINT;
}

function locateCoordinates(size: Size, input: unknown): Cell {
  try {
    const { x, y } = input as XY;
    return Number.isInteger(x) && Number.isInteger(y) ? locateXY(size, x, y) : NOT_A_POINT;
  } catch {
    return NOT_A_POINT;
  }
}

/** Reads character codes, because this runs for every move. */
function locateTidyName(size: Size, name: string): Cell {
  if (name.length < 2 || name.length > 3) return OFF_BOARD;
  const letter = name.charCodeAt(0);
  const first = name.charCodeAt(1) - CODE_0;
  const last = name.charCodeAt(name.length - 1) - CODE_0;
  if (letter === CODE_I || first < 1 || first > 9 || last < 0 || last > 9) return OFF_BOARD;
  // No branch on the letter or the length: a processor could not predict either.
  const row = last + first * 10 * (name.length - 2);
  return locateXY(size, letter - CODE_A - Number(letter > CODE_I), size.height - row);
}

function locateXY({ width, height }: Size, x: number, y: number): Cell {
  return x >= 0 && x < width && y >= 0 && y < height ? cellAt(x | 0, y) : OFF_BOARD;
}

/** Only a board with odd sides has a point at its center. */
export function hasCenter({ width, height }: Size): boolean {
  return width % 2 === 1 && height % 2 === 1;
}
