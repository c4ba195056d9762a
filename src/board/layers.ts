import { type Bitboard, has, rowHas, union, withoutCells } from './bitboard.js';
import { type Cell, yOf } from './cell.js';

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
  return rowHas(takenRow(layers, yOf(cell)), cell);
}

export function takenCells(layers: Readonly<Layers>): Bitboard {
  return layers.rest.reduce(union, union(layers.first, layers.second));
}

/** The cells of all layers but one. */
export function otherLayers(layers: Readonly<Layers>, except: number): Bitboard {
  if (layers.rest.length === 0) return except === 0 ? layers.second : layers.first;
  return unionOfOthers(layers, except);
}

function unionOfOthers(layers: Readonly<Layers>, except: number): Bitboard {
  const own = layer(layers, except);
  const rows = own.slice();
  for (let y = 0; y < rows.length; y++) rows[y] = takenRow(layers, y) & ~own[y];
  return rows;
}
