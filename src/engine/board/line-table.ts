import { isWinningLength } from '../../rules/lines.js';
import { opponentOf, POWER_LAYER, type Ruleset } from '../../rules/position.js';
import { LINE_LENGTH } from '../../tactics/traits.js';
import {
  CAPTURED_STONE,
  EXPOSURE,
  FIVE,
  FLANKED,
  FOUR,
  NO_SHAPE,
  OPEN_FOUR,
  type Pattern,
  patternOfShape,
  THREAT,
} from './patterns.js';

/** A cell's neighbors along one axis, a digit each, from the far end behind it to the far end ahead. */
export type LineCode = number;

// What a digit holds. A stone is its layer plus one, and the last digit is the wall.
export const VACANT = 0;
const POWER = POWER_LAYER + 1;

/** The patterns that each line gives each color. An entry is worked out from the rules when it is first needed. */
export class LineTable {
  /** How many neighbors count on each side. An exact five depends on the cell beyond it. */
  readonly reach: number;
  /** The base of a code. Rules with power stones need one more digit, and always have the shorter reach. */
  readonly base: number;
  readonly #ruleset: Ruleset;
  /** By code, then color. Each holds its pattern plus one, so that 0 means not yet known. */
  readonly entries: Int32Array;
  readonly #shapes = new Map<number, number>();

  constructor(ruleset: Ruleset) {
    this.#ruleset = ruleset;
    this.reach = ruleset.sides.every(({ overlineWins }) => overlineWins) ? LINE_LENGTH - 1 : LINE_LENGTH;
    this.base = ruleset.stones.length + 2;
    this.entries = new Int32Array(2 * this.base ** (2 * this.reach));
  }

  /** Where a line's two entries start. */
  indexOf(code: LineCode): number {
    if (this.entries[2 * code] === 0) this.#fill(code);
    return 2 * code;
  }

  #fill(code: LineCode): void {
    const { reach, base } = this;
    for (const color of [0, 1]) {
      const line = Array.from({ length: 2 * reach }, (_, slot) => Math.floor(code / base ** slot) % base);
      line.splice(reach, 0, color + 1);
      const bitsWhere = (test: (stone: number) => boolean): number =>
        line.reduce((bits, stone, at) => bits | (Number(test(stone)) << at), 0);
      const shape = this.#shapeOf(
        color,
        bitsWhere((stone) => this.#serves(stone, color)),
        bitsWhere((stone) => stone === VACANT),
      );
      const captures = this.#attackPattern(line, color, shape) + this.#riskPattern(line, color);
      this.entries[2 * code + color] = patternOfShape(shape) + captures + 1;
    }
  }

  /** Whether a digit counts as a stone of `color`, in a line or as a flank. */
  #serves(stone: number, color: number): boolean {
    return stone === color + 1 || this.#isPower(stone);
  }

  #isPower(stone: number): boolean {
    return stone === POWER && this.#ruleset.hasPowerStones;
  }

  /** The shape through the middle of a line, from the shapes that one more stone could make. */
  #shapeOf(color: number, own: number, vacant: number): number {
    const key = (((own << 11) | vacant) << 1) | color;
    const known = this.#shapes.get(key);
    if (known !== undefined) return known;

    const length =
      1 +
      this.#countRun((at) => ((own >> at) & 1) === 1, 1) +
      this.#countRun((at) => ((own >> at) & 1) === 1, -1);
    let shape = isWinningLength(this.#ruleset, color, length) ? FIVE : NO_SHAPE;
    for (let bits = length < LINE_LENGTH ? vacant : 0; bits !== 0; bits &= bits - 1) {
      const gain = bits & -bits;
      const grown = this.#shapeOf(color, own | gain, vacant ^ gain);
      shape = grown === FIVE && shape >= FOUR ? OPEN_FOUR : Math.max(shape, grown - 2);
    }
    this.#shapes.set(key, shape);
    return shape;
  }

  /** What the stone in the middle captures, and threatens to. */
  #attackPattern(line: readonly number[], color: number, shape: number): Pattern {
    let taken = 0;
    let threatens = false;
    for (const step of [1, -1]) {
      const beyond = Array.from({ length: this.reach }, (_, index) => line[this.reach + (index + 1) * step]);
      // A power stone that lies in the five being made shields its pair.
      if (shape === FIVE && this.#isPower(beyond[0])) continue;
      for (const length of this.#ruleset.rules.captureLengths) {
        if (!this.#isPrey(beyond.slice(0, length), opponentOf(color))) continue;
        if (this.#serves(beyond[length], color)) taken += length;
        threatens ||= beyond[length] === VACANT;
      }
    }
    return taken * CAPTURED_STONE + (threatens ? THREAT : 0);
  }

  /** Whether the stone in the middle joins a group with a flank at one end, or at both. */
  #riskPattern(line: readonly number[], color: number): Pattern {
    const { captureLengths, selfCapture } = this.#ruleset.rules;
    let pattern = 0;
    for (const length of captureLengths) {
      for (let start = this.reach - length + 1; start <= this.reach; start++) {
        if (!this.#isPrey(line.slice(start, start + length), color)) continue;
        const ends = [line[start - 1], line[start + length]];
        const flanks = ends.filter((end) => this.#serves(end, opponentOf(color))).length;
        if (flanks === 1 && ends.includes(VACANT)) pattern = EXPOSURE;
        if (flanks === 2 && selfCapture !== 'safe') pattern = FLANKED;
      }
    }
    return pattern;
  }

  /** Whether these stones can be taken from `color` together. Power stones alone cannot. */
  #isPrey(group: readonly number[], color: number): boolean {
    return group.includes(color + 1) && group.every((stone) => this.#serves(stone, color));
  }

  /** How many cells in a row pass a test, going out from the middle. */
  #countRun(test: (at: number) => boolean, step: number): number {
    let count = 0;
    while (count < this.reach && test(this.reach + (count + 1) * step)) count++;
    return count;
  }
}

// Only the latest is kept, so that memory does not grow with the sets of rules seen.
let latest: { readonly key: string; readonly table: LineTable } | undefined;

export function lineTableOf(ruleset: Ruleset): LineTable {
  const { sides, longestCapture, hasPowerStones, rules } = ruleset;
  const overlines = sides.map(({ overlineWins }) => overlineWins);
  const key = [overlines, longestCapture, hasPowerStones, rules.selfCapture].join();
  if (latest?.key !== key) latest = { key, table: new LineTable(ruleset) };
  return latest.table;
}
