import { PenteError } from '../support/errors.js';
import { checkNode, checkProperties, type Parent, type Properties, type RecordNode } from './record.js';

interface Visit {
  /** The node as the caller holds it. */
  readonly original: RecordNode;
  /** Its checked copy. */
  readonly node: RecordNode;
  /** 1 for a first move. */
  readonly depth: number;
  /** Its place among its parent's children. */
  readonly index: number;
}

/** Every node, depth first, without recursion. */
export function* visitAll(root: Parent): Generator<Visit> {
  const path: RecordNode[] = [];
  const waiting: [RecordNode, number, number][] = [];
  const queueChildren = ({ children }: Parent, depth: number): void => {
    for (let index = children.length - 1; index >= 0; index--) waiting.push([children[index], depth, index]);
  };

  queueChildren(root, 1);
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    const [original, depth, index] = next;
    const node = checkNode(original);
    checkNoLoop(path, original, depth);
    yield { original, node, depth, index };
    queueChildren(node, depth + 1);
  }
}

/** Notes a step down a tree. A walk caught in a loop repeats itself, so sooner or later it meets the node halfway back. */
export function checkNoLoop(path: Parent[], node: Parent, depth: number): void {
  if (depth > 1 && path[depth >> 1] === node)
    throw new PenteError('invalid-argument', 'a node of this record is its own descendant');
  path[depth] = node;
}

/** A checked copy of a whole tree, which a writer may change, and all the comments in it. */
export function copyTree(root: Parent): { root: Parent; comments: string[] } {
  const path: Parent[] = [{ comment: root.comment, children: [] }];
  const comments = root.comment === undefined ? [] : [root.comment];
  for (const { node, depth } of visitAll(root)) {
    const { action, comment } = node;
    const properties = node.properties === undefined ? undefined : checkProperties(node.properties);
    path[depth] = addChild(path[depth - 1], { action, comment, properties, children: [] });
    if (node.comment !== undefined) comments.push(node.comment);
  }
  return { root: path[0], comments };
}

export function addChild(parent: Parent, node: RecordNode): RecordNode {
  // Most nodes have one child, and a push would reserve room for seventeen.
  if (parent.children.length === 0) parent.children = [node];
  else parent.children.push(node);
  return node;
}

export function addComment(target: { comment?: string }, text: string): void {
  target.comment = target.comment === undefined ? text : `${target.comment}\n${text}`;
}

export function addProperty(node: Pick<RecordNode, 'properties'>, name: string, values: string[]): void {
  const properties = (node.properties ??= {}) as Properties;
  const known = properties[name];
  if (known === undefined) properties[name] = values.slice();
  else for (const value of values) known.push(value);
}

export function mainLine(root: Parent): RecordNode[] {
  const nodes: RecordNode[] = [];
  for (let parent = root; parent.children.length > 0; parent = parent.children[0])
    nodes.push(parent.children[0]);
  return nodes;
}
