import type { Scanner } from './scanner.js';

// What the readers look for between games. Text is passed over only if it shows none of these.

const anyOf = (flags: string, ...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), flags);

/** A code fence, or a forum's quote or code bracket. */
export const WRAPPER =
  /(?:`{3,}|~{3,})(?:pgn|sgf|te?xt|plain(?:text)?)?|`|\[\/?(?:quote|code|pre)(?:[=:][^\n[\]]*| \w+=[^\n[\]]*)?\]|<\/?(?:pre|code|blockquote)>/iy;
export const QUOTE_MARGIN = /^(?:[ \t]*>){1,100} ?/my;
/** A subject line may name an opening. */
const SUBJECT = /^Subject:/imy;

/** A title may be in brackets too, but has neither a quote nor a name that tells the rules. */
export const TAG_START =
  /\[(?:[^\n"“”[\]]*["“”]|[^\S\n]*(?:game|gametype|rated|result|pente(?:rules|setup))[^\S\n])/iy;
export const TREE_START = /\([\s\u200B]*;[\s\u200B]*(?:[A-Z]+\s*\[|[;()]\s*[;(]|\)\s*$(?![^]))/iy;
export const NEXT_TAGGED_GAME = new RegExp(`^[ \\t>]*(?:${TAG_START.source}|${TREE_START.source})`, 'gim');

/** What is left of a tag that has lost a bracket or its quotes. */
export const BROKEN_TAG =
  /["“”'’][^\S\n]*\]|^[ \t(]*(?:game|gametype|rated|result|pente(?:rules|setup))[ \t]*["“”]/imy;
/** What is left of a tree that has lost a bracket. */
export const BROKEN_TREE = /\b(?:[BW]|A[BW]|GM|SZ|RU|Black|White)\[[^\n[\]]*\]/iy;

const NUMBERED_MOVE = /\b\d+[ \t]*[.)…]+\s*(?:[A-Z]\d+(?![a-z]{2}|\d)|0(?![\w.:-]))/i;
const TWO_MOVES = /\b[A-Z]\d\d?[*!?]*(?:[ \t,;/-]+(?:\d+[ \t]+)?[A-Z]\d\d?\b|[A-Z]\d\d?[A-Z]\d)/i;
/** A move that opens a line or follows a colon, and is not the first word of a phrase. */
const LEADING_MOVE =
  /(?:^|:)[ \t,(\u200B]*(?:\d+[ \t]+)?(?:[A-Z]\d+(?:[A-Z]\d+)?\b(?![@.]\w|[ \t]+(?:\d+[ \t]+)?(?!resign|forfeit|timeout|\w+:\w)[a-z]{2})|0[ \t,]+[LRUD]\d|0[ \t,.]*(?![^\n]))/im;
const OWN_WORD =
  /\b(?:Power|Choose|Resign|Timeout|Forfeit|Agreement|Adjudication):\w|^[ \t]*(?:resign|forfeit)[ \t]*$/im;
const ANY_MOVES = anyOf('imy', NUMBERED_MOVE, OWN_WORD, LEADING_MOVE, TWO_MOVES);
/** Connect Four's digits, alone on their line but for numbers and a result. */
const COLUMN_LIST = /^[ \t]*(?=[1-9])[\d \t,.)/*!?-]+(?![^\n({])/my;
/** Next to moves that have no numbers to check, even one point is too much to pass over. */
export const POSSIBLE_MOVE = /\b[A-Z]\d|^[ \t]*\d+[.)]/im;

const SIGNS = [WRAPPER, QUOTE_MARGIN, SUBJECT, TAG_START, TREE_START, BROKEN_TAG, BROKEN_TREE, ANY_MOVES];
const NEXT_SIGN = anyOf('gim', ...SIGNS);
const NEXT_SIGN_OR_COLUMNS = anyOf('gim', ...SIGNS, COLUMN_LIST);
const SIGN_IN_SUBJECT = anyOf('gim', /$/, TAG_START, TREE_START, NUMBERED_MOVE);

/** Moves to the next sign of a game, or to the end. */
export function seekSign(scanner: Scanner, expectsColumns: boolean): void {
  for (;;) {
    scanner.seek(expectsColumns ? NEXT_SIGN_OR_COLUMNS : NEXT_SIGN);
    if (scanner.skip(SUBJECT)) scanner.seek(SIGN_IN_SUBJECT);
    else if (!scanner.skip(WRAPPER)) return;
    // A move may follow a wrapper directly.
    else if (scanner.sees(/[ \t]*(?:[A-Z]\d+\b|0\b)/iy)) return;
  }
}
