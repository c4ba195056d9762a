import type { GameRecord } from '../record/record.js';
import { variants } from '../rules/variants.js';
import { isPenteError, type PenteError } from '../support/errors.js';
import { quote } from '../support/input.js';
import { readMoves } from './moves/read-moves.js';
import { readPgn, skipTags } from './pgn/read-pgn.js';
import type { Reading } from './reading.js';
import { readSgf, skipSgf } from './sgf/read-sgf.js';
import { addImpliedActions } from './site/implied-actions.js';
import { NOT_A_TAG } from './tags/tags.js';
import {
  BROKEN_TAG,
  BROKEN_TREE,
  NEXT_TAGGED_GAME,
  POSSIBLE_MOVE,
  QUOTE_MARGIN,
  seekSign,
  TAG_START,
  TREE_START,
} from './text/landmarks.js';
import { Scanner, SPACE } from './text/scanner.js';

// Every tag, move and game of an input is either read or reported. This is the only place that passes over text.

const DEEPEST_QUOTING = 8;
const FIRST_NUMBER = /[ \t,]*1(?:[.)…]|[ \t]+[A-Z0])/iy;
/** A comment and then a move, or a point that ends its line: there, even straight after a result. */
const OPENS_LIST = /\{[^{}]*\}\s*(?:\{|\d|[A-Z]\d)|[A-Z]\d+[*!?]*[ \t,]*(?![^\n])/iy;
const NEXT_LIST = /^[ \t]*1[.)]/gm;
const OUTSIDE = 'these moves are outside a game: after its result, or above its tags';

type Kind = 'pgn' | 'sgf' | 'list' | 'quoted' | 'stray';

/** Finds the games of one input, of whatever formats, and reads each. */
export class GamesInText {
  readonly #reading: Reading;
  readonly #onError: ((error: PenteError) => void) | undefined;
  #hasFoundAny = false;
  #hasFoundTags = false;
  /** Whether the last game stopped with no result, so that what follows could be more of it. */
  #isOpenEnded = false;
  /** The text or quotation that the last game was in, if it had nothing but tags. */
  #sourceOfBareTags: Scanner | undefined;

  constructor(reading: Reading, onError: ((error: PenteError) => void) | undefined) {
    this.#reading = reading;
    this.#onError = onError;
  }

