// The signs of a tag, a tree or a wrapper. Moves are for the tokenizer to find.

const anyOf = (flags: string, ...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), flags);

/** A code fence, or a forum's quote or code bracket. */
export const WRAPPER =
  /(?:`{3,}|~{3,})(?:pgn|sgf|te?xt|plain(?:text)?)?|`|\[\/?(?:quote|code|pre)(?:[=:][^\n[\]]*| \w+=[^\n[\]]*)?\]|<\/?(?:pre|code|blockquote)>/iy;
/** PGN's way to leave a note for a program. A reader passes over the whole line. */
export const IGNORED_LINE = /^%[^\n]*\n?/my;
export const QUOTE_MARGIN = /^(?:[ \t]*>){1,100} ?/my;

/** A title may be in brackets too, but has neither a quote, even as HTML writes it, nor a name that tells the rules. */
export const TAG_START =
  /\[(?:[^\n"“”[\]]*(?:["“”]|&(?:quot|[lr]dquo|#0*34|#x22);)|[^\S\n]*(?:game|gametype|rated|result|pente(?:rules|setup))[^\S\n])/iy;
export const TREE_START = /\([\s\u200B]*;[\s\u200B]*(?:[A-Z]+\s*\[|[;()]\s*[;(]|\)\s*$(?![^]))/iy;
export const PSQ_START = /piskvorky[ \t]+(\d+)x(\d+)[ \t]*,[ \t]*(\d+:\d+)/iy;
export const GAME_START = anyOf('iy', TAG_START, TREE_START, PSQ_START);
export const NEXT_TAGGED_GAME = new RegExp(`^[ \\t>]*(?:${GAME_START.source})`, 'gim');

/** What is left of a tag that has lost a bracket or its quotes. */
export const BROKEN_TAG =
  /["“”'’][^\S\n]*\]|^[ \t(]*(?:game|gametype|rated|result|pente(?:rules|setup))[ \t]*["“”]/imy;
/** What is left of a tree that has lost a bracket. */
export const BROKEN_TREE = /\b(?:[BW]|A[BW]|GM|SZ|RU|Black|White)\[[^\n[\]]*\]/iy;

export const NEXT_LANDMARK = anyOf(
  'gim',
  WRAPPER,
  IGNORED_LINE,
  QUOTE_MARGIN,
  GAME_START,
  BROKEN_TAG,
  BROKEN_TREE,
);
