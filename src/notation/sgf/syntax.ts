import { quote } from '../../support/input.js';
import type { Scanner } from '../text/scanner.js';

/** One `;` and its properties. */
export interface SgfNode {
  readonly index: number;
  /** The node that it follows, as an index into the tree's list. The root's is -1. */
  readonly parent: number;
  readonly properties: Map<string, { readonly values: string[]; readonly index: number }>;
}

const SPACE = /\s*/y;
const NAME = /[A-Za-z]+/y;
const TREE_OPENING = /\(\s*;\s*[A-Z]+$/i;
const VALUE_STOP = /[\\\]]/g;

/** A whole tree, with each node listed after its parent. */
export function readTree(scanner: Scanner): SgfNode[] {
  const nodes: SgfNode[] = [];
  const open: { parent: number; index: number }[] = [];
  let last = -1;
  let previous = '';
  do {
    const { index, next } = scanner;
    if (next === '') scanner.fail('this "(" is never closed', open[open.length - 1].index);
    if (previous === '(' && next !== ';')
      scanner.fail('a "(" must be followed by a node, which starts with ";"');
    if (next !== '(' && next !== ')' && (next !== ';' || previous === ')')) {
      scanner.fail(`${quote(next)} cannot stand here: expected a property such as B[K10], ";", "(" or ")"`);
    }
    scanner.index++;
    if (next === '(') open.push({ parent: last, index });
    else if (next === ')') last = open.pop()?.parent ?? -1;
    else last = nodes.push({ index, parent: last, properties: readProperties(scanner) }) - 1;
    // Stopping here keeps an unclosed tree from swallowing the games after it.
    if (next === ';' && previous === '(' && last > 0 && isRoot(nodes[last])) {
      scanner.fail('this "(" is not closed before the next game', open[open.length - 2].index);
    }
    previous = next;
    scanner.skip(SPACE);
  } while (open.length > 0);
  return nodes;
}

function isRoot({ properties }: SgfNode): boolean {
  return properties.has('FF') || properties.has('GM');
}

function readProperties(scanner: Scanner): SgfNode['properties'] {
  const properties: SgfNode['properties'] = new Map();
  while (scanner.skip(SPACE) && scanner.sees(NAME)) {
    const { index } = scanner;
    scanner.skip(NAME);
    const name = scanner.text.slice(index, scanner.index).toUpperCase();
    const property = properties.get(name) ?? { values: [], index };
    properties.set(name, property);
    if (scanner.skip(SPACE) && scanner.next !== '[')
      scanner.fail(`${quote(name)} needs a value in square brackets`, index);
    while (scanner.skip(SPACE) && scanner.next === '[') property.values.push(readValue(scanner));
  }
  return properties;
}

function readValue(scanner: Scanner): string {
  const start = scanner.index;
  for (scanner.seek(VALUE_STOP); scanner.next === '\\'; scanner.seek(VALUE_STOP)) scanner.index += 2;
  const text = scanner.text.slice(start + 1, scanner.index);
  if (scanner.isAtEnd || endsInNextTree(text)) scanner.fail('this "[" is never closed', start);
  scanner.index++;
  // A backslash before a line end only wraps the line.
  return text.includes('\\') ? text.replace(/\\(?:\n|([^]))/g, '$1') : text;
}

/** Whether the `]` that seems to close a value belongs to the first property of a later tree. */
function endsInNextTree(text: string): boolean {
  const bracket = text.lastIndexOf('[');
  return bracket > text.lastIndexOf(']') && TREE_OPENING.test(text.slice(Math.max(bracket - 20, 0), bracket));
}

export function propertyText(name: string, values: readonly string[]): string {
  const escaped = (value: string): string =>
    value.replace(endsInNextTree(value) ? /[\\[\]]/g : /[\\\]]/g, '\\$&');
  return name + values.map((value) => `[${escaped(value)}]`).join('');
}
