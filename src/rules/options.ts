import { sameJson } from '../support/json.js';
import type { Point } from '../support/point-name.js';

/**
 * The color of a set of stones. The players are identified by seat, from 0.
 * @category Board
 */
export type Color = 'white' | 'black' | 'red' | 'blue' | 'green' | 'yellow';

/**
 * What can be on a point. A power stone is wild, and counts for whoever is moving.
 * @category Board
 */
export type Stone = Color | 'power';

/**
 * How a game begins. `center`, `tournament`, `long-pro` and `g-pente` start on the center; `pie`, `d-pente`,
 * `swap2` and `swap5` let a player choose a color.
 * @category Rules
 */
export type Opening =
  'free' | 'center' | 'tournament' | 'long-pro' | 'g-pente' | 'pie' | 'd-pente' | 'swap2' | 'swap5';

/**
 * A complete, frozen set of rules.
 * @category Rules
 */
export interface Rules {
  /** The number of columns, from 3 to 25. Default 19. */
  readonly width: number;
  /** The number of rows, from 3 to 25. Default 19. */
  readonly height: number;
  /** Two to six different colors, in turn order. Default white, then black. */
  readonly colors: readonly Color[];
  /** How many players share each color, from 1 to 3. Default 1. */
  readonly teamSize: number;
  /** How many stones in a row win, from 3 to 6. Default 5. */
  readonly lineLength: number;
  /** Whether a row longer than `lineLength` wins. Default `'wins'`. */
  readonly overline: 'wins' | 'ignored';
  /** The sizes of group that can be captured: `[2]`, `[2, 3]` or `[]`. Default `[2]`. */
  readonly captureLengths: readonly number[];
  /** How many captured stones win, from 1 to 200, or `null` if captures never do. Default 10. */
  readonly capturedStonesToWin: number | null;
  /** Whether a captured group may hold stones of different opponents. Default `true`. */
  readonly mixedCaptures: boolean;
  /** What happens to a group that its owner completes between two opposing stones. Default `'safe'`. */
  readonly selfCapture: 'safe' | 'poof' | 'forbidden';
  /** Whether a line wins only if the opponent cannot capture a stone out of it. Default `false`. */
  readonly breakableLines: boolean;
  /** Whether one stone may make two open threes, which are rows of three with room at both ends. Default `'allowed'`. */
  readonly doubleThree: 'allowed' | 'forbidden';
  /** How the game begins. Default `'free'`. */
  readonly opening: Opening;
  /** Whether a stone needs the bottom edge or another stone below it. Default `false`. */
  readonly gravity: boolean;
  /** How many wild stones each color has, from 0 to 2. Default 0. */
  readonly powerStones: number;
  /** The points on which a player may add a bonus stone after a power stone. Default: none. */
  readonly bonusPoints: readonly Point[];
  /**
   * Renju's forbidden moves for the first color. `'forbidden'` refuses such a move, and with `'lose'` it
   * loses the game. Default `'none'`.
   */
  readonly fouls: 'none' | 'forbidden' | 'lose';
}

export const COLORS: readonly Color[] = ['white', 'black', 'red', 'blue', 'green', 'yellow'];

export const DEFAULTS: Rules = {
  width: 19,
  height: 19,
  colors: ['white', 'black'],
  teamSize: 1,
  lineLength: 5,
  overline: 'wins',
  captureLengths: [2],
  capturedStonesToWin: 10,
  mixedCaptures: true,
  selfCapture: 'safe',
  breakableLines: false,
  doubleThree: 'allowed',
  opening: 'free',
  gravity: false,
  powerStones: 0,
  bonusPoints: [],
  fouls: 'none',
};

export const OPTION_NAMES = Object.keys(DEFAULTS) as (keyof Rules)[];

/** The options in which `rules` differ from `base`. */
export function changedOptions(rules: Rules, base: Rules = DEFAULTS): Partial<Rules> {
  const changed = OPTION_NAMES.filter((name) => !sameJson(rules[name], base[name]));
  return Object.fromEntries(changed.map((name) => [name, rules[name]]));
}