  *read(text: string): Generator<GameRecord> {
    const scanner = new Scanner(text);
    yield* this.#readAll(scanner, 0);
    if (this.#hasFoundAny) return;
    const start = Math.max(text.search(/[^\s,]/), 0);
    const cause = /[^\s,]/.test(text)
      ? `${quote(/[^\s,]{1,60}/.exec(text)?.[0])} is not a move, a tag or a tree`
      : 'the input is empty';
    this.#attempt(() => scanner.fail(`there is no game here: ${cause}`, start));
  }

  *#readAll(scanner: Scanner, depth: number): Generator<GameRecord> {
    const lastTagged = lastTagOrTree(scanner.text);
    for (;;) {
      const from = scanner.index;
      const kind = this.#findNext(scanner);
      const start = scanner.index;
      const passed = scanner.text.slice(from, start);
      if (kind === undefined) return this.#attempt(() => this.#checkTail(scanner, passed, from));
      if (kind === 'quoted' && depth < DEEPEST_QUOTING) {
        yield* this.#readAll(unquoted(scanner), depth + 1);
        continue;
      }

      this.#hasFoundAny = true;
      const record = this.#attempt(() =>
        kind === 'list' ? this.#readList(scanner, passed, lastTagged) : this.#readTagged(scanner, kind),
      );
      if (record) yield record;
      else this.#skipBroken(scanner, kind, start, lastTagged);
    }
  }

  #findNext(scanner: Scanner): Kind | undefined {
    const { rules, style } = this.#reading;
    const from = scanner.index;
    scanner.skip(SPACE);
    if (scanner.sees(OPENS_LIST)) return 'list';
    scanner.index = from;
    seekSign(scanner, style === 'columns' || (style === undefined && rules?.gravity === true));

    if (scanner.isAtEnd) return undefined;
    if (scanner.sees(QUOTE_MARGIN)) return 'quoted';
    if (scanner.sees(TAG_START)) return 'pgn';
    if (scanner.sees(TREE_START)) return 'sgf';
    if (scanner.sees(BROKEN_TAG) || scanner.sees(BROKEN_TREE)) return 'stray';
    scanner.skip(/:?[ \t]*/y);
    return 'list';
  }

  #readTagged(scanner: Scanner, kind: Kind): GameRecord {
    if (kind === 'quoted') scanner.fail('this is quoted too many times over');
    if (kind === 'stray') {
      scanner.fail(
        scanner.sees(BROKEN_TAG)
          ? NOT_A_TAG
          : 'this text is outside every game tree: look for a stray or missing bracket',
      );
    }
    this.#hasFoundTags = true;
    this.#isOpenEnded = false;
    if (kind === 'sgf') return readSgf(scanner, this.#reading);
    const isSplit = (this.#sourceOfBareTags ?? scanner) !== scanner;
    this.#sourceOfBareTags = undefined;
    if (isSplit) scanner.fail('these tags may belong with those above: quote the whole game, or none of it');
    const { record, end } = readPgn(scanner, this.#reading);
    this.#isOpenEnded = end !== 'result';
    if (this.#isOpenEnded && record.root.children.length === 0) this.#sourceOfBareTags = scanner;
    return record;
  }

  #readList(scanner: Scanner, passed: string, lastTagged: number): GameRecord {
    const start = scanner.index;
    if (this.#hasFoundTags) scanner.fail(OUTSIDE);
    if (!scanner.sees(FIRST_NUMBER)) {
      if (this.#isOpenEnded)
        scanner.fail('these moves may belong to the list above: number them, or join them to it');
      checkHoldsNoMove(scanner, passed, start - passed.length);
    }
    const record: GameRecord = {
      tags: {},
      rules: this.#reading.rules ?? variants.standard,
      result: 'unknown',
      root: { children: [] },
    };
    const end = readMoves(scanner, this.#reading, record, { source: 'list', isEscaped: false });
    if (lastTagged >= scanner.index) scanner.fail(OUTSIDE, start);
    if (record.root.children.length === 0) scanner.fail('there is no game here: no tags and no moves', start);
    addImpliedActions(record);
    this.#isOpenEnded = end === 'text';
    return record;
  }

  #checkTail(scanner: Scanner, tail: string, from: number): undefined {
    if (this.#isOpenEnded) checkHoldsNoMove(scanner, tail, from);
    return undefined;
  }

  #skipBroken(scanner: Scanner, kind: Kind, start: number, lastTagged: number): void {
    const failedAt = Math.max(scanner.index, start + 1);
    scanner.index = start;
    this.#isOpenEnded = false;
    if (kind === 'sgf') return skipSgf(scanner);
    if (kind === 'pgn' || scanner.sees(BROKEN_TAG)) skipTags(scanner);
    else scanner.index = failedAt;
    scanner.seek(this.#hasFoundTags || lastTagged >= start ? NEXT_TAGGED_GAME : NEXT_LIST);
  }

  /** With `onError`, a broken game costs only itself. */
  #attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (this.#onError === undefined || !isPenteError(error) || error.code === 'too-large') throw error;
      this.#onError(error);
      return undefined;
    }
  }
}

function checkHoldsNoMove(scanner: Scanner, text: string, from: number): void {
  const at = text.search(POSSIBLE_MOVE);
  if (at >= 0)
    scanner.fail(
      `${quote(text.slice(at, at + 60).trim())} may hold a move, but is not part of a list`,
      from + at,
    );
}

/** Where the last line that opens with a tag or a tree starts, or -1. */
function lastTagOrTree(text: string): number {
  let last = -1;
  for (const { index } of text.matchAll(NEXT_TAGGED_GAME)) last = index;
  return last;
}

/** Moves past the lines that are quoted as this one is, and returns them without their margin. */
function unquoted(scanner: Scanner): Scanner {
  const { line, column } = scanner.placeOf(scanner.index);
  const start = scanner.index;
  const [margin] = scanner.read(QUOTE_MARGIN) as RegExpExecArray;
  const marks = `(?:[ \\t]*>){${margin.split('>').length - 1}} ?`;
  scanner.seek(new RegExp(`\\n(?!${marks}|[ \\t]*$)`, 'gm'));
  const text = scanner.text.slice(start, scanner.index).replace(new RegExp(`^${marks}`, 'gm'), '');
  return new Scanner(text, { lines: line - 1, columns: column - 1 + margin.length });
}
