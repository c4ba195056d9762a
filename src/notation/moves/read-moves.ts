import { type Grid, gridOf } from '../../board/grid.js';
import { isTaken } from '../../board/layers.js';
import { locate } from '../../board/point.js';
import { positionOf, startOf } from '../../game/access.js';
import type { Action } from '../../game/actions.js';
import { GLYPHS, withGlyph } from '../../record/glyphs.js';
import type { GameRecord, Result } from '../../record/record.js';
import { mainLine } from '../../record/tree.js';
import type { Color, Rules } from '../../rules/options.js';
import { quote } from '../../support/input.js';
import type { Point } from '../../support/point-name.js';
import type { Reading } from '../reading.js';
import { afterIfLegal } from '../site/implied-actions.js';
import { canEndAs } from '../tags/header.js';
import { readResult } from '../tags/results.js';
import { NOT_A_TAG } from '../tags/tags.js';
import { unescapeText } from '../text/escapes.js';
import { TAG_START, TREE_START, WRAPPER } from '../text/landmarks.js';
import type { Scanner } from '../text/scanner.js';
import { INVISIBLE, visible } from '../text/tidy.js';
import { readActionText } from './action-text.js';
import { addMarksComment, readComment } from './comments.js';
import { LineBuilder } from './line-builder.js';
import { Numbering } from './numbering.js';
import { isOnlyRelative } from './relative.js';
import { dropStones, expectedMove, type MoveStyle, readPoint } from './style.js';

/** Where the moves stand. A named game of pente.org has our lettering, and PlayOK has words of its own. */
interface Context {
  readonly source: 'list' | 'pgn' | 'site' | 'play-ok';
  readonly isEscaped: boolean;
}

/** What stopped the moves: their result, the start of the next list, or other text, such as a tag or the end. */
export type MovesEnd = 'result' | 'next-list' | 'text';

