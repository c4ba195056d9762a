import { gridOf } from '../../board/grid.js';
import { LONGEST_SIDE } from '../../board/point.js';
import { changedOptions, DEFAULTS, type Rules } from '../../rules/options.js';
import { resolveRules } from '../../rules/resolve.js';
import { type VariantName, variants } from '../../rules/variants.js';
import type { Fields } from '../../support/input.js';
import type { Point } from '../../support/point-name.js';
import { type BitReader, type BitWriter, entryOf } from './bits.js';

// The order of these lists is part of the stored format. A new entry goes at the end.

// prettier-ignore
const VARIANTS: readonly VariantName[] = [
  'standard', 'tournament', 'keryo', 'g-pente', 'poof', 'boat', 'o-pente', 'd-pente', 'dk-pente', 'swap2', 'swap2-keryo',
  'partners', 'pente-plus', 'ninuki', 'gomoku', 'freestyle', 'renju', 'four-in-a-row',
];
// prettier-ignore
const OPTIONS: readonly (keyof Rules)[] = [
  'width', 'height', 'colors', 'teamSize', 'lineLength', 'overline', 'captureLengths', 'capturedStonesToWin', 'mixedCaptures',
  'selfCapture', 'breakableLines', 'doubleThree', 'opening', 'gravity', 'powerStones', 'bonusPoints', 'fouls',
];
// prettier-ignore
const WORDS: readonly unknown[] = [
  null, false, true, 'white', 'black', 'red', 'blue', 'green', 'yellow', 'wins', 'ignored', 'safe', 'poof', 'forbidden', 'allowed',
  'none', 'lose', 'free', 'center', 'tournament', 'long-pro', 'g-pente', 'pie', 'd-pente', 'swap2', 'swap5',
];

const NAME_BITS = 5;
const VALUE_BITS = 10;
/** A value is a whole number below this, then a word, and from `FIRST_POINT` a point of the largest board. */
const FIRST_WORD = 256;
const FIRST_POINT = 384;
const LARGEST_BOARD = { width: LONGEST_SIDE, height: LONGEST_SIDE };

/** The nearest variant, the number of options that differ from it, and then each with its value or its list. */
export function packRules(writer: BitWriter, rules: Rules): void {
  const changesFrom = (variant: VariantName): [string, unknown][] =>
    Object.entries(changedOptions(rules, variants[variant]));
  const nearest = VARIANTS.reduce((best, next) =>
    changesFrom(next).length < changesFrom(best).length ? next : best,
  );
  const changes = changesFrom(nearest);
  writer.write(VARIANTS.indexOf(nearest), NAME_BITS).write(changes.length, NAME_BITS);
  for (const [name, value] of changes) {
    writer.write(OPTIONS.indexOf(name as keyof Rules), NAME_BITS);
    for (const item of Array.isArray(value) ? [value.length, ...(value as unknown[])] : [value])
      writer.write(codeOf(item), VALUE_BITS);
  }
}

export function unpackRules(reader: BitReader): Rules {
  const readValue = (): unknown => valueOf(reader.read(VALUE_BITS));
  // All of its options, and not its name, with which another size would move the bonus points.
  const options: Fields = { ...variants[entryOf(VARIANTS, reader.read(NAME_BITS))] };
  for (let count = reader.read(NAME_BITS); count > 0; count--) {
    const name = entryOf(OPTIONS, reader.read(NAME_BITS));
    options[name] = Array.isArray(DEFAULTS[name])
      ? Array.from({ length: reader.read(VALUE_BITS) }, readValue)
      : readValue();
  }
  return resolveRules(options);
}

function codeOf(value: unknown): number {
  if (typeof value === 'number') return value;
  if (WORDS.includes(value)) return FIRST_WORD + WORDS.indexOf(value);
  return FIRST_POINT + gridOf(LARGEST_BOARD).names.indexOf(value as Point);
}

function valueOf(code: number): unknown {
  if (code < FIRST_WORD) return code;
  return code < FIRST_POINT
    ? entryOf(WORDS, code - FIRST_WORD)
    : entryOf(gridOf(LARGEST_BOARD).names, code - FIRST_POINT);
}
