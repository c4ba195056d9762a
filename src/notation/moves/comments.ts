import { GLYPH_NAMES, NUMBERED_GLYPHS, otherGlyphNumbers } from '../../record/glyphs.js';
import type { Properties, RecordNode } from '../../record/record.js';
import { addProperty } from '../../record/tree.js';
import { isKeptProperty } from '../sgf/properties.js';
import { escapeText, unescapeText } from '../text/escapes.js';
import type { Scanner } from '../text/scanner.js';

const SIMPLE_COMMENT = /\{[^{}]*\}/y;
const COMMENT_END = /\}|\n[^\S\n]*\[[^\n"“”]*["“”]/g;
/** What reading would change in a comment, or another program might take for a tag. */
export const RESERVED_IN_COMMENT = /[{}]|^\s|\s$|^\[(?=%marks )|[^\S\n](?=\n)|\n(?=[^\S\n]|[[>%])/;

const MARKS_COMMENT = /^\[%marks (.+)\]$/;
const RESERVED_IN_MARK = /[\s{}[\]]/;
/** PenteDB puts these on every move, and works them out again from PGN. In a comment they would mislead pente.org. */
const DERIVED = ['HASH', 'ROT'];

/** The text between braces, with the space round each line taken off. */
export function readComment(scanner: Scanner): string {
  const { index } = scanner;
  // A comment that holds another "{" may be unclosed, so it must not run on into the next game.
  if (!scanner.skip(SIMPLE_COMMENT)) {
    scanner.seek(COMMENT_END);
    if (scanner.next !== '}') scanner.fail('this comment is never closed with "}"', index);
    scanner.index++;
  }
  const lines = scanner.text
    .slice(index + 1, scanner.index - 1)
    .trim()
    .split('\n');
  return lines.map((line) => line.trim()).join('\n');
}

/** A move's numbered glyphs, as PGN writes them. */
export function numberedGlyphs(properties: Properties): string[] {
  return otherGlyphNumbers(properties)
    .filter(isGlyphNumber)
    .map((number) => `$${number}`);
}

function isGlyphNumber(value: string): boolean {
  return /^\d+$/.test(value);
}

/** The properties that PGN has no other place for, as a comment such as `[%marks TR=jj N=Wedge]`, or `undefined`. */
export function marksComment(properties: Properties): string | undefined {
  const words = Object.entries(properties)
    .filter(([name]) => isKeptProperty(name) && !DERIVED.includes(name) && !GLYPH_NAMES.includes(name))
    .flatMap(([name, values = []]) =>
      values
        .filter((value) => name !== NUMBERED_GLYPHS || !isGlyphNumber(value))
        .map((value) => `${name}=${escapeText(value, RESERVED_IN_MARK)}`),
    );
  return words.length > 0 ? `[%marks ${words.join(' ')}]` : undefined;
}

/** Whether the comment was one of marks, which it then adds. */
export function addMarksComment(node: RecordNode, comment: string): boolean {
  const words = MARKS_COMMENT.exec(comment)?.[1].split(' ');
  const pairs = words?.map((word) => /^([^=]*)=(.*)$/.exec(word)?.slice(1) ?? ['', '']);
  if (!pairs?.every(([name]) => isKeptProperty(name))) return false;
  for (const [name, value] of pairs) addProperty(node, name, [unescapeText(value)]);
  return true;
}
