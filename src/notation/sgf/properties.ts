import type { Rules } from '../../rules/options.js';
import { resolveRules } from '../../rules/resolve.js';
import { RULES, SETUP } from '../tags/tags.js';

/** Root properties that are a PGN tag under another name. */
export const TAG_PROPERTIES: ReadonlyMap<string, string> = new Map([
  ['PC', 'Site'],
  ['EV', 'Event'],
  ['RO', 'Round'],
  ['SC', 'Section'],
  ['DT', 'Date'],
  ['TM', 'TimeControl'],
  ['PW', 'Player 1 Name'],
  ['PB', 'Player 2 Name'],
  ['WR', 'Player 1 Rating'],
  ['BR', 'Player 2 Rating'],
]);

// This library's own properties.
export const OWN_TAG_PROPERTIES: ReadonlyMap<string, string> = new Map([
  ['XR', RULES],
  ['XS', SETUP],
]);
export const ANY_TAGS = 'XT';
export const ANY_ACTION = 'XA';
export const IS_ESCAPED = 'XE';

export const STONE_EDITS: readonly string[] = ['AB', 'AW', 'AE'];
export const MOVES: readonly string[] = ['B', 'W', ANY_ACTION];

/** A node's properties that have a meaning to the reader. It keeps all others as they are. */
export const NODE_PROPERTIES: readonly string[] = [...MOVES, ...STONE_EDITS, 'C', 'FF', 'GM'];

/** The root's. */
// prettier-ignore
export const ROOT_PROPERTIES: readonly string[] = [
  ...NODE_PROPERTIES, ...TAG_PROPERTIES.keys(), ...OWN_TAG_PROPERTIES.keys(),
  ANY_TAGS, IS_ESCAPED, 'CA', 'SZ', 'RU', 'RE', 'PL',
];

/** Standard SGF's game number for Gomoku. */
export const STANDARD_GOMOKU = 4;

export function standardGomoku({ width, height }: Pick<Rules, 'width' | 'height'>): Rules {
  return resolveRules({ variant: 'gomoku', width, height });
}

/** B is the first color's letter, and then they take turns, stone by stone. */
export function moveLetter(ply: number): string {
  return ply % 2 === 0 ? 'B' : 'W';
}
