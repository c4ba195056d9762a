import { type Bitboard, has, union, withoutCells } from './bitboard.js';
import { type Cell, type Directions, xOf, yOf } from './cell.js';
import { replaced } from './arrays.js';
import { ring } from './runs.js';

/**
 * A numbered stack of bitboards that never overlap. Most stacks have two, so those are fields:
 * replacing one then copies no list.
 */
export interface Layers {
  first: Bitboard;
  second: Bitboard;
  rest: readonly Bitboard[];
}

export const NO_LAYER = -1;

export function layer(layers: Readonly<Layers>, index: number): Bitboard {
  if (index === 0) return layers.first;
  return index === 1 ? layers.second : layers.rest[index - 2];
}

export function setLayer(layers: Layers, index: number, board: Bitboard): void {
  if (index === 0) layers.first = board;
  else if (index === 1) layers.second = board;
  else layers.rest = replaced(layers.rest, index - 2, board);
}

export function allLayers(layers: Readonly<Layers>): Bitboard[] {
  return [layers.first, layers.second, ...layers.rest];
}

export function clearCells(layers: Layers, cells: readonly Cell[]): void {
  layers.first = withoutCells(layers.first, cells);
  layers.second = withoutCells(layers.second, cells);
  if (layers.rest.length > 0) layers.rest = layers.rest.map((board) => withoutCells(board, cells));
}

export function layerAt(layers: Readonly<Layers>, cell: Cell): number {
  for (let index = 0; index < layers.rest.length + 2; index++) {
    if (has(layer(layers, index), cell)) return index;
  }
  return NO_LAYER;
}

export function takenRow({ first, second, rest }: Readonly<Layers>, y: number): number {
  let row = first[y] | second[y];
  for (let index = 0; index < rest.length; index++) row |= rest[index][y];
  return row;
}

/** The cell must be on the board. */
export function isTaken(layers: Readonly<Layers>, cell: Cell): boolean {
  return ((takenRow(layers, yOf(cell)) >> xOf(cell)) & 1) !== 0;
}

export function takenCells(layers: Readonly<Layers>): Bitboard {
  return layers.rest.reduce(union, union(layers.first, layers.second));
}

/** The {@link ring} of every layer but one. */
export function ringOfOthers(
  layers: Readonly<Layers>,
  except: number,
  cell: Cell,
  distance: number,
): Directions {
  let directions = ring(except === 0 ? layers.second : layers.first, cell, distance);
  for (let index = except === 0 ? 2 : 1; index < layers.rest.length + 2; index++) {
    if (index !== except) directions |= ring(layer(layers, index), cell, distance);
  }
  return directions;
}
