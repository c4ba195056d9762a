import type { Format } from '../format.js';
import { readMoves } from '../moves/read-moves.js';
import { Header } from '../tags/header.js';
import { ESCAPED, NOT_A_TAG, OWN_TAGS, usualName } from '../tags/tags.js';
import { unescapeText } from '../text/escapes.js';
import type { Scanner } from '../text/scanner.js';

// A value is not escaped: it runs from the first quote on the line to the last.
const TAG = /\[([^\n"“”[\]]*)["“”]([^\n]*)["“”][^\S\n]*\]/y;
const SPACE = /\s*/y;
const TAG_NAME = /\[([^\n"“”]*)/y;
const NEXT_LINE_IS_TAG = /\n(?=\[)/y;
const END_OF_LINE = /[^\S\n]*$/my;
const REST_OF_LINE = /[^\n]*/y;
/** A title may be in brackets too, but has neither a quote nor a name that tells the rules. */
const TAG_START = /\[(?:[^\n"“”\]]*["“”]|[^\S\n]*(?:game|gametype|rated)[^\S\n])/iy;
/** A numbered move, a point that no word follows, or a comment or variation with a point in it. */
const MOVES_START =
  /\d+[.)]+\s*(?:[A-Z]\d|0)|[A-Z]\d+[*!?]*[ \t,]*(?:$|[A-Z]\d|\d+[-.)/]|[({])|[({][^\n]*\b[A-Z]\d/imy;

/** Where the first line with a tag starts, or -1. */
export function firstTag(text: string): number {
  return text.search(/^[^\S\n]*\[[^\n"“”\]]*["“”]/m);
}

export const PGN: Format = {
  /** Passes over a title or an e-mail's lines, but never over moves, or text with no game below it. */
  findGame(scanner) {
    scanner.skip(SPACE);
    const start = scanner.index;
    while (!scanner.isAtEnd && !scanner.sees(TAG_START)) {
      if (scanner.sees(MOVES_START))
        scanner.fail('these moves are outside a game: after its result, or above its tags');
      scanner.skip(REST_OF_LINE);
      scanner.skip(SPACE);
    }
    if (scanner.isAtEnd && scanner.index > start)
      scanner.fail('this text follows the last game, and is not a game', start);
    return !scanner.isAtEnd;
  },

  readGame(scanner, { rules, style }) {
    const header = readHeader(scanner);
    const record = header.toRecord(rules);
    readMoves(scanner, record, style, ESCAPED in header.own);
    if (!scanner.sees(END_OF_LINE) && !(scanner.skip(SPACE) && scanner.sees(TAG_START))) {
      scanner.fail('only the tags of another game can follow here');
    }
    return record;
  },

  skipGame(scanner, start) {
    scanner.index = start;
    const firstName = tagNameAt(scanner);
    while (scanner.next === '[') {
      scanner.skip(REST_OF_LINE);
      if (!skipToNextTag(scanner, firstName)) break;
    }
    scanner.skip(SPACE);
    while (!scanner.isAtEnd && !scanner.sees(TAG_START)) {
      scanner.skip(REST_OF_LINE);
      scanner.skip(SPACE);
    }
  },
};

function readHeader(scanner: Scanner): Header {
  const found: [name: string, value: string, index: number][] = [];
  let isEscaped = false;
  do {
    const { index } = scanner;
    const match = scanner.read(TAG) ?? scanner.fail(NOT_A_TAG);
    const written = match[1].trim() || scanner.fail(NOT_A_TAG, index);
    const name = usualName(written);
    isEscaped ||= name === ESCAPED;
    found.push([name, match[2], index]);
  } while (skipToNextTag(scanner, found[0][0]));

  const header = new Header(scanner);
  for (const [name, value, index] of found) {
    const isOwn = OWN_TAGS.includes(name);
    if (isEscaped) header.add(unescapeText(name), unescapeText(value), index, isOwn);
    else header.add(name, value, index, isOwn);
  }
  return header;
}

/** Whether this game has another tag. One with no moves ends where its first tag comes again, after a gap. */
function skipToNextTag(scanner: Scanner, firstName: string): boolean {
  if (scanner.skip(NEXT_LINE_IS_TAG)) return true;
  const gap = scanner.read(SPACE)?.[0] ?? '';
  return (
    scanner.next === '[' && !(gap.indexOf('\n') < gap.lastIndexOf('\n') && tagNameAt(scanner) === firstName)
  );
}

function tagNameAt(scanner: Scanner): string {
  const { index } = scanner;
  const name = scanner.read(TAG_NAME)?.[1].trim() ?? '';
  scanner.index = index;
  return usualName(name);
}
