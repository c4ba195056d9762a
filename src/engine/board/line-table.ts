import { isWinningLength } from '../../rules/lines.js';
import { opponentOf, type Ruleset } from '../../rules/position.js';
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

/** A cell's neighbors along one axis, two bits each, from the far end behind it to the far end ahead. */
export type LineCode = number;

// What those bits hold. A stone is its color plus one.
export const VACANT = 0;
export const WALL = 3;

const LINE_LENGTH = 5;

/** The patterns that each line gives each color. An entry is worked out from the rules when it is first needed. */
export class LineTable {
  /** How many neighbors count on each side. An exact five depends on the cell beyond it. */
  readonly reach: number;
  readonly #ruleset: Ruleset;
  /** By code, then color. Each holds its pattern plus one, so that 0 means not yet known. */
  readonly entries: Int32Array;
  readonly #shapes = new Map<number, number>();

  constructor(ruleset: Ruleset) {
    this.#ruleset = ruleset;
    this.reach = ruleset.sides.every(({ overlineWins }) => overlineWins) ? LINE_LENGTH - 1 : LINE_LENGTH;
    this.entries = new Int32Array(2 << (4 * this.reach));
  }

  /** Where a line's two entries start. */
  indexOf(code: LineCode): number {
    if (this.entries[2 * code] === 0) this.#fill(code);
    return 2 * code;
  }

  #fill(code: LineCode): void {
    const { reach } = this;
    for (const color of [0, 1]) {
      const line = Array.from({ length: 2 * reach }, (_, slot) => (code >> (2 * slot)) & 3);
      line.splice(reach, 0, color + 1);
      const bitsWhere = (test: (stone: number) => boolean): number =>
        line.reduce((bits, stone, at) => bits | (Number(test(stone)) << at), 0);
      const shape = this.#shapeOf(
        color,
        bitsWhere((stone) => stone === color + 1),
        bitsWhere((stone) => stone === VACANT),
      );
      this.entries[2 * code + color] = patternOfShape(shape) + this.#capturePattern(line, color) + 1;
    }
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

  #capturePattern(line: readonly number[], color: number): Pattern {
    const { captureLengths, selfCapture } = this.#ruleset.rules;
    const [own, foe] = [color + 1, opponentOf(color) + 1];
    const runs = (stone: number): { length: number; end: number }[] =>
      [1, -1].map((step) => {
        const length = this.#countRun((at) => line[at] === stone, step);
        return { length, end: line[this.reach + (length + 1) * step] };
      });

    const groups = runs(foe).filter(({ length }) => captureLengths.includes(length));
    let pattern = groups.some(({ end }) => end === VACANT) ? THREAT : 0;
    for (const { length, end } of groups) if (end === own) pattern += length * CAPTURED_STONE;

    const [ahead, behind] = runs(own);
    if (!captureLengths.includes(1 + ahead.length + behind.length)) return pattern;
    const ends = [ahead.end, behind.end];
    if (ends.includes(foe) && ends.includes(VACANT)) return pattern + EXPOSURE;
    return ends.every((end) => end === foe) && selfCapture !== 'safe' ? pattern + FLANKED : pattern;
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
  const { sides, longestCapture, rules } = ruleset;
  const key = [sides.map(({ overlineWins }) => overlineWins), longestCapture, rules.selfCapture].join();
  if (latest?.key !== key) latest = { key, table: new LineTable(ruleset) };
  return latest.table;
}

/** Whether patterns can describe these rules. */
export function fitsPatterns({ rules, hasPowerStones }: Ruleset): boolean {
  return rules.colors.length === 2 && rules.lineLength === LINE_LENGTH && !rules.gravity && !hasPowerStones;
}
