import { type Grid, gridOf, nameOf } from '../../board/grid.js';
import { isTaken } from '../../board/layers.js';
import { COLUMNS, locate } from '../../board/point.js';
import { positionOf, startOf } from '../../game/access.js';
import type { Action } from '../../game/actions.js';
import { GLYPHS, withGlyphAdded } from '../../record/glyphs.js';
import type { GameRecord, Result } from '../../record/record.js';
import { afterIfLegal } from '../../record/replay.js';
import { mainLine } from '../../record/tree.js';
import type { Color } from '../../rules/options.js';
import { quote } from '../../support/input.js';
import type { Point } from '../../support/point-name.js';
import type { Reading } from '../reading.js';
import { canEndAs } from '../tags/header.js';
import { readResult } from '../tags/results.js';
import { NOT_A_TAG } from '../tags/tags.js';
import { unescapeText } from '../text/escapes.js';
import { TAG_START } from '../text/landmarks.js';
import type { Scanner } from '../text/scanner.js';
import { readActionText } from './action-text.js';
import { addMarksComment, readComment } from './comments.js';
import { LineBuilder } from './line-builder.js';
import { Numbering } from './numbering.js';
import { dropStones, expectedMove, isOurSpelling, type MoveStyle, readPoint, styleShownBy } from './style.js';
import { type Token, Tokenizer } from './tokens.js';

/** Where the moves stand. A named game of pente.org has our lettering, and PlayOK has words of its own. */
interface Context {
  readonly source: 'list' | 'pgn' | 'site' | 'play-ok';
  readonly isEscaped: boolean;
  readonly endsWithLine?: boolean;
}

/** What stopped the moves: their result, the start of the next list, or other text, such as a tag or the end. */
export type MovesEnd = 'result' | 'next-list' | 'text';

export const GAMES_OR_LINES =
  'these lines may be one game or several: pass oneGamePerLine as false or true, or else put each game on one line that starts with "1."';

