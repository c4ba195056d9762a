import { readResult } from '../tags/results.js';
import { IGNORED_LINE, TAG_START, TREE_START, WRAPPER } from '../text/landmarks.js';
import type { Scanner } from '../text/scanner.js';
import { INVISIBLE, visible } from '../text/tidy.js';
import { ACTION_WORD } from './action-text.js';
import { OFFSETS } from './offsets.js';
import type { MoveStyle } from './style.js';

// The one definition of a move in text. Reading a list, and finding where one starts, both use it.

export interface Token {
  readonly kind:
    | 'move' // It has a move's shape in some style or alphabet. The reader says whether it is a valid one.
    | 'doubtful' // Such as `K1O`, with a letter O: it may be a damaged move.
    | 'number' // A move number.
    | 'figure' // Any other whole number.
    | 'result'
    | 'mark' // `*`, `!?` or `$1`.
    | 'comment'
    | 'word'
    | 'symbol'
    | 'end'; // A tag, a tree, a wrapper or the end of the text. It takes up no text.
  readonly text: string;
  readonly index: number;
  /** How many line ends stand between it and the token before. */
  readonly lineEnds: number;
}

const FILLERS: readonly Token['kind'][] = ['number', 'figure', 'mark', 'symbol'];

const SEPARATORS = new RegExp(`[ \\t\\f\\v\\p{Z},.…${INVISIBLE}]+`, 'uy');
const TIDY_POINT = /[A-Z][1-9]\d?(?=[\s,])/y;
const DOTTED_NUMBER = /[1-9]\d*[ \t]?(?:\.\)|[.)…])(?:\s*[.…]+)?/y;
const BARE_NUMBER = /[1-9]\d*(?=[\s\u200B]+(?:[A-Z{]|0(?!-)|--))/iy;
/** Where digits are moves too, only what follows shows a number to be one. */
const NUMBER_AMONG_COLUMNS =
  /[1-9]\d*(?:[ \t]?(?:\.\)|[.)…])(?:\s*[.…]+)?(?=\s*[\dA-Z{])|(?=[\s\u200B]+[A-Z]\d))/iy;
/** A point with the next one joined to it, as in `h8i9` or `K10-L9`. */
const JOINED_POINT = /\p{L}\d+(?=[;/|–-]{0,3}\p{L}\d)/uy;
const TWO_PART_MOVE = /[LR]\d+[UD]\d+\b/iy;
const OFFSETS_MOVE = new RegExp(`(?:power:)?${OFFSETS.source}`, 'iy');
const MARK = /[*!?]+|\$\d+/y;
const COMMENT = /\{(?:[^{}]*\})?/y;
const SYMBOL = /[-=_#~]+|[^\p{L}\p{N}]/uy;
/** A word stops after a colon, unless that joins the parts of an action, a result or a time. */
const WORD = new RegExp(
  `(?:(?:${ACTION_WORD.source}|winner):(?=\\w)|(?:\\d{1,2}:(?=\\d)){1,2})?[^\\s,(){}[*!?$\`<:]+:?`,
  'iy',
);

const MOVE = new RegExp(
  `^(?:\\p{L}\\p{Nd}+:?|0|[LR]\\d+[UD]\\d+|resign|forfeit|timeout|(?:${ACTION_WORD.source}):.+)$`,
  'iu',
);
const HOLDS_POINT = /(?:^|[^\p{L}\p{N}])\p{L}\p{Nd}/u;

export class Tokenizer {
  readonly scanner: Scanner;
  readonly #mayBeColumns: boolean;
  readonly #mayBeRelative: boolean;
  readonly #isOffsets: boolean;

  /** With no `style`, a move may be in any that the rules allow. */
  constructor(scanner: Scanner, style: MoveStyle | undefined, hasGravity: boolean) {
    this.scanner = scanner;
    this.#mayBeColumns = style === 'columns' || (style === undefined && hasGravity);
    this.#mayBeRelative = (style ?? 'relative') === 'relative';
    this.#isOffsets = style === 'offsets';
  }

  next(): Token {
    const { scanner } = this;
    const lineEnds = skipSeparators(scanner);
    const { index } = scanner;
    const kind = this.#skipFixedShape();
    if (kind !== undefined) return { kind, text: scanner.text.slice(index, scanner.index), index, lineEnds };
    scanner.skip(WORD);
    const text = visible(scanner.text.slice(index, scanner.index)).replace(/[.…]{1,3}$/, '');
    return { kind: this.#kindOfWord(text), text, index, lineEnds };
  }

  /** The next token that is not passed. The scanner stays where it is. */
  peekPast(isPassed: (token: Token) => boolean): Token {
    const { index } = this.scanner;
    let token = this.next();
    while (isPassed(token)) token = this.next();
    this.scanner.index = index;
    return token;
  }

  /** What follows on this line, apart from numbers and punctuation. */
  followerOnLine(): Token['kind'] {
    const { kind, lineEnds } = this.peekPast((token) => FILLERS.includes(token.kind) && token.lineEnds === 0);
    return lineEnds > 0 ? 'end' : kind;
  }

  #skipFixedShape(): Token['kind'] | undefined {
    const { scanner } = this;
    if (scanner.next >= 'A' && scanner.skip(TIDY_POINT)) return 'move';
    if (this.#isOffsets && scanner.skip(OFFSETS_MOVE)) return 'move';
    if (this.#skipNumber()) return 'number';
    if (scanner.isAtEnd || scanner.sees(WRAPPER) || scanner.sees(TAG_START) || scanner.sees(TREE_START))
      return 'end';
    if (scanner.skip(MARK)) return 'mark';
    if (scanner.skip(COMMENT)) return 'comment';
    if (scanner.skip(SYMBOL)) return 'symbol';
    const isOneMove = this.#mayBeRelative && scanner.sees(TWO_PART_MOVE);
    return !isOneMove && scanner.skip(JOINED_POINT) ? 'move' : undefined;
  }

  #skipNumber(): boolean {
    const { scanner } = this;
    if (this.#mayBeColumns) return scanner.skip(NUMBER_AMONG_COLUMNS);
    // Among offsets, a number with no dot is half of a move.
    return scanner.skip(DOTTED_NUMBER) || (!this.#isOffsets && scanner.skip(BARE_NUMBER));
  }

  #kindOfWord(text: string): Token['kind'] {
    if (readResult(text) !== undefined) return 'result';
    if (MOVE.test(text)) return 'move';
    if (/^\d+$/.test(text))
      return this.#mayBeColumns && (text.length <= 2 || !text.includes('0')) ? 'move' : 'figure';
    return HOLDS_POINT.test(text) ? 'doubtful' : 'word';
  }
}

/** Returns how many line ends it passed. Most tokens have one space before them, and a pattern is slow for that. */
function skipSeparators(scanner: Scanner): number {
  for (let lineEnds = 0; ;) {
    const { next } = scanner;
    if (next === '\n') lineEnds++;
    if (next === '\n' || next === ' ') scanner.index++;
    else if (next >= '0' && next <= 'z') return lineEnds;
    else if (!scanner.skip(next === '%' ? IGNORED_LINE : SEPARATORS)) return lineEnds;
  }
}
