import type { GameRecord } from '../../record/record.js';
import { addComment } from '../../record/tree.js';
import { readComment } from '../moves/comments.js';
import { type MovesEnd, readMoves } from '../moves/read-moves.js';
import type { Reading } from '../reading.js';
import { addImpliedActions } from '../site/implied-actions.js';
import { gameNamed } from '../site/games.js';
import { Header } from '../tags/header.js';
import { ESCAPED, NOT_A_TAG, OWN_TAGS, RULES, usualName } from '../tags/tags.js';
import { unescapeText } from '../text/escapes.js';
import { IGNORED_LINE, WRAPPER } from '../text/landmarks.js';
import { REST_OF_LINE, Scanner, SPACE } from '../text/scanner.js';
import { fromPlayOk, readPlayOkRules } from './play-ok.js';
import { fromSiteTags, type WrittenTag } from '../site/pgn-tags.js';
import { addTaggedActions } from '../site/tagged-actions.js';

// A value is not escaped. In a file of pente.org's or ours, it runs from the first quote on its line to the last.
const TAG_ON_ITS_LINE = /\[([^\n"“”[\]]*)["“”]([^\n]*)["“”][^\S\n]*\]/y;
/** Elsewhere, more may follow on the line. */
const TAG = /\[([^\n"“”[\]]*)["“”]([^\n]*?)["“”][ \t\u200B]*\](?=[ \t\u200B]*(?:$|[[{(*?`<]|\d|[A-Z]\d))/imy;
/** Both of those read this one alike. */
const PLAIN_TAG = /\[([^\n"“”[\]]+) "([^\n"“”]*)"\](?=\n)/y;
const LINE_OF_TAG = /\[[^\n"]* "[^\n]*"\]\n/y;
const TAG_NAME = /\[([^\n"“”]*)/y;
const BEFORE_NEXT_LINES_TAG = /\n(?=\[[\w ]+")/y;
const COMMENT_BEFORE_TAG = /\{[^{}]*\}\s*\[/y;

/** Reads one game, from its first tag. */
export function readPgn(scanner: Scanner, reading: Reading): { record: GameRecord; end: MovesEnd } {
  const { header, comments } = readHeader(scanner, reading);
  const playOkRules = readPlayOkRules(header);
  const record = header.toRecord(
    playOkRules ? (header.blame('Game', () => reading.rulesOn(playOkRules)) ?? playOkRules) : reading.rules,
  );
  const isEscaped = ESCAPED in header.own;
  for (const comment of comments) addComment(record.root, comment);

  const isOurs = RULES in header.own || gameNamed(header.tags.Game ?? '') !== undefined;
  const end = readMoves(scanner, reading, record, {
    source: playOkRules ? 'play-ok' : isOurs ? 'site' : 'pgn',
    isEscaped,
  });
  if (playOkRules) fromPlayOk(record);
  addTaggedActions(header, record);
  addImpliedActions(record);
  return { record, end };
}

function readHeader(scanner: Scanner, reading: Reading): { header: Header; comments: string[] } {
  const start = scanner.index;
  let pattern: RegExp | undefined;
  const found: (WrittenTag & { index: number })[] = [];
  const comments: string[] = [];
  do {
    const { index } = scanner;
    const match =
      scanner.read(PLAIN_TAG) ??
      scanner.read((pattern ??= hasSiteShape(scanner, start) ? TAG_ON_ITS_LINE : TAG)) ??
      scanner.fail(NOT_A_TAG);
    if (pattern === TAG && holdsAnotherTag(match[2]))
      scanner.fail('there is text between the tags of this line: give each tag a line of its own', index);
    reading.countExtra();
    const name = usualName(match[1].trim() || scanner.fail(NOT_A_TAG, index));
    found.push({ name, value: match[2], index, isOwn: OWN_TAGS.includes(name) });
  } while (skipToNextTag(scanner, found[0].name, comments));

  const header = new Header(scanner);
  const tags = found.some(({ name }) => name === ESCAPED)
    ? found.map((tag) => ({ ...tag, name: unescapeText(tag.name), value: unescapeText(tag.value) }))
    : found;
  for (const { name, value, index, isOwn } of fromSiteTags(tags)) header.add(name, value, index, isOwn);
  return { header, comments };
}

function holdsAnotherTag(value: string): boolean {
  const end = value.search(/["“”][ \t\u200B]*\]/);
  return end >= 0 && value.includes('[', end);
}

/** One tag on each line, none under an alias, `Game` and `Result` among them, and then a blank line. */
function hasSiteShape({ text }: Scanner, start: number): boolean {
  const scanner = new Scanner(text);
  scanner.index = start;
  while (scanner.skip(LINE_OF_TAG));
  const lines = scanner.next === '\n' ? text.slice(start, scanner.index) : '';
  const names = Array.from(lines.matchAll(/^\[([^\n"]*) "/gm), ([, name]) => name);
  return (
    names.every((name) => usualName(name) === name) &&
    /^\[Game "[^"\n]*"\]$/m.test(lines) &&
    /^\[Result "[^"\n]*"\]$/m.test(lines)
  );
}

/** Whether this game has another tag. One with no moves ends where its first tag comes again, after a gap. */
function skipToNextTag(scanner: Scanner, firstName: string, comments: string[]): boolean {
  if (scanner.skip(BEFORE_NEXT_LINES_TAG)) return true;
  let isAfterGap = skipToText(scanner);
  if (scanner.sees(COMMENT_BEFORE_TAG)) {
    comments.push(readComment(scanner));
    isAfterGap = skipToText(scanner);
  }
  if (scanner.next !== '[' || scanner.sees(WRAPPER)) return false;
  return !isAfterGap || tagNameAt(scanner) !== firstName;
}

/** Returns whether it passed a blank line. */
function skipToText(scanner: Scanner): boolean {
  let hasBlankLine = false;
  do {
    scanner.skip(SPACE);
    hasBlankLine ||= scanner.lineEndsBefore() > 1;
  } while (scanner.skip(IGNORED_LINE));
  return hasBlankLine;
}

function tagNameAt(scanner: Scanner): string {
  const { index } = scanner;
  const name = scanner.read(TAG_NAME)?.[1].trim() ?? '';
  scanner.index = index;
  return usualName(name);
}

/** Moves past the lines of a broken game's tags. */
export function skipTags(scanner: Scanner): void {
  const firstName = tagNameAt(scanner);
  do scanner.skip(REST_OF_LINE);
  while (skipToNextTag(scanner, firstName, []));
}
