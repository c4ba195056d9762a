import { isPenteError, PenteError } from '../../support/errors.js';
import { INVISIBLE } from './tidy.js';

export const SPACE = new RegExp(`[\\s${INVISIBLE}]*`, 'y');
const BLANK = new RegExp(`[\\s${INVISIBLE}]`);
export const REST_OF_LINE = /[^\n]*/y;

/** A place in a text that is being read, and errors that say where that is. */
export class Scanner {
  index = 0;
  // The last line that an error was placed on. Counting on from it keeps a file of many errors linear.
  #line = 0;
  #lineStart = 0;
  #lineEnd = -1;

  /** `outer` is where the text stands in the file, if it is an excerpt with its margin taken off. */
  constructor(
    readonly text: string,
    readonly outer = { lines: 0, columns: 0 },
  ) {}

  get isAtEnd(): boolean {
    return this.index >= this.text.length;
  }

  get next(): string {
    return this.text.charAt(this.index);
  }

  /** Moves past a match of a sticky pattern, if there is one here. */
  read(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.index;
    const match = pattern.exec(this.text);
    if (match !== null) this.index = pattern.lastIndex;
    return match;
  }

  /** As `read`, without building the match. */
  skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.index;
    const matches = pattern.test(this.text);
    if (matches) this.index = pattern.lastIndex;
    return matches;
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.index;
    return pattern.test(this.text);
  }

  /** Where the next match of a global pattern is, or the end. */
  find(pattern: RegExp): number {
    pattern.lastIndex = this.index;
    const index = pattern.exec(this.text)?.index ?? this.text.length;
    // `matchAll` starts from here, and the pattern is shared by every call.
    pattern.lastIndex = 0;
    return index;
  }

  seek(pattern: RegExp): void {
    this.index = this.find(pattern);
  }

  /** How many line ends are in the white space just before this place. The start of the text counts as one. */
  lineEndsBefore(): number {
    let count = 0;
    for (let at = this.index - 1; at >= 0; at--) {
      if (this.text[at] === '\n') count++;
      else if (!BLANK.test(this.text[at])) return count;
    }
    return count + 1;
  }

  placeOf(index: number): { line: number; column: number } {
    while (index < this.#lineStart) this.#startLine(this.#line - 1, this.#startOfLineBefore());
    while (index > this.#lineEnd) this.#startLine(this.#line + 1, this.#lineEnd + 1);
    return { line: this.outer.lines + this.#line, column: this.outer.columns + index - this.#lineStart + 1 };
  }

  fail(cause: string, index: number = this.index): never {
    const place = this.placeOf(index);
    throw new PenteError('invalid-record', `line ${place.line}, column ${place.column}: ${cause}`, place);
  }

  /** Runs `work`, and blames the text at `index` for any error from it. */
  blame<Result>(index: number, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!isPenteError(error)) throw error;
      return this.fail(error.message, index);
    }
  }

  #startOfLineBefore(): number {
    return this.#lineStart < 2 ? 0 : this.text.lastIndexOf('\n', this.#lineStart - 2) + 1;
  }

  #startLine(line: number, start: number): void {
    const end = this.text.indexOf('\n', start);
    this.#line = line;
    this.#lineStart = start;
    this.#lineEnd = end < 0 ? Infinity : end;
  }
}
