import { AXES } from '../../board/cell.js';
import { lastOf } from '../../support/arrays.js';

// A pattern says what a stone would do on an empty cell. It is one integer of counts, so the
// patterns of the four axes add up to the cell's:
//
//   bits  0-16  shapes: a digit in base 5 for each, which counts the axes that have it
//   bits 17-21  stones that it captures
//   bits 22-24  axes on which it threatens to capture
//   bits 25-27  axes on which it leaves its own group open to capture
//   bits 28-30  axes on which it is flanked, where that poofs it or is forbidden

export type Pattern = number;

// What a stone makes on one axis. One more stone raises a shape by two, so 1 and 2 are twos, and 3 and 4 threes.
export const NO_SHAPE = 0;
export const FOUR = 5;
export const OPEN_FOUR = 6;
export const FIVE = 7;

/** How far apart two stones of one five can be. */
export const FARTHEST_IN_LINE = 4;

export const CAPTURED_STONE = 1 << 17;
export const THREAT = 1 << 22;
export const EXPOSURE = 1 << 25;
export const FLANKED = 1 << 28;

/** A cell's two best shapes, as one number from 0 that rises with both. All fives share the last. */
export type ShapePair = number;

export function shapePair(best: number, second: number): ShapePair {
  return (best * (best + 1)) / 2 + (best === FIVE ? 0 : second);
}

export const FIVE_PAIR = shapePair(FIVE, NO_SHAPE);
export const SHAPE_PAIRS = FIVE_PAIR + 1;

export function patternOfShape(shape: number): Pattern {
  return shape === NO_SHAPE ? 0 : 5 ** (shape - 1);
}

export function shapeDigits(pattern: Pattern): number {
  return pattern & 0x1ffff;
}

/** The digits are in order of shape, so a better shape outweighs any number of lesser ones. */
export function makesTwo(pattern: Pattern): boolean {
  return shapeDigits(pattern) > 0;
}

export function makesThree(pattern: Pattern): boolean {
  return shapeDigits(pattern) >= 5 ** 2;
}

export function makesOpenThree(pattern: Pattern): boolean {
  return shapeDigits(pattern) >= 5 ** 3;
}

export function makesFour(pattern: Pattern): boolean {
  return shapeDigits(pattern) >= 5 ** 4;
}

export function makesFive(pattern: Pattern): boolean {
  return shapeDigits(pattern) >= 5 ** 6;
}

export function countOpenThrees(pattern: Pattern): number {
  return Math.floor(shapeDigits(pattern) / 5 ** 3) % 5;
}

export function stonesTaken(pattern: Pattern): number {
  return (pattern >> 17) & 31;
}

export function threatsMade(pattern: Pattern): number {
  return (pattern >> 22) & 7;
}

export function exposures(pattern: Pattern): number {
  return (pattern >> 25) & 7;
}

export function isFlanked(pattern: Pattern): boolean {
  return pattern >= FLANKED;
}

/** Whether the stone makes a four, removes stones, or threatens to capture. */
export function isSharp(pattern: Pattern): boolean {
  return makesFour(pattern) || (pattern & (EXPOSURE - CAPTURED_STONE)) !== 0 || isFlanked(pattern);
}

/** False if none of the patterns that are or-ed together here is sharp. A four sets a bit from the tenth up. */
export function mayBeSharp(patterns: Pattern): boolean {
  return patterns >= 1 << 9;
}

let pairsByDigits: Uint8Array | undefined;

/** The `ShapePair` for each value of `shapeDigits`. */
export function shapePairTable(): Uint8Array {
  if (pairsByDigits !== undefined) return pairsByDigits;
  const table = new Uint8Array(5 ** FIVE);
  function fill(shapes: readonly number[], digits: number): void {
    if (shapes.length === AXES.length) table[digits] = shapePair(shapes[0], shapes[1]);
    else
      for (let next = lastOf(shapes) ?? FIVE; next >= NO_SHAPE; next--)
        fill([...shapes, next], digits + patternOfShape(next));
  }
  fill([], 0);
  pairsByDigits = table;
  return table;
}
