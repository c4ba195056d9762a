import type { Action } from '../../game/actions.js';
import { markCommentAsLeading } from '../../record/lead.js';
import type { Parent, RecordNode } from '../../record/record.js';
import { addChild, addComment } from '../../record/tree.js';
import type { Scanner } from '../text/scanner.js';

/** Where the next move goes, and the move that a variation would replace. */
interface Branch {
  last: Parent;
  /** The moves that numbers count, up to `last`. */
  moves: number;
  beforeLast: Parent | undefined;
  movesBeforeLast: number;
  /** Set at the start of a variation, whose first comment belongs to the move after it. */
  opening: { comment?: string } | undefined;
  /** Where it starts in the text. */
  readonly index: number;
}

/** Grows a record's tree as PGN tells it: a variation follows the move that it replaces. */
export class LineBuilder {
  readonly #scanner: Scanner;
  readonly #outer: Branch[] = [];
  #branch: Branch;

  constructor(scanner: Scanner, root: Parent) {
    this.#scanner = scanner;
    this.#branch = {
      last: root,
      moves: 0,
      beforeLast: undefined,
      movesBeforeLast: 0,
      opening: undefined,
      index: 0,
    };
  }

  get moves(): number {
    return this.#branch.moves;
  }

  get isInVariation(): boolean {
    return this.#outer.length > 0;
  }

  /** The move just read on this branch. */
  get lastNode(): RecordNode | undefined {
    return this.#branch.beforeLast && (this.#branch.last as RecordNode);
  }

  add(action: Action): void {
    const branch = this.#branch;
    const node = addChild(branch.last, { action, children: [] });
    if (branch.opening?.comment !== undefined) {
      node.comment = branch.opening.comment;
      markCommentAsLeading(node);
    }
    branch.opening = undefined;
    branch.beforeLast = branch.last;
    branch.movesBeforeLast = branch.moves;
    branch.last = node;
  }

  countMove(): void {
    this.#branch.moves++;
  }

  addComment(text: string): void {
    addComment(this.#branch.opening ?? this.#branch.last, text);
  }

  openVariation(index: number): undefined {
    const { beforeLast, movesBeforeLast: moves } = this.#branch;
    const last = beforeLast ?? this.#scanner.fail('a variation must follow the move that it replaces', index);
    this.#outer.push(this.#branch);
    this.#branch = { last, moves, beforeLast: undefined, movesBeforeLast: 0, opening: {}, index };
  }

  closeVariation(index: number): undefined {
    const { opening } = this.#branch;
    this.#branch = this.#outer.pop() ?? this.#scanner.fail('this ")" closes no variation', index);
    // A variation of only a comment is a remark on the move before it.
    if (opening?.comment !== undefined) addComment(this.#branch.last, opening.comment);
  }

  checkClosed(): void {
    if (this.isInVariation) this.#scanner.fail('this variation is never closed with ")"', this.#branch.index);
  }
}