const SEPARATORS = new RegExp(`[\\s,.…${INVISIBLE}]*`, 'y');
const TIDY_POINT = /[A-HJ-Z][1-9]\d?(?=[\s,])/y;
const DOTTED_NUMBER = /([1-9]\d*)[ \t]?(\.\)|[.)…])(\s*[.…]+)?/y;
const BARE_NUMBER = /([1-9]\d*)(?=[\s\u200B]+(?:[A-Z{]|0(?!-)|--))/iy;
/** A point with the next one straight after it, as in `h8i9`, unless the two are one relative move. */
const JOINED_POINT = /(?![LR]\d+[UD]\d+\b)[A-Z]\d+(?=[A-Z]\d)/iy;
const DIGIT = /[1-9](?![-/])/y;
const WORD = /[^\s,(){}[*!?$`<]+/y;
const MARKS = /[*!?]+|\$\d+/y;
/** After a lone `?` or `*`, this shows it to be a mark and not the result. */
const MORE_MOVES =
  /[ \t,]*\n?[ \t]*(?:\((?!\s*;)|[)$!]|(?!1[.)]\s*[^\s.])\d+[.)]|[A-Z]\d+\b(?![ \t]+[a-z]{2})|\{[^{}]*\}[\s,]*[^\s[{])/iy;
const SPACE_BEFORE_COMMENT = /\s*(?=\{)/y;
const STARTS_WITH_COLUMNS = /[\s,]*(?:1[.)]\s*)?\d+(?![\d.)/-]|\s*[A-Z]\d)/iy;
const PROSE = /^(?:\p{L}{2}|[-=_#~]{2})/u;
/** A list is checked for starting over only up to this length, which keeps the check's cost bounded. */
const LONGEST_CHECKED_LIST = 600;

/** Reads one game's moves into its record. If a move shows them to be in another style, it starts again. */
export function readMoves(
  scanner: Scanner,
  reading: Reading,
  record: GameRecord,
  context: Context,
): MovesEnd {
  const [start, actions, { comment }] = [scanner.index, reading.actions, record.root];
  let style = reading.style ?? likelyStyle(scanner, reading, record.rules, context);
  let end: Stop;
  while (typeof (end = new MoveReader(scanner, reading, record, context, style).readAll()) === 'object') {
    [scanner.index, reading.actions, style] = [start, actions, end.style];
    record.root = comment === undefined ? { children: [] } : { comment, children: [] };
  }
  if (style === 'columns') dropStones(record);
  return end;
}

function likelyStyle(
  scanner: Scanner,
  reading: Reading,
  rules: Rules,
  { source }: Context,
): MoveStyle | undefined {
  if (source === 'play-ok') return 'renju';
  if (rules.gravity && scanner.sees(STARTS_WITH_COLUMNS)) return 'columns';
  return source !== 'site' && rules.captureLengths.length === 0 && reading.hasColumnI ? 'renju' : undefined;
}

type Stop = MovesEnd | { readonly style: MoveStyle };

class MoveReader {
  readonly #scanner: Scanner;
  readonly #reading: Reading;
  readonly #record: GameRecord;
  readonly #context: Context;
  /** `undefined` is our own, until a move shows otherwise. */
  readonly #style: MoveStyle | undefined;
  readonly #grid: Grid;
  readonly #line: LineBuilder;
  readonly #numbering: Numbering;

  constructor(
    scanner: Scanner,
    reading: Reading,
    record: GameRecord,
    context: Context,
    style: MoveStyle | undefined,
  ) {
    this.#scanner = scanner;
    this.#reading = reading;
    this.#record = record;
    this.#context = context;
    this.#style = style;
    this.#grid = gridOf(record.rules);
    this.#line = new LineBuilder(scanner, record.root);
    this.#numbering = new Numbering(record);
    if (style === 'columns' && !record.rules.gravity)
      scanner.fail('a list of columns needs rules with gravity');
  }

  readAll(): Stop {
    let stop: Stop | undefined;
    while (stop === undefined) stop = this.#readToken();
    if (typeof stop === 'string') this.#line.checkClosed();
    return stop;
  }

  #readToken(): Stop | undefined {
    const scanner = this.#scanner;
    scanner.skip(SEPARATORS);
    const { index, next } = scanner;
    if ((this.#style ?? 'points') === 'points' && scanner.skip(TIDY_POINT)) {
      return this.#add({ type: 'place', point: scanner.text.slice(index, scanner.index) as Point }, index);
    }
    const number =
      scanner.read(DOTTED_NUMBER) ?? (this.#style === 'columns' ? null : scanner.read(BARE_NUMBER));
    if (number) return this.#checkNumber(number);
    if (next === '' || scanner.sees(WRAPPER) || scanner.sees(TREE_START)) return 'text';
    if (next === '[') return this.#stopAtTag();

    if (next === '{') this.#readComment();
    else if (next === '(') this.#line.openVariation(scanner.index++);
    else if (next === ')') this.#line.closeVariation(scanner.index++);
    else if (scanner.skip(MARKS)) return this.#readMarks(index);
    else return this.#readWord();
    return undefined;
  }

  #stopAtTag(): Stop {
    const scanner = this.#scanner;
    if (!scanner.sees(TAG_START)) scanner.fail(NOT_A_TAG);
    if (this.#line.moves > 0 && scanner.lineEndsBefore() === 0)
      scanner.fail('a tag cannot stand among the moves');
    return 'text';
  }

  #checkNumber({ 0: text, 1: digits, index }: RegExpExecArray): Stop | undefined {
    const [scanner, { moves, isInVariation }] = [this.#scanner, this.#line];
    const continues = /…|\.\s*\./.test(text);
    if (
      digits === '1' &&
      !continues &&
      !isInVariation &&
      moves > 0 &&
      (moves > 1 || scanner.lineEndsBefore(index) > 0)
    ) {
      scanner.index = index;
      return 'next-list';
    }
    if (this.#numbering.accepts(Number(digits), continues, moves)) return undefined;
    return scanner.fail(
      `the number ${quote(text.trim())} does not fit after ${moves} moves: one is missing, repeated or out of order`,
      index,
    );
  }

  #readMarks(index: number): Stop | undefined {
    const scanner = this.#scanner;
    const text = scanner.text.slice(index, scanner.index);
    const standsAlone = !/[\w*!?]/.test(scanner.text.charAt(index - 1));
    if ((text === '?' || text === '*') && standsAlone && !scanner.sees(MORE_MOVES))
      return this.#readResult('unknown', index);
    const glyph = text.startsWith('$')
      ? GLYPHS[Number(text.slice(1)) - 1]
      : GLYPHS.find((known) => known === text.replaceAll('*', '').slice(0, 2));
    const node = this.#line.lastNode;
    if (glyph && node) node.properties = withGlyph(node.properties, glyph);
    return undefined;
  }

  #readWord(): Stop | undefined {
    const scanner = this.#scanner;
    const { index, next } = scanner;
    const isOneDigit = this.#style === 'columns' && this.#grid.width <= 9 && scanner.skip(DIGIT);
    if (!isOneDigit && !scanner.skip(JOINED_POINT) && !scanner.skip(WORD)) {
      scanner.fail(
        next === '}' ? 'this "}" closes no comment' : `${quote(next)} cannot stand among the moves`,
      );
    }
    const text = visible(scanner.text.slice(index, scanner.index)).replace(/\.$/, '');
    const result = text === '-' ? undefined : readResult(text);
    if (result !== undefined) return this.#readResult(result, index);
    if (this.#style === undefined) {
      if (isOnlyRelative(text.replace(/^power:/i, ''))) return { style: 'relative' };
      if (/^i\d+$/i.test(text) && this.#record.rules.captureLengths.length === 0) return { style: 'renju' };
    }
    if (this.#context.source === 'play-ok' && /^(?:--|white|black)$/i.test(text))
      return this.#readSlot(text.toLowerCase(), index);

    const style = this.#style ?? 'points';
    const action = readActionText(text, (point) => readPoint(point, style, this.#grid));
    if (action !== undefined) return this.#add(action, index);
    // Words under a blank line are a title or a signature, which is then searched for moves.
    const isProse =
      PROSE.test(text) &&
      this.#line.moves > 0 &&
      !this.#line.isInVariation &&
      scanner.lineEndsBefore(index) > 1;
    if (!isProse) scanner.fail(`${quote(text)} is not ${expectedMove(style, this.#grid)}`, index);
    scanner.index = index;
    return 'text';
  }

  /** PlayOK numbers each seat's turns, so a choice or an empty turn counts as a move. */
  #readSlot(word: string, index: number): undefined {
    if (word !== '--') this.#add({ type: 'choose', choice: word as Color }, index);
    this.#line.countMove();
    this.#numbering.noteMove();
    return undefined;
  }

  #readResult(result: Result, index: number): Stop {
    const [scanner, record] = [this.#scanner, this.#record];
    if (this.#line.isInVariation) scanner.fail('a result cannot stand inside a variation', index);
    if (!canEndAs(record.rules, result)) scanner.fail(`${result} does not play in this game`, index);
    if (record.result === 'unknown') record.result = result;
    else if (result !== 'unknown' && result !== record.result) {
      scanner.fail(`${scanner.text.slice(index, scanner.index)} contradicts the Result tag`, index);
    }
    while (scanner.skip(SPACE_BEFORE_COMMENT)) this.#readComment();
    return 'result';
  }

  #add(action: Action, index: number): Stop | undefined {
    if (action.type === 'place' && this.#startsOver(action.point, index)) {
      this.#scanner.index = index;
      return 'next-list';
    }
    this.#reading.countAction();
    this.#line.add(action);
    if (action.type !== 'place') return undefined;
    this.#line.countMove();
    this.#numbering.noteMove();
    return undefined;
  }

  /** With no number to say so, a line starts a new game if it plays the first stone again while that still stands. */
  #startsOver(point: Point, index: number): boolean {
    const { moves, isInVariation } = this.#line;
    const first = this.#record.root.children[0]?.action;
    if (
      this.#context.source !== 'list' ||
      this.#style === 'columns' ||
      first?.type !== 'place' ||
      first.point !== point
    )
      return false;
    if (
      isInVariation ||
      moves < 2 ||
      moves > LONGEST_CHECKED_LIST ||
      this.#scanner.lineEndsBefore(index) === 0
    )
      return false;
    const position = mainLine(this.#record.root).reduce(afterIfLegal, positionOf(startOf(this.#record)));
    const cell = locate(this.#grid, point);
    return cell >= 0 && isTaken(position, cell);
  }

  #readComment(): void {
    const text = readComment(this.#scanner);
    const node = this.#line.lastNode;
    if (!node || !addMarksComment(node, text))
      this.#line.addComment(this.#context.isEscaped ? unescapeText(text) : text);
  }
}
