import { type Grid, gridOf } from '../../board/grid.js';
import type { Action } from '../../game/actions.js';
import type { GameRecord, Parent } from '../../record/record.js';
import { addChild, addComment } from '../../record/tree.js';
import { quote } from '../../support/input.js';
import type { Point } from '../../support/point-name.js';
import { addImpliedChoices, addImpliedSeats } from '../site/implied-actions.js';
import { canEndAs } from '../tags/header.js';
import { readResult } from '../tags/results.js';
import { unescapeText } from '../text/escapes.js';
import type { Scanner } from '../text/scanner.js';
import { readActionText, UNNAMED_SEAT } from './action-text.js';
import { isOnlyRelative, readRelative } from './relative.js';
import type { MoveStyle } from './style.js';

// Spaces, commas, move numbers, annotation glyphs and marks: all that a record does not keep.
const FILLER = /[\s,]*(?:[1-9]\d*(?:\.+\)?|\)|…)[\s,.]*|\$\d+[\s,]*|[!.][!?.]*[\s,]*)?/y;
const TIDY_POINT = /[A-HJ-Z][1-9]\d?(?=[\s,])/y;
const WORD = /([^\s,(){}[*!?]+)[*!?]*|[*?][*!?]*/y;
const MORE_MOVES = /[\s,]*(?:[()$!]|\d+[.)]|[A-Z]\d|\{[^{}]*\}[\s,]*[^\s[{])/iy;
const SPACE_BEFORE_COMMENT = /\s*(?=\{)/y;
const SIMPLE_COMMENT = /\{[^{}]*\}/y;
const COMMENT_END = /\}|\n[^\S\n]*\[[^\n"“”]*["“”]/g;

/** Where the next move goes, and the move that a variation would replace. */
interface Branch {
  last: Parent;
  beforeLast: Parent | undefined;
  /** Set at the start of a variation, whose first comment belongs to the move after it. */
  opening: { comment?: string } | undefined;
  readonly index: number;
}

/** Reads one game's moves into its record. It stops after the result, at a tag, or at the end. */
export function readMoves(
  scanner: Scanner,
  record: GameRecord,
  style: MoveStyle | undefined,
  isEscaped: boolean,
): void {
  const start = scanner.index;
  let reader = new MoveReader(scanner, record, style, isEscaped);
  if (!reader.readAll()) {
    scanner.index = start;
    record.root = { children: [] };
    reader = new MoveReader(scanner, record, 'relative', isEscaped);
    reader.readAll();
  }
  addImpliedChoices(record);
  if (reader.hasUnnamedSeat) addImpliedSeats(record);
}

class MoveReader {
  hasUnnamedSeat = false;
  readonly #outer: Branch[] = [];
  #branch: Branch;

  constructor(
    readonly scanner: Scanner,
    readonly record: GameRecord,
    readonly style: MoveStyle | undefined,
    readonly isEscaped: boolean,
  ) {
    this.#branch = { last: record.root, beforeLast: undefined, opening: undefined, index: 0 };
  }

  /** Gives up, with false, at a move that shows the list to be relative. */
  readAll(): boolean {
    const { scanner } = this;
    for (;;) {
      const before = scanner.index;
      scanner.skip(FILLER);
      const { index, next } = scanner;
      if (this.style !== 'relative' && scanner.skip(TIDY_POINT)) {
        this.#add({ type: 'place', point: scanner.text.slice(index, scanner.index) as Point });
      } else if (index > before) continue;
      else if (next === '' || next === '[') break;
      else if (next === '{') this.#readComment();
      else if (next === '(') this.#openVariation();
      else if (next === ')') this.#closeVariation();
      else {
        const word = this.#readWord();
        if (word === 'relative') return false;
        if (word === 'result') break;
      }
    }
    if (this.#outer.length > 0) scanner.fail('this variation is never closed with ")"', this.#branch.index);
    return true;
  }

  #readWord(): 'move' | 'result' | 'relative' {
    const { scanner } = this;
    const { index } = scanner;
    const [whole, word] = (scanner.read(WORD) ?? scanner.fail('this "}" closes no comment')) as (
      string | undefined
    )[];
    // A lone * or ? is a mark on the move before, unless it ends the game.
    if (word === undefined && (whole?.length !== 1 || scanner.sees(MORE_MOVES))) return 'move';
    const text = (word ?? '?').replace(/\.$/, '');
    if (text !== '-' && this.#readResult(text, index)) return 'result';

    if (this.style === undefined && isOnlyRelative(text.replace(/^power:/i, ''))) return 'relative';
    const grid = this.style === 'relative' ? gridOf(this.record.rules) : undefined;
    const action = readActionText(text, grid && ((point) => readRelative(point, grid)));
    this.#add(action ?? scanner.fail(`${quote(text)} is not ${expectedMove(grid)}`, index));
    return 'move';
  }

  #readResult(text: string, index: number): boolean {
    const { scanner, record } = this;
    const result = readResult(text);
    if (result === undefined) return false;
    if (this.#outer.length > 0) scanner.fail('a result cannot stand inside a variation', index);
    if (!canEndAs(record.rules, result)) scanner.fail(`${result} does not play in this game`, index);
    if (record.result === 'unknown') record.result = result;
    else if (result !== 'unknown' && result !== record.result)
      scanner.fail(`${text} contradicts the Result tag`, index);
    while (scanner.skip(SPACE_BEFORE_COMMENT)) this.#readComment();
    return true;
  }

  #add(action: Action): void {
    const branch = this.#branch;
    const node = addChild(branch.last, { action, children: [] });
    if (branch.opening?.comment !== undefined) node.comment = branch.opening.comment;
    if (action.type === 'resign' && action.seat === UNNAMED_SEAT) this.hasUnnamedSeat = true;
    branch.opening = undefined;
    branch.beforeLast = branch.last;
    branch.last = node;
  }

  #readComment(): void {
    const { scanner } = this;
    const { index } = scanner;
    // A comment that holds another "{" may be unclosed, so it must not run on into the next game.
    if (!scanner.skip(SIMPLE_COMMENT)) {
      scanner.seek(COMMENT_END);
      if (scanner.next !== '}') scanner.fail('this comment is never closed with "}"', index);
      scanner.index++;
    }
    const lines = scanner.text
      .slice(index + 1, scanner.index - 1)
      .trim()
      .split('\n');
    const text = lines.map((line) => line.trim()).join('\n');
    addComment(this.#branch.opening ?? this.#branch.last, this.isEscaped ? unescapeText(text) : text);
  }

  #openVariation(): void {
    const index = this.scanner.index++;
    const last =
      this.#branch.beforeLast ??
      this.scanner.fail('a variation must follow the move that it replaces', index);
    this.#outer.push(this.#branch);
    this.#branch = { last, beforeLast: undefined, opening: {}, index };
  }

  #closeVariation(): void {
    const index = this.scanner.index++;
    const { opening } = this.#branch;
    this.#branch = this.#outer.pop() ?? this.scanner.fail('this ")" closes no variation', index);
    // A variation of only a comment is a remark on the move before it.
    if (opening?.comment !== undefined) addComment(this.#branch.last, opening.comment);
  }
}

function expectedMove(relativeTo: Grid | undefined): string {
  if (relativeTo === undefined) return 'a move, such as K10, or a result';
  return `a relative move, such as L1U3, from a center of the ${relativeTo.width}×${relativeTo.height} board`;
}
