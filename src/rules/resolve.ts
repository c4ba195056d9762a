import { inReadingOrder } from '../board/cell.js';
import { gridOf, namesOf } from '../board/grid.js';
import { locate, type Point, type PointInput, type Size } from '../board/point.js';
import { type Fields, mustBe, readFields, readInteger, readList, readOneOf } from '../input.js';
import { deepFreeze } from '../json.js';
import { checkCombination } from './combinations.js';
import { OPENINGS } from './openings.js';
import { type Color, COLORS, type Opening, OPTION_NAMES, type Rules } from './options.js';
import { VARIANT_NAMES, type VariantName, variants } from './variants.js';

/**
 * Any options of {@link Rules}, and three shorthands. Options override `variant`, and `size` and
 * `players` override both.
 * @category Rules
 */
export interface RulesOptions extends Partial<Omit<Rules, 'bonusPoints'>> {
  /** The variant to start from. Default `'standard'`. */
  readonly variant?: VariantName;
  /** Both `width` and `height`. */
  readonly size?: number;
  /** Plays with that many of white, black, red, blue, green and yellow. */
  readonly players?: number;
  /** Where the stone that may follow a power stone can go. Default none. */
  readonly bonusPoints?: readonly PointInput[];
}

/**
 * A variant's name, or options. A resolved {@link Rules} is valid too.
 * @category Rules
 */
export type RulesInput = VariantName | RulesOptions;

const CODE = 'invalid-rules';
const INPUT_NAMES = ['variant', 'size', 'players', ...OPTION_NAMES];

// Frozen and already checked, so they are handed back as they are.
const resolved = new WeakSet<object>(Object.values(variants));

/**
 * Fills in the defaults, and checks every option and their combination.
 *
 * @throws `invalid-rules`, naming the field and the values that it allows.
 * @example
 * ```ts
 * import { resolveRules } from 'pente-rules';
 *
 * const rules = resolveRules({ variant: 'keryo', size: 13 });
 * [rules.width, rules.capturedStonesToWin]; // => [13, 15]
 * ```
 * @category Rules
 */
export function resolveRules(input: RulesInput = 'standard'): Rules {
  if (typeof input === 'string') return readVariant(input);
  if (resolved.has(input)) return input as Rules;

  const rules = readRules(withShorthands(readFields(CODE, 'rules', input, INPUT_NAMES)));
  checkCombination(rules);
  resolved.add(deepFreeze(rules));
  return rules;
}

function readVariant(name: unknown): Rules {
  return variants[readOneOf(CODE, 'variant', name, VARIANT_NAMES)];
}

function withShorthands({ variant = 'standard', size, players, ...options }: Fields): Fields {
  const fields: Fields = { ...readVariant(variant) };
  for (const name in options) if (options[name] !== undefined) fields[name] = options[name];
  if (size !== undefined) fields.width = fields.height = readSide('size', size);
  if (players !== undefined) fields.colors = COLORS.slice(0, readInteger(CODE, 'players', players, 2, 6));
  return fields;
}

function readRules(fields: Fields): Rules {
  const integer = (name: keyof Rules, least: number, most: number): number =>
    readInteger(CODE, name, fields[name], least, most);
  const oneOf = <const Value>(name: keyof Rules, ...allowed: Value[]): Value =>
    readOneOf(CODE, name, fields[name], allowed);

  const size = { width: readSide('width', fields.width), height: readSide('height', fields.height) };
  return {
    ...size,
    colors: readColors(fields.colors),
    teamSize: integer('teamSize', 1, 3),
    lineLength: integer('lineLength', 3, 6),
    overline: oneOf('overline', 'wins', 'ignored'),
    captureLengths: readCaptureLengths(fields.captureLengths),
    capturedStonesToWin: readCaptureTarget(fields.capturedStonesToWin),
    mixedCaptures: oneOf('mixedCaptures', true, false),
    selfCapture: oneOf('selfCapture', 'safe', 'poof', 'forbidden'),
    breakableLines: oneOf('breakableLines', true, false),
    doubleThree: oneOf('doubleThree', 'allowed', 'forbidden'),
    opening: oneOf('opening', ...(Object.keys(OPENINGS) as Opening[])),
    gravity: oneOf('gravity', true, false),
    powerStones: integer('powerStones', 0, 2),
    bonusPoints: readBonusPoints(fields.bonusPoints, size),
  };
}

function readSide(name: string, value: unknown): number {
  return readInteger(CODE, name, value, 3, 25);
}

function readColors(value: unknown): Color[] {
  const colors = Array.from(readList(CODE, 'colors', value), (color) =>
    readOneOf(CODE, 'each of colors', color, COLORS),
  );
  if (colors.length >= 2 && new Set(colors).size === colors.length) return colors;
  throw mustBe(CODE, 'colors', '2 to 6 different colors', value);
}

function readCaptureLengths(value: unknown): number[] {
  const given = readList(CODE, 'captureLengths', value);
  const lengths = [2, 3].filter((length, index) => given[index] === length && given[0] === 2);
  if (lengths.length === given.length) return lengths;
  throw mustBe(CODE, 'captureLengths', '[2], [2, 3] or []', value);
}

function readCaptureTarget(value: unknown): number | null {
  return value === null ? null : readInteger(CODE, 'capturedStonesToWin, unless null,', value, 1, 200);
}

function readBonusPoints(value: unknown, size: Size): Point[] {
  const cells = Array.from(readList(CODE, 'bonusPoints', value), (point) => {
    const cell = locate(size, point);
    if (cell < 0)
      throw mustBe(CODE, 'each of bonusPoints', `a point of the ${size.width}×${size.height} board`, point);
    return cell;
  });
  return namesOf(gridOf(size), inReadingOrder(cells));
}
