import type { Parent, RecordNode } from '../../record/record.js';
import { addChild } from '../../record/tree.js';
import { mustBe } from '../../support/input.js';
import { actionText, readActionText } from '../moves/action-text.js';
import { Scanner } from '../text/scanner.js';
import { RIDERS } from './properties.js';
import { type Property, propertyText, readProperties, type SgfProperty } from './syntax.js';

// Other programs take a node with no stone for a stone on A19. So every action that is not an ordinary
// stone rides on the node before it, in one property that outlines what follows that node:
//
//   XNEXT[1 Choose:white C[A comment\]][2 *][1 Timeout:0]
//
// Each value is a depth and an action, and then any properties. A `*` is the node's next child in the file.

const RIDER = /^([1-9]\d*) (\S+) ?([^]*)$/;

function isOrdinaryStone({ action }: RecordNode): boolean {
  return action.type === 'place' && !action.power;
}

/** The ordinary stones that follow a node, and the outline of any other actions on the way to them. */
export function outlineRiders(
  parent: Parent,
  propertiesOf: (node: RecordNode) => Property[],
): { stones: RecordNode[]; outline: string[] } {
  if (parent.children.every(isOrdinaryStone)) return { stones: parent.children, outline: [] };
  const stones: RecordNode[] = [];
  const outline: string[] = [];
  const waiting = parent.children.map((node) => ({ node, depth: 1 })).reverse();
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    const { node, depth } = next;
    if (isOrdinaryStone(node)) {
      stones.push(node);
      outline.push(`${depth} *`);
      continue;
    }
    const properties = propertiesOf(node).map(propertyText).join('');
    outline.push(`${depth} ${actionText(node.action)}${properties && ` ${properties}`}`);
    for (const child of [...node.children].reverse()) waiting.push({ node: child, depth: depth + 1 });
  }
  return { stones, outline };
}

/**
 * Puts the riders back between a node and its children. If another program has added children since,
 * they go beside the last one that the outline knows.
 */
export function restoreRiders(
  parent: Parent,
  outline: readonly string[],
  annotate: (node: RecordNode, properties: SgfProperty[]) => void,
): void {
  const stones = parent.children.reverse();
  const path: Parent[] = [parent];
  let lastHolder = parent;
  parent.children = [];
  for (const value of outline) {
    const [, depth = 0, word = '', rest = ''] = (RIDER.exec(value) ?? []) as (string | undefined)[];
    const holder = path[Number(depth) - 1] as Parent | undefined;
    const action = readActionText(word);
    const scanner = new Scanner(rest);
    const properties = readProperties(scanner);
    if (holder === undefined || (action === undefined && word !== '*') || !scanner.isAtEnd) {
      throw mustBe(
        'invalid-record',
        `each value of ${RIDERS}`,
        'a depth and an action, such as "1 Choose:white"',
        value,
      );
    }
    path.length = Number(depth);
    if (action !== undefined) {
      const node = addChild(holder, { action, children: [] });
      annotate(node, properties);
      path.push(node);
    } else if (stones.length > 0) {
      addChild(holder, stones.pop() as RecordNode);
      lastHolder = holder;
    }
  }
  for (const stone of stones.reverse()) addChild(lastHolder, stone);
}