const SPACE_BEFORE_COMMENT = /\s*(?=\{)/y;
/** Columns A to H are the same in both letterings. */
const LAST_SHARED_COLUMN = 'H';
/** A list is checked for starting over only up to this length, which keeps the check's cost bounded. */
const LONGEST_CHECKED_LIST = 600;

/** Reads one game's moves into its record. If a move shows them to be in another style, it starts again. */
export function readMoves(
  scanner: Scanner,
  reading: Reading,
  record: GameRecord,
  context: Context,
): MovesEnd {
  const start = scanner.index;
  const actions = reading.actions;
  const { comment } = record.root;
  let style = reading.style ?? (context.source === 'play-ok' ? 'renju' : undefined);
  let end = new MoveReader(scanner, reading, record, context, style).readAll();
  while (typeof end === 'object') {
    style = end.style;
    scanner.index = start;
    reading.actions = actions;
    record.root = comment === undefined ? { children: [] } : { comment, children: [] };
    end = new MoveReader(scanner, reading, record, context, style).readAll();
  }
  if (style === 'columns') dropStones(record);
  reading.shownStyle = style;
  return end;
}

type Stop = MovesEnd | { readonly style: MoveStyle };

class MoveReader {
  readonly #scanner: Scanner;
  readonly #tokens: Tokenizer;
  readonly #reading: Reading;
  readonly #record: GameRecord;
  readonly #context: Context;
  /** `undefined` is our own, until a move shows otherwise. */
  readonly #style: MoveStyle | undefined;
  /** The style of the moves, until one shows another. */
  readonly #usualStyle: MoveStyle;
  readonly #grid: Grid;
  readonly #line: LineBuilder;
  readonly #numbering: Numbering;
  /** The last columns read, until a number or a line end parts them from the next. */
  #columnsBefore = '';
  /** Whether the points could be lettered as Gomoku players letter them, for all that has been read. */
  #mayHaveColumnI: boolean;
  /** The first point that is not the same in the two letterings. */
  #unsurePoint: Token | undefined;
  /** Glyphs that stand before the first move of their line. */
  readonly #earlyMarks: Token[] = [];

  constructor(
    scanner: Scanner,
    reading: Reading,
    record: GameRecord,
    context: Context,
    style: MoveStyle | undefined,
  ) {
    this.#scanner = scanner;
    this.#tokens = new Tokenizer(scanner, style, record.rules.gravity);
    this.#reading = reading;
    this.#record = record;
    this.#context = context;
    this.#style = style;
    this.#grid = gridOf(record.rules);
    this.#line = new LineBuilder(scanner, record.root);
    this.#numbering = new Numbering(record);
    const lettering = context.source === 'list' ? reading.listLettering : undefined;
    this.#usualStyle = style ?? (lettering === 'renju' ? 'renju' : 'points');
    this.#mayHaveColumnI =
      (style ?? lettering) === undefined &&
      context.source !== 'site' &&
      record.rules.captureLengths.length === 0;
    if (style === 'columns' && !record.rules.gravity)
      scanner.fail('a list of columns needs rules with gravity');
  }

  readAll(): Stop {
    const start = this.#scanner.index;
    let stop: Stop | undefined;
    while (stop === undefined) stop = this.#read(this.#tokens.next());
    if (typeof stop !== 'string') return stop;
    this.#line.checkClosed();
    this.#checkLettering(start);
    return stop;
  }

  #checkLettering(start: number): void {
    const scanner = this.#scanner;
    const point = this.#unsurePoint;
    if (!this.#mayHaveColumnI || !point || isOurSpelling(scanner.text.slice(start, scanner.index))) return;
    scanner.fail(
      `${quote(point.text)} can mean two points: pass the style "renju" if the columns include i, as in Gomoku, or "points" if they skip it, as in Pente. Without that option, write the moves like "H8, J9, K10", with no column I`,
      point.index,
    );
  }

  #noteLettering(point: Point, token: Token): void {
    if (point[0] <= LAST_SHARED_COLUMN) return;
    // With a column i, the board would end one letter sooner.
    if (point[0] === COLUMNS[this.#grid.width - 1]) this.#mayHaveColumnI = false;
    this.#unsurePoint ??= token;
  }

  #read(token: Token): Stop | undefined {
    if (this.#context.endsWithLine && token.lineEnds > 0 && this.#line.lastNode)
      return this.#stopBefore(token, 'next-list');
    switch (token.kind) {
      case 'move':
        return this.#readActions(token);
      case 'number':
        return this.#checkNumber(token);
      case 'result':
        return this.#readResult(readResult(token.text) as Result, token);
      case 'mark':
        return this.#readMark(token);
      case 'comment':
        this.#scanner.index = token.index;
        return this.#readComment();
      case 'end':
        if (this.#line.moves > 0 && token.lineEnds === 0 && this.#scanner.sees(TAG_START))
          this.#scanner.fail('a tag cannot stand among the moves');
        return 'text';
      case 'doubtful':
      case 'figure':
      case 'word':
      case 'symbol':
        return this.#readOther(token);
    }
  }

  #readActions(token: Token): Stop | undefined {
    const cell = this.#usualStyle === 'points' ? locate(this.#grid, token.text) : -1;
    if (cell >= 0) return this.#add({ type: 'place', point: nameOf(this.#grid, cell) }, token);

    const shown = this.#style === undefined ? styleShownBy(token.text, this.#record.rules) : undefined;
    if (shown !== undefined) return { style: shown };
    const style = this.#usualStyle;
    const words = style === 'columns' ? this.#splitColumns(token) : [token.text];
    for (const word of words) {
      const action = readActionText(word, (point) => readPoint(point, style, this.#grid));
      this.#add(action ?? this.#refuse(token), token);
    }
    return undefined;
  }

  /** On a narrow board each digit is a move. A line that mixes runs with lone digits may end in a score. */
  #splitColumns({ text, index, lineEnds }: Token): Iterable<string> {
    if (this.#grid.width > 9 || !/^\d+$/.test(text)) return [text];
    if (lineEnds === 0 && this.#columnsBefore !== '' && this.#columnsBefore.length + text.length > 2)
      this.#scanner.fail('write the columns of one line either all together or all apart', index);
    this.#columnsBefore = text;
    return text;
  }

  #checkNumber(token: Token): Stop | undefined {
    const { text, index, lineEnds } = token;
    const { moves, isInVariation } = this.#line;
    this.#columnsBefore = '';
    const number = parseInt(text, 10);
    const continues = continuesRound(token);
    if (number === 1 && !continues && !isInVariation && moves > 0 && (moves > 1 || lineEnds > 0))
      return this.#stopBefore(token, 'next-list');
    if (this.#numbering.accepts(number, continues, moves)) return undefined;
    return this.#scanner.fail(
      `the number ${quote(text.trim())} does not fit after ${moves} moves: one is missing, repeated or out of order`,
      index,
    );
  }

  #readMark(token: Token): Stop | undefined {
    const { text, index } = token;
    const standsAlone = !/[\w*!?]/.test(this.#scanner.text.charAt(index - 1));
    if ((text === '?' || text === '*') && standsAlone && !this.#doesGameGoOn())
      return this.#readResult('unknown', token);
    this.#addGlyph(token);
    return undefined;
  }

  #addGlyph(token: Token): void {
    const { text } = token;
    const node = this.#line.lastNode;
    if (node === undefined) {
      this.#earlyMarks.push(token);
      return;
    }
    const verdict = GLYPHS.findIndex((known) => known === text.replaceAll('*', '').slice(0, 2));
    if (text.startsWith('$')) node.properties = withGlyphAdded(node.properties, text.slice(1));
    else if (verdict >= 0) node.properties = withGlyphAdded(node.properties, String(verdict + 1));
  }

  /** A lone `?` or `*` is a mark if it does, and otherwise the result. */
  #doesGameGoOn(): boolean {
    const next = this.#tokens.peekPast(({ kind }) => kind === 'comment');
    if (next.kind === 'number') return parseInt(next.text, 10) > 1 || continuesRound(next);
    if (next.kind === 'symbol') return next.text === '(' || next.text === ')';
    if (next.kind === 'end' || next.lineEnds > 1) return false;
    return next.lineEnds === 0 ? next.kind !== 'word' : next.kind === 'move' || next.kind === 'result';
  }

  #readOther(token: Token): Stop | undefined {
    const { kind, text, index, lineEnds } = token;
    const line = this.#line;
    if (text === '(') return line.openVariation(index);
    if (text === ')') return line.closeVariation(index);
    if (text === '[') this.#scanner.fail(NOT_A_TAG, index);
    if (text === '}') this.#scanner.fail('this "}" closes no comment', index);
    if (this.#context.source === 'play-ok' && /^(?:--|white|black)$/i.test(text))
      return this.#readSlot(token);
    // Words or a rule under a blank line are a title or a signature, which is then searched for moves.
    const isProse = kind !== 'doubtful' && /^(?:\p{L}{2}|[-=_#~]{2})/u.test(text);
    return isProse && lineEnds > 1 && line.moves > 0 && !line.isInVariation
      ? this.#stopBefore(token, 'text')
      : this.#refuse(token);
  }

  #refuse({ text, index }: Token): never {
    return this.#scanner.fail(`${quote(text)} is not ${expectedMove(this.#usualStyle, this.#grid)}`, index);
  }

  #stopBefore({ index }: Token, end: MovesEnd): MovesEnd {
    this.#scanner.index = index;
    return end;
  }

  /** PlayOK numbers each seat's turns, so a choice or an empty turn counts as a move. */
  #readSlot(token: Token): undefined {
    if (token.text !== '--') this.#add({ type: 'choose', choice: token.text.toLowerCase() as Color }, token);
    this.#line.countMove();
    this.#numbering.noteMove();
    return undefined;
  }

  #readResult(result: Result, { text, index }: Token): Stop {
    const scanner = this.#scanner;
    const record = this.#record;
    if (this.#line.isInVariation) scanner.fail('a result cannot stand inside a variation', index);
    if (!canEndAs(record.rules, result)) scanner.fail(`${result} does not play in this game`, index);
    if (record.result === 'unknown') record.result = result;
    else if (result !== 'unknown' && result !== record.result) {
      scanner.fail(`${text} contradicts the Result tag`, index);
    }
    while (scanner.skip(SPACE_BEFORE_COMMENT)) this.#readComment();
    return 'result';
  }

  #add(action: Action, token: Token): undefined {
    if (action.type === 'place' && token.lineEnds > 0 && this.#startsOver(action.point))
      this.#scanner.fail(GAMES_OR_LINES, token.index);
    this.#reading.countAction();
    this.#line.add(action);
    if (this.#earlyMarks.length > 0) for (const mark of this.#earlyMarks.splice(0)) this.#addGlyph(mark);
    if (action.type !== 'place') return undefined;
    if (this.#mayHaveColumnI) this.#noteLettering(action.point, token);
    this.#line.countMove();
    this.#numbering.noteMove();
    return undefined;
  }

  /** A line that plays the first stone again, while that still stands, may be a new game or a slip. */
  #startsOver(point: Point): boolean {
    const { moves, isInVariation } = this.#line;
    const first = this.#record.root.children[0]?.action;
    if (
      this.#context.source !== 'list' ||
      this.#reading.oneGamePerLine !== undefined ||
      this.#style === 'columns' ||
      first?.type !== 'place' ||
      first.point !== point
    )
      return false;
    if (isInVariation || moves < 2 || moves > LONGEST_CHECKED_LIST) return false;
    const position = mainLine(this.#record.root).reduce(afterIfLegal, positionOf(startOf(this.#record)));
    const cell = locate(this.#grid, point);
    return cell >= 0 && isTaken(position, cell);
  }

  #readComment(): undefined {
    const text = readComment(this.#scanner);
    const node = this.#line.lastNode;
    if (!node || !addMarksComment(node, text))
      this.#line.addComment(this.#context.isEscaped ? unescapeText(text) : text);
  }
}

/** As `3...` does. */
function continuesRound({ text }: Token): boolean {
  return /…|\.\s*\./.test(text);
}
