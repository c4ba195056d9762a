import { omitting } from '../support/json.js';
import type { Properties } from './record.js';

/**
 * A verdict on a move.
 * @category Study
 */
export type Glyph = '!' | '?' | '!!' | '??' | '!?' | '?!';

/** Each as an SGF property and its value, in the order of PGN's `$1` to `$6`. */
const GLYPH_PROPERTIES: Readonly<Record<Glyph, readonly [string, string]>> = {
  '!': ['TE', '1'],
  '?': ['BM', '1'],
  '!!': ['TE', '2'],
  '??': ['BM', '2'],
  '!?': ['IT', ''],
  '?!': ['DO', ''],
};

export const GLYPHS = Object.keys(GLYPH_PROPERTIES) as Glyph[];
export const GLYPH_NAMES = ['TE', 'BM', 'IT', 'DO'];

/** The property that holds the numbers of PGN's other glyphs, such as `$14` or a second verdict. */
export const NUMBERED_GLYPHS = 'XNAG';

/** A move's first verdict. */
export function glyphOf(properties: Properties): Glyph | undefined {
  // A property with an unusual value is the first glyph that has it.
  const present = GLYPHS.filter((glyph) => properties[GLYPH_PROPERTIES[glyph][0]] !== undefined);
  return present.find((glyph) => hasGlyph(properties, glyph)) ?? present[0];
}

function hasGlyph(properties: Properties, glyph: Glyph): boolean {
  const [name, value] = GLYPH_PROPERTIES[glyph];
  return properties[name]?.some((written) => written.trim() === value) ?? false;
}

function numberOf(glyph: Glyph): string {
  return String(GLYPHS.indexOf(glyph) + 1);
}

/** The numbers of all a move's glyphs, other than the one that `glyphOf` gives. */
export function otherGlyphNumbers(properties: Properties): string[] {
  const first = glyphOf(properties);
  const verdicts = GLYPHS.filter((glyph) => glyph !== first && hasGlyph(properties, glyph));
  return [...new Set([...verdicts.map(numberOf), ...(properties[NUMBERED_GLYPHS] ?? [])])];
}

/** A copy, in which `glyph` takes the place of every other verdict. */
export function withGlyph(properties: Properties | undefined, glyph: Glyph | null): Record<string, string[]> {
  const kept = omitting(properties ?? {}, [...GLYPH_NAMES, NUMBERED_GLYPHS]) as Record<string, string[]>;
  const remarks = properties?.[NUMBERED_GLYPHS]?.filter((number) => !GLYPHS[Number(number) - 1]) ?? [];
  if (remarks.length > 0) kept[NUMBERED_GLYPHS] = remarks;
  if (glyph === null) return kept;
  const [name, value] = GLYPH_PROPERTIES[glyph];
  return { ...kept, [name]: [value] };
}

/** A copy with one more glyph, given by its number. SGF has one verdict for a move, so any other keeps its number. */
export function withGlyphAdded(properties: Properties = {}, number: string): Record<string, string[]> {
  const verdict = GLYPHS[Number(number) - 1] as Glyph | undefined;
  const first = glyphOf(properties);
  if (verdict && !first) return withGlyph(properties, verdict);
  const numbers = properties[NUMBERED_GLYPHS] ?? [];
  const isKnown = (verdict && verdict === first) || numbers.includes(number);
  const added = isKnown ? {} : { [NUMBERED_GLYPHS]: [...numbers, number] };
  return { ...properties, ...added } as Record<string, string[]>;
}
