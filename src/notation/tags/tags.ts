export const SWAPPED = "Player's Swapped?";

// This library's own tags. A reader turns them into a record's rules and set-up, and drops them.
export const RULES = 'PenteRules';
export const SETUP = 'PenteSetup';
export const ESCAPED = 'PenteEscaped';
export const OWN_TAGS: readonly string[] = [RULES, SETUP, ESCAPED];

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

/** Without the differences of case and spacing that hand-edited files have. */
export function folded(text: string): string {
  return text.trim().toLowerCase().replace(/\s+/g, ' ');
}

/** Assignment would take the name `__proto__` for the object's prototype. */
export function setTag(tags: Record<string, string>, name: string, value: string): void {
  if (name !== '__proto__') tags[name] = value;
  else Object.defineProperty(tags, name, { value, enumerable: true, writable: true, configurable: true });
}

/** `undefined` for any other text, the site's `-` and `?` included. */
export function readYesOrNo(text: string | undefined): boolean | undefined {
  if (text === undefined) return undefined;
  if (/^\s*(?:y|yes|true|rated)\s*$/i.test(text)) return true;
  return /^\s*(?:n|no|false|unrated)\s*$/i.test(text) ? false : undefined;
}

export function isBlank(text: string): boolean {
  return ['', '-', '?'].includes(text.trim());
}

export const NOT_A_TAG = 'a tag must look like [Name "value"]';
