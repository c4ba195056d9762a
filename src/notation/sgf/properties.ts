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
export const IS_ESCAPED = 'XE';
/** The root properties that are there only for other programs. */
export const FILLERS = 'XFILL';
export const RIDERS = 'XNEXT';
/** What FF[4] does not allow where it stands, such as a second shape on a point: `XMORE[SQ=aa]`. */
export const SURPLUS = 'XMORE';
/** An action in a node of its own. It is read, but no longer written. */
export const ANY_ACTION = 'XA';

/** Gomoku Quest keeps an opening's stones in these, in a form that is not published. */
export const UNREADABLE: readonly string[] = ['QPR', 'QSLW'];

export const STONE_EDITS: readonly string[] = ['AB', 'AW', 'AE'];
export const MOVES: readonly string[] = ['B', 'W', ANY_ACTION];

/** A node's properties that have a meaning to the reader. It keeps all others as they are. */
export const NODE_PROPERTIES: readonly string[] = [
  ...MOVES,
  ...STONE_EDITS,
  RIDERS,
  SURPLUS,
  'C',
  'FF',
  'GM',
];

export const PROPERTY_NAME = /^[A-Z]+$/;

/** Whether a node of a record may have this property. Any other name could forge a move or break a file. */
export function isKeptProperty(name: string): boolean {
  return PROPERTY_NAME.test(name) && !NODE_PROPERTIES.includes(name);
}

/** What describes the whole game, in whichever node of the main line it stands. */
export const GAME_INFO: readonly string[] = [...TAG_PROPERTIES.keys(), 'RE', 'RU'];

/** The root's properties that have a meaning to the reader. */
// prettier-ignore
export const ROOT_PROPERTIES: readonly string[] = [
  ...NODE_PROPERTIES, ...GAME_INFO, ...OWN_TAG_PROPERTIES.keys(), ANY_TAGS, IS_ESCAPED, FILLERS, 'CA', 'SZ', 'PL',
];

/** These hold one line of text, in which a line end stands for a space. */
// prettier-ignore
export const SIMPLE_TEXTS: readonly string[] = [
  'N', 'AN', 'BR', 'BT', 'CP', 'DT', 'EV', 'GN', 'ON', 'OT', 'PB', 'PC', 'PW', 'RO', 'SO', 'US', 'WR', 'WT',
];

/** Of the root's other properties, these hold one text. In the rest, each line of a tag is a value. */
export const TEXT_PROPERTIES: readonly string[] = [...SIMPLE_TEXTS, 'AP', 'DBNM', 'GC'];

/** B is the first color's letter, and then they take turns, stone by stone. */
export function moveLetter(ply: number): string {
  return ply % 2 === 0 ? 'B' : 'W';
}
