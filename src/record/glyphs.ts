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

/** The property that holds the numbers of PGN's other glyphs, such as `$14`. */
export const NUMBERED_GLYPHS = 'XNAG';

export function glyphOf(properties: Properties): Glyph | undefined {
  // A property with an unusual value is the first glyph that has it.
  const present = GLYPHS.filter((glyph) => properties[GLYPH_PROPERTIES[glyph][0]] !== undefined);
  return (
    present.find(
      (glyph) => properties[GLYPH_PROPERTIES[glyph][0]]?.[0]?.trim() === GLYPH_PROPERTIES[glyph][1],
    ) ?? present[0]
  );
}

/** A copy, in which `glyph` takes the place of any other. */
export function withGlyph(properties: Properties | undefined, glyph: Glyph | null): Record<string, string[]> {
  const kept = omitting(properties ?? {}, GLYPH_NAMES) as Record<string, string[]>;
  return glyph === null ? kept : { ...kept, [GLYPH_PROPERTIES[glyph][0]]: [GLYPH_PROPERTIES[glyph][1]] };
}
