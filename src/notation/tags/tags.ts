import { folded } from '../text/tidy.js';

export const SWAPPED = "Player's Swapped?";

// This library's own tags. A reader turns them into a record's rules, set-up and actions, and drops them.
export const RULES = 'PenteRules';
export const SETUP = 'PenteSetup';
export const ESCAPED = 'PenteEscaped';
export const CHOICES_MADE = 'PenteChoices';
export const ENDING = 'PenteEnding';
/** By a tag of pente.org's: the tag that keeps a value that the site could not read. */
export const ORIGINALS: ReadonlyMap<string, string> = new Map([
  ['Date', 'PenteDate'],
  ['Time', 'PenteTime'],
  ['TimeControl', 'PenteTimeControl'],
  ['Rated', 'PenteRated'],
  ['Player 1 Rating', 'PenteRating1'],
  ['Player 2 Rating', 'PenteRating2'],
]);
export const OWN_TAGS: readonly string[] = [
  RULES,
  SETUP,
  ESCAPED,
  CHOICES_MADE,
  ENDING,
  ...ORIGINALS.values(),
];

// prettier-ignore
const SITE_TAGS = [
  'Game', 'Site', 'Event', 'Round', 'Section', 'Date', 'Time', 'TimeControl', 'Rated',
  'Player 1 Name', 'Player 2 Name', 'Player 1 Rating', 'Player 2 Rating', 'Player 1 Type', 'Player 2 Type',
  'Result', SWAPPED,
];

const NAMES = new Map<string, string>([
  ...[...SITE_TAGS, ...OWN_TAGS].flatMap((name): [string, string][] => [
    [name, name],
    [name.toLowerCase(), name],
  ]),
  ['gametype', 'Game'],
  ['white', 'Player 1 Name'],
  ['black', 'Player 2 Name'],
  ['whiterating', 'Player 1 Rating'],
  ['blackrating', 'Player 2 Rating'],
]);

/** The usual spelling of a known tag, from an alias or any letter case. Any other name stays as it is. */
export function usualName(name: string): string {
  return NAMES.get(name) ?? NAMES.get(folded(name).replace('’', "'")) ?? name;
}

/** Assignment would take the name `__proto__` for the object's prototype. */
export function setTag(tags: Record<string, string>, name: string, value: string): void {
  if (name !== '__proto__') tags[name] = value;
  else Object.defineProperty(tags, name, { value, enumerable: true, writable: true, configurable: true });
}

const ANSWERS = new Map([
  ...['Y', 'YES', 'TRUE', 'RATED'].map((word) => [word, true] as const),
  ...['N', 'NO', 'FALSE', 'UNRATED'].map((word) => [word, false] as const),
]);

/** `undefined` for any other text, the site's `-` and `?` included. */
export function readYesOrNo(text: string | undefined): boolean | undefined {
  if (text === undefined) return undefined;
  return ANSWERS.get(text) ?? ANSWERS.get(folded(text).toUpperCase());
}

export function isBlank(text: string): boolean {
  return ['', '-', '?'].includes(text.trim());
}

export const NOT_A_TAG = 'a tag must look like [Name "value"]';
