import type { GameRecord } from '../record/record.js';
import { isPenteError, type PenteError } from '../support/errors.js';
import { quote } from '../support/input.js';
import { endOfGameLines } from './moves/layout.js';
import { seekList } from './moves/list-start.js';
import { readMoves } from './moves/read-moves.js';
import type { MoveStyle } from './moves/style.js';
import { type Token, Tokenizer } from './moves/tokens.js';
import { readPgn, skipTags } from './pgn/read-pgn.js';
import { readPsq } from './psq/read-psq.js';
import { listRecord, type Reading } from './reading.js';
import { readSgf, skipSgf } from './sgf/read-sgf.js';
import { addImpliedActions } from './site/implied-actions.js';
import { NOT_A_TAG } from './tags/tags.js';
import {
  BROKEN_TAG,
  IGNORED_LINE,
  NEXT_LANDMARK,
  NEXT_TAGGED_GAME,
  PSQ_START,
  QUOTE_MARGIN,
  TAG_START,
  TREE_START,
  WRAPPER,
} from './text/landmarks.js';
import { Scanner } from './text/scanner.js';

// Every tag, move and game of an input is either read or reported. This is the only place that passes over text.

const DEEPEST_QUOTING = 8;
const NEXT_LIST = /^[ \t]*1[.)]/gm;
const NEXT_LINE = /\n/g;
const OUTSIDE = 'these moves are outside a game: after its result, or above its tags';

type Kind = 'pgn' | 'sgf' | 'psq' | 'list' | 'quoted' | 'stray';

export interface FoundGame {
  readonly record: GameRecord;
  /** The line that it starts on, from 1. */
  readonly line: number;
  /** How its points are written, if the caller said so or its moves showed it. */
  readonly style: MoveStyle | undefined;
}

/** Finds the games of one input, of whatever formats, and reads each. */
export class GamesInText {
  readonly #reading: Reading;
  readonly #onError: ((error: PenteError) => void) | undefined;
  readonly #lastTagged = new WeakMap<Scanner, number>();
  /** Up to where each line of a text is known to be a game. */
  readonly #gameLinesEnd = new WeakMap<Scanner, number>();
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

  *read(text: string): Generator<FoundGame> {
    const scanner = new Scanner(text);
    yield* this.#readAll(scanner, 0);
    if (this.#hasFoundAny) return;
    const start = Math.max(text.search(/[^\s,]/), 0);
    const cause = /[^\s,]/.test(text)
      ? `${quote(/[^\s,]{1,60}/.exec(text)?.[0])} is not a move, a tag or a tree`
      : 'the input is empty';
    const advice = text.includes('\0')
      ? '. If this is UTF-16, say so with the encoding option, or save it as UTF-8'
      : '';
    this.#attempt(() => scanner.fail(`there is no game here: ${cause}${advice}`, start));
  }

  *#readAll(scanner: Scanner, depth: number): Generator<FoundGame> {
    const { rules, style } = this.#reading;
    const tokens = new Tokenizer(scanner, style, rules?.gravity ?? false);
    let landmark = -1;
    let doubt: Token | undefined;
    for (;;) {
      if (landmark < scanner.index) landmark = scanner.find(NEXT_LANDMARK);
      const passage = seekList(tokens, landmark);
      doubt ??= passage.doubt;
      if (!passage.isAtList && (scanner.skip(WRAPPER) || scanner.skip(IGNORED_LINE))) continue;

      const kind = passage.isAtList ? 'list' : kindOfLandmark(scanner);
      const start = scanner.index;
      if (this.#isStray(kind)) {
        this.#attempt(() => checkNoDoubt(scanner, doubt));
        doubt = undefined;
      }
      if (kind === undefined) return;
      if (kind === 'quoted' && depth < DEEPEST_QUOTING) {
        yield* this.#readAll(unquoted(scanner), depth + 1);
      } else {
        this.#hasFoundAny = true;
        this.#reading.shownStyle = undefined;
        const record = this.#attempt(() =>
          kind === 'list' ? this.#readList(tokens, doubt) : this.#readTagged(scanner, kind),
        );
        if (record)
          yield { record, line: scanner.placeOf(start).line, style: style ?? this.#reading.shownStyle };
        else this.#skipBroken(scanner, kind, start);
      }
      doubt = undefined;
    }
  }

