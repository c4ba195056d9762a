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
  | 'four-in-a-row';

function variant(changes: Partial<Rules>): Rules {
  return { ...DEFAULTS, ...changes };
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
  tournament: variant({ opening: 'tournament' }),
  keryo: variant({ opening: 'tournament', captureLengths: [2, 3], capturedStonesToWin: 15 }),
  'g-pente': variant({ opening: 'g-pente' }),
  poof: variant({ opening: 'tournament', selfCapture: 'poof' }),
  boat: variant({ opening: 'tournament', breakableLines: true }),
  'o-pente': variant({
    opening: 'tournament',
    captureLengths: [2, 3],
    capturedStonesToWin: 15,
    selfCapture: 'poof',
    breakableLines: true,
  }),
  'd-pente': variant({ opening: 'd-pente' }),
  'dk-pente': variant({ opening: 'd-pente', captureLengths: [2, 3], capturedStonesToWin: 15 }),
  swap2: variant({ opening: 'swap2' }),
  'swap2-keryo': variant({ opening: 'swap2', captureLengths: [2, 3], capturedStonesToWin: 15 }),
  partners: variant({ teamSize: 2 }),
  'pente-plus': variant({
    powerStones: 2,
    bonusPoints: ['D16', 'K16', 'Q16', 'D10', 'K10', 'Q10', 'D4', 'K4', 'Q4'],
  }),
  ninuki: variant({
    colors: ['black', 'white'],
    overline: 'ignored',
    breakableLines: true,
    opening: 'center',
    doubleThree: 'forbidden',
  }),
  gomoku: variant({
    colors: ['black', 'white'],
    overline: 'ignored',
    captureLengths: [],
    capturedStonesToWin: null,
    width: 15,
    height: 15,
  }),
  'four-in-a-row': variant({
    captureLengths: [],
    capturedStonesToWin: null,
    width: 7,
    height: 6,
    colors: ['red', 'yellow'],
    lineLength: 4,
    gravity: true,
  }),
});

export const VARIANT_NAMES = Object.keys(variants) as VariantName[];
