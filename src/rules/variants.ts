import { deepFreeze } from '../support/json.js';
import { DEFAULTS, type Rules } from './options.js';

/**
 * The name of a ready-made set of rules. A minor release may add names.
 * @category Rules
 */
export type VariantName =
  | 'standard'
  | 'tournament'
  | 'keryo'
  | 'g-pente'
  | 'poof'
  | 'boat'
  | 'o-pente'
  | 'd-pente'
  | 'dk-pente'
  | 'swap2'
  | 'swap2-keryo'
  | 'partners'
  | 'pente-plus'
  | 'ninuki'
  | 'gomoku'
  | 'freestyle'
  | 'renju'
  | 'four-in-a-row';

const TOURNAMENT: Partial<Rules> = { opening: 'tournament' };
const KERYO: Partial<Rules> = { captureLengths: [2, 3], capturedStonesToWin: 15 };
const POOF: Partial<Rules> = { selfCapture: 'poof' };
const BOAT: Partial<Rules> = { breakableLines: true };
const EXACT_LINES: Partial<Rules> = { overline: 'ignored' };
const BLACK_FIRST: Partial<Rules> = { colors: ['black', 'white'] };
const NO_CAPTURES: Partial<Rules> = { captureLengths: [], capturedStonesToWin: null };
const GOMOKU: Partial<Rules> = { width: 15, height: 15, ...BLACK_FIRST, ...NO_CAPTURES };

function variant(...changes: Partial<Rules>[]): Rules {
  return changes.reduce<Rules>((rules, change) => ({ ...rules, ...change }), DEFAULTS);
}

/**
 * The rules of every named variant.
 *
 * @example
 * ```ts
 * import { variants } from 'pente-rules';
 *
 * variants.keryo.captureLengths; // => [2, 3]
 * ```
 * @category Rules
 */
export const variants: Readonly<Record<VariantName, Rules>> = deepFreeze({
  standard: variant({}),
  tournament: variant(TOURNAMENT),
  keryo: variant(TOURNAMENT, KERYO),
  'g-pente': variant({ opening: 'g-pente' }),
  poof: variant(TOURNAMENT, POOF),
  boat: variant(TOURNAMENT, BOAT),
  'o-pente': variant(TOURNAMENT, KERYO, POOF, BOAT),
  'd-pente': variant({ opening: 'd-pente' }),
  'dk-pente': variant({ opening: 'd-pente' }, KERYO),
  swap2: variant({ opening: 'swap2' }),
  'swap2-keryo': variant({ opening: 'swap2' }, KERYO),
  partners: variant({ teamSize: 2 }),
  'pente-plus': variant({
    powerStones: 2,
    bonusPoints: ['D16', 'K16', 'Q16', 'D10', 'K10', 'Q10', 'D4', 'K4', 'Q4'],
  }),
  ninuki: variant(BLACK_FIRST, EXACT_LINES, BOAT, { opening: 'center', doubleThree: 'forbidden' }),
  gomoku: variant(GOMOKU, EXACT_LINES),
  freestyle: variant(GOMOKU),
  renju: variant(GOMOKU, { opening: 'center', fouls: 'forbidden' }),
  'four-in-a-row': variant(NO_CAPTURES, {
    width: 7,
    height: 6,
    colors: ['red', 'yellow'],
    lineLength: 4,
    gravity: true,
  }),
});

export const VARIANT_NAMES = Object.keys(variants) as VariantName[];