  /** Whether something like a move, just before this, is an error of its own and no part of a title. */
  #isStray(next: Kind | undefined): boolean {
    if (this.#reading.oneGamePerLine && (next === 'list' || next === undefined)) return true;
    return this.#isOpenEnded && (next === 'psq' || next === undefined);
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
    this.#isOpenEnded = kind === 'psq';
    if (kind === 'psq') return readPsq(scanner, this.#reading);
    if (kind === 'sgf') return readSgf(scanner, this.#reading);
    const isSplit = (this.#sourceOfBareTags ?? scanner) !== scanner;
    this.#sourceOfBareTags = undefined;
    if (isSplit) scanner.fail('these tags may belong with those above: quote the whole game, or none of it');
    const { record, end } = readPgn(scanner, this.#reading);
    this.#isOpenEnded = end !== 'result';
    if (this.#isOpenEnded && record.root.children.length === 0) this.#sourceOfBareTags = scanner;
    return record;
  }

  #readList(tokens: Tokenizer, doubt: Token | undefined): GameRecord {
    const { scanner } = tokens;
    const start = scanner.index;
    if (this.#hasFoundTags) scanner.fail(OUTSIDE);
    if (tokens.peekPast(({ kind }) => kind === 'comment').kind !== 'number') {
      if (this.#isOpenEnded)
        scanner.fail('these moves may belong to the list above: number them, or join them to it');
      checkNoDoubt(scanner, doubt);
    }
    const record = listRecord(this.#reading);
    const endsWithLine = this.#reading.oneGamePerLine ?? this.#isAmongGameLines(tokens);
    const end = readMoves(scanner, this.#reading, record, { source: 'list', isEscaped: false, endsWithLine });
    if (this.#lastTagOrTree(scanner) >= scanner.index) scanner.fail(OUTSIDE, start);
    if (record.root.children.length === 0) scanner.fail('there is no game here: no tags and no moves', start);
    addImpliedActions(record);
    this.#isOpenEnded = end === 'text';
    return record;
  }

  #isAmongGameLines(tokens: Tokenizer): boolean {
    const { scanner } = tokens;
    if (scanner.index < (this.#gameLinesEnd.get(scanner) ?? 0)) return true;
    const end = endOfGameLines(tokens, this.#reading);
    this.#gameLinesEnd.set(scanner, end);
    return end > scanner.index;
  }

  /** Where the last line that opens with a tag or a tree starts, or -1. */
  #lastTagOrTree(scanner: Scanner): number {
    let last = this.#lastTagged.get(scanner);
    if (last !== undefined) return last;
    last = -1;
    for (const { index } of scanner.text.matchAll(NEXT_TAGGED_GAME)) last = index;
    this.#lastTagged.set(scanner, last);
    return last;
  }

  #skipBroken(scanner: Scanner, kind: Kind, start: number): void {
    const failedAt = Math.max(scanner.index, start + 1);
    scanner.index = start;
    this.#isOpenEnded = false;
    if (kind === 'sgf') return skipSgf(scanner);
    if (kind === 'pgn' || scanner.sees(BROKEN_TAG)) skipTags(scanner);
    else scanner.index = failedAt;
    if (this.#hasFoundTags || this.#lastTagOrTree(scanner) >= start) scanner.seek(NEXT_TAGGED_GAME);
    else if (this.#reading.oneGamePerLine || start < (this.#gameLinesEnd.get(scanner) ?? 0))
      scanner.seek(NEXT_LINE);
    else scanner.seek(NEXT_LIST);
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

function kindOfLandmark(scanner: Scanner): Kind | undefined {
  if (scanner.isAtEnd) return undefined;
  if (scanner.sees(QUOTE_MARGIN)) return 'quoted';
  if (scanner.sees(TAG_START)) return 'pgn';
  if (scanner.sees(PSQ_START)) return 'psq';
  return scanner.sees(TREE_START) ? 'sgf' : 'stray';
}

/** Beside moves that have no numbers to check, even one point is too much to pass over. */
function checkNoDoubt(scanner: Scanner, doubt: Token | undefined): void {
  if (doubt) scanner.fail(`${quote(doubt.text)} may be a move, but is not part of a list`, doubt.index);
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
