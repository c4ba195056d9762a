import type { Action } from '../game/actions.js';
import type { Path } from '../record/path.js';
import type { GameRecord, Parent, RecordNode } from '../record/record.js';
import { changedOptions } from '../rules/options.js';
import { resolveRules } from '../rules/resolve.js';

// How to recognize a move, or a whole record, after an edit or a copy.

/** The way to a move. Unlike a path, it still leads there once variations have been promoted or removed. */
export type Line = readonly { readonly action: Action; readonly index: number }[];

export function lineOf({ root }: GameRecord, path: Path): Line {
  let { children } = root;
  return path.map((index) => {
    const { action } = children[index];
    children = children[index].children;
    return { action, index };
  });
}

/** It is shorter than the line if the record lacks the line's end. */
export function pathAlong({ root }: GameRecord, line: Line): Path {
  const path: number[] = [];
  let { children } = root;
  for (const step of line) {
    const isWanted = (node: RecordNode | undefined): boolean => isSameData(node?.action, step.action);
    // A file may have the same move twice.
    const index = isWanted(children[step.index]) ? step.index : children.findIndex(isWanted);
    if (index < 0) break;
    path.push(index);
    children = children[index].children;
  }
  return path;
}

export function isSameLine(one: Line, other: Line): boolean {
  return (
    one.length === other.length && one.every(({ action }, depth) => isSameData(action, other[depth].action))
  );
}

/** Whether two records have the same start and the same tree of moves, whatever their notes. */
export function hasSameMoves(one: GameRecord, other: GameRecord): boolean {
  return (
    hasSameStart(one, other) && isSameTree(one.root, other.root, (a, b) => isSameData(a.action, b.action))
  );
}

/** Whether they also have the same notes on each move, apart from the spaces around a comment. */
export function hasSameNotes(one: GameRecord, other: GameRecord): boolean {
  const isSameNode = (a: Partial<RecordNode>, b: Partial<RecordNode>): boolean =>
    a.comment?.trim() === b.comment?.trim() &&
    isSameData(a.action, b.action) &&
    isSameData(a.properties, b.properties);
  return hasSameStart(one, other) && isSameTree(one.root, other.root, isSameNode);
}

export function isSameRecord(one: GameRecord, other: GameRecord): boolean {
  return (
    one.result === other.result &&
    isSameData(one.tags, other.tags) &&
    hasSameNotes(one, other) &&
    isSameTree(one.root, other.root, (a, b) => a.comment === b.comment)
  );
}

function hasSameStart(one: GameRecord, other: GameRecord): boolean {
  const differences = changedOptions(resolveRules(one.rules), resolveRules(other.rules));
  return Object.keys(differences).length === 0 && isSameData(one.setup, other.setup);
}

/** With a stack of its own, because a game can be deeper than the call stack. */
function isSameTree(
  one: Parent,
  other: Parent,
  isSameNode: (a: Partial<RecordNode>, b: Partial<RecordNode>) => boolean,
): boolean {
  const pairs = [[one, other]];
  for (let pair = pairs.pop(); pair !== undefined; pair = pairs.pop()) {
    const [a, b] = pair;
    if (a === b) continue;
    if (a.children.length !== b.children.length || !isSameNode(a, b)) return false;
    a.children.forEach((child, index) => pairs.push([child, b.children[index]]));
  }
  return true;
}

/** A database may give fields back in another order. */
function isSameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  return Object.keys({ ...one, ...other }).every((key) =>
    isSameData(Reflect.get(one, key), Reflect.get(other, key)),
  );
}
