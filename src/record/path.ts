import type { Action } from '../game/actions.js';
import { replaced } from '../support/arrays.js';
import { PenteError } from '../support/errors.js';
import { readInteger, readList } from '../support/input.js';
import { checkNode, checkRecord, type GameRecord, type Parent, type RecordNode } from './record.js';

/**
 * A position in a record's tree. It lists the index of the child to take at each move. `[]` is the start.
 * @category Study
 */
export type Path = readonly number[];

/** A record, checked as far as one path goes. */
export interface Route {
  readonly record: GameRecord;
  readonly path: Path;
  /** The root and then each node of the path, as the caller holds them. */
  readonly stops: readonly Parent[];
  readonly end: Parent | RecordNode;
  readonly actions: readonly Action[];
}

const CODE = 'invalid-argument';

export function readPath(input: unknown): Path {
  return readList(CODE, 'path', input).map((index) => readInteger(CODE, 'each index of a path', index, 0));
}

export function readRoute(record: GameRecord, input: Path): Route {
  const checked = checkRecord(record);
  const path = readPath(input);
  const stops = [record.root];
  const actions: Action[] = [];
  let { children } = checked.root;
  for (const [step, index] of path.entries()) {
    if (index >= children.length)
      throw new PenteError(
        CODE,
        `the path leads nowhere: path[${step}] is ${index}, and that node has ${children.length} children`,
      );
    stops.push(children[index]);
    const node = checkNode(children[index]);
    actions.push(node.action);
    children = node.children;
  }
  return { record: { ...record, rules: checked.rules }, path, stops, end: stops[path.length], actions };
}

/** A record with `end` in place of the route's end. Only the nodes above it are copied, with the children that `rehang` gives. */
export function withEnd(
  { record, path, stops }: Route,
  end: Parent,
  rehang = replaced<RecordNode>,
): GameRecord {
  const root = path.reduceRight<Parent>(
    (child, index, step) => ({
      ...stops[step],
      children: rehang(stops[step].children, index, child as RecordNode),
    }),
    end,
  );
  return { ...record, root };
}
