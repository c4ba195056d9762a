import { inReadingOrder } from '../board/cell.js';
import { gridOf, nameOf, namesOf, starPoints } from '../board/grid.js';
import { locate, LONGEST_SIDE, type PointInput, SHORTEST_SIDE, type Size } from '../board/point.js';
import {
  type Fields,
  listed,
  mustBe,
  readFields,
  readInteger,
  readList,
  readOneOf,
} from '../support/input.js';
import { deepFreeze, sameJson } from '../support/json.js';
import { checkCombination } from './combinations.js';
import { OPENINGS } from './openings.js';
import { COLORS, OPTION_NAMES, type Rules } from './options.js';
import { VARIANT_NAMES, type VariantName, variants } from './variants.js';
import type { Optional } from '../support/optional.js';

/**
 * Any options of {@link Rules}, and three shorthands. Options override `variant`, and `size` and
 * `players` override both.
 * @category Rules
 */
export interface RulesOptions extends Optional<Omit<Rules, 'bonusPoints'>> {
  /** The variant to start from. Default `'standard'`. */
  readonly variant?: VariantName | undefined;
  /** Both `width` and `height`. */
  readonly size?: number | undefined;
  /** The number of colors, taken in order from white, black, red, blue, green and yellow. */
  readonly players?: number | undefined;
  /** The points on which a player may add a bonus stone after a power stone. Default: none. */
  readonly bonusPoints?: readonly PointInput[] | undefined;
}

/**
 * A variant's name, or options. A game's complete {@link Rules} are valid too.
 * @category Rules
 */
export type RulesInput = VariantName | RulesOptions;

const CODE = 'invalid-rules';
const INPUT_NAMES = ['variant', 'size', 'players', ...OPTION_NAMES];
const STAR_POINTS = Symbol();

const RANGES = {
  width: [SHORTEST_SIDE, LONGEST_SIDE],
  height: [SHORTEST_SIDE, LONGEST_SIDE],
  teamSize: [1, 3],
  lineLength: [3, 6],
  powerStones: [0, 2],
};
const CHOICES = {
  overline: ['wins', 'ignored'],
  mixedCaptures: [true, false],
  selfCapture: ['safe', 'poof', 'forbidden'],
  breakableLines: [true, false],
  doubleThree: ['allowed', 'forbidden'],
  opening: Object.keys(OPENINGS),
  gravity: [true, false],
  fouls: ['none', 'forbidden', 'lose'],
};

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

/** The same game on another board. Bonus points that are the star points stay the star points. */
export function resized(rules: Rules, { width, height }: Size): Rules {
  const stars = starPoints(rules).map((point) => nameOf(gridOf(rules), locate(rules, point)));
  const isOnStars = stars.length > 0 && sameJson(stars, rules.bonusPoints);
  return resolveRules({
    ...rules,
    width,
    height,
    ...(isOnStars && { bonusPoints: starPoints({ width, height }) }),
  });
}

function readVariant(name: unknown): Rules {
  return variants[readOneOf(CODE, 'variant', name, VARIANT_NAMES)];
}

function withShorthands({ variant = 'standard', size, players, ...options }: Fields): Fields {
  const base = readVariant(variant);
  // A variant's bonus points are its board's star points, which are known once the size is.
  const fields: Fields = { ...base, bonusPoints: base.bonusPoints.length > 0 ? STAR_POINTS : [] };
  for (const name in options) if (options[name] !== undefined) fields[name] = options[name];
  if (size !== undefined) {
    fields.width = readInteger(CODE, 'size', size, SHORTEST_SIDE, LONGEST_SIDE);
    fields.height = fields.width;
  }
  if (players !== undefined) fields.colors = COLORS.slice(0, readInteger(CODE, 'players', players, 2, 6));
  return fields;
}

function readRules(fields: Fields): Rules {
  for (const [name, [least, most]] of Object.entries(RANGES))
    readInteger(CODE, name, fields[name], least, most);
  for (const [name, allowed] of Object.entries(CHOICES))
    readOneOf<unknown>(CODE, name, fields[name], allowed);
  if (fields.capturedStonesToWin !== null)
    readInteger(CODE, 'capturedStonesToWin, unless null,', fields.capturedStonesToWin, 1, 200);

  const colors = readList(CODE, 'colors', fields.colors);
  const isDistinct = COLORS.filter((color) => colors.includes(color)).length === colors.length;
  if (!isDistinct || colors.length < 2)
    throw mustBe(CODE, 'colors', `two or more of ${listed(COLORS)}, each once`, colors);

  const given = readList(CODE, 'captureLengths', fields.captureLengths);
  const captureLengths = [2, 3].slice(0, given.length);
  if (given.length > 2 || captureLengths.some((length, index) => length !== given[index])) {
    throw mustBe(CODE, 'captureLengths', '[2], [2, 3] or []', given);
  }

  const grid = gridOf(fields as unknown as Size);
  const bonusPoints = fields.bonusPoints === STAR_POINTS ? starPoints(grid) : fields.bonusPoints;
  const bonusCells = readList(CODE, 'bonusPoints', bonusPoints).map((point) => {
    const cell = locate(grid, point);
    if (cell < 0) throw mustBe(CODE, 'bonusPoints', 'on the board', point);
    return cell;
  });
  return {
    ...fields,
    colors,
    captureLengths,
    bonusPoints: namesOf(grid, inReadingOrder(bonusCells)),
  } as unknown as Rules;
}
