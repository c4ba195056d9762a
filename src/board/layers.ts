import { type Bitboard, has, union } from './bitboard.js';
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

export function layer(layers: Readonly<Layers>, index: number): Bitboard {
  if (index === 0) return layers.first;
  return index === 1 ? layers.second : layers.rest[index - 2];
}

export function allLayers(layers: Readonly<Layers>): Bitboard[] {
  return [layers.first, layers.second, ...layers.rest];
}

/** The index of the layer that holds `cell`, or -1. */
export function layerAt(layers: Readonly<Layers>, cell: Cell): number {
  let index = layers.rest.length + 1;
  while (index >= 0 && !has(layer(layers, index), cell)) index--;
  return index;
}

/** Row `y` of all the layers together. */
export function takenRow({ first, second, rest }: Readonly<Layers>, y: number): number {
  return first[y] | second[y] | (rest.length > 0 ? rowOfAll(rest, y) : 0);
}

function rowOfAll(boards: readonly Bitboard[], y: number): number {
  let row = 0;
  for (const board of boards) row |= board[y];
  return row;
}

/** `cell` must be on the board. */
export function isTaken(layers: Readonly<Layers>, cell: Cell): boolean {
  return ((takenRow(layers, yOf(cell)) >> cell) & 1) === 1;
}

export function takenCells(layers: Readonly<Layers>): Bitboard {
  return layers.rest.reduce(union, union(layers.first, layers.second));
}

/** The cells of all layers but one. */
export function otherLayers(layers: Readonly<Layers>, except: number): Bitboard {
  return layers.rest.length === 0 ? layer(layers, 1 - except) : unionOfOthers(layers, except);
}

function unionOfOthers(layers: Readonly<Layers>, except: number): Bitboard {
  return allLayers(layers)
    .filter((_, index) => index !== except)
    .reduce(union);
}
