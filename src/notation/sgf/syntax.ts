import { LABEL } from '../../record/marks.js';
import { quote } from '../../support/input.js';
import { type Scanner, SPACE } from '../text/scanner.js';

export interface SgfProperty {
  readonly name: string;
  readonly values: string[];
  /** Where it is in the text. */
  readonly index: number;
}

/** A tree in the order of its text: a bracket, or the properties of a node. */
export type TreePart = '(' | ')' | SgfProperty[];

const NAME = /[A-Za-z]+/y;
const TREE_OPENING = /\(\s*;\s*[A-Z]+$/i;
const VALUE_STOP = /[\\\]]/g;

/** Moves past a whole tree, from its first bracket. `onPart` may throw, to stop at a limit. */
export function readTree(scanner: Scanner, onPart?: (part: TreePart) => void): void {
  const open: number[] = [];
  let previous = '';
  do {
    const { index, next } = scanner;
    if (next === '') scanner.fail('this "(" is never closed', open[open.length - 1]);
    if (previous === '(' && next !== ';')
      scanner.fail('a "(" must be followed by a node, which starts with ";"');
    if (next !== '(' && next !== ')' && (next !== ';' || previous === ')')) {
      scanner.fail(`${quote(next)} cannot stand here: expected a property such as B[K10], ";", "(" or ")"`);
    }
    scanner.index++;
    if (next === '(') {
      open.push(index);
      onPart?.(next);
    } else if (next === ')') {
      open.pop();
      onPart?.(next);
    } else {
      const properties = readProperties(scanner);
      // Stopping here keeps an unclosed tree from swallowing the games after it.
      if (
        previous === '(' &&
        open.length > 1 &&
        properties.some(({ name }) => name === 'FF' || name === 'GM')
      ) {
        scanner.fail('this "(" is not closed before the next game', open[open.length - 2]);
      }
      onPart?.(properties);
    }
    previous = next;
    if (open.length > 0) scanner.skip(SPACE);
  } while (open.length > 0);
}

export function readProperties(scanner: Scanner): SgfProperty[] {
  const properties: SgfProperty[] = [];
  for (let index = skipSpace(scanner); scanner.skip(NAME); index = scanner.index) {
    const name = usualPropertyName(scanner.text.slice(index, scanner.index));
    skipSpace(scanner);
    if (scanner.next !== '[') scanner.fail(`${quote(name)} needs a value in square brackets`, index);
    const values = [readValue(scanner)];
    while (scanner.text[skipSpace(scanner)] === '[') values.push(readValue(scanner));
    properties.push({ name, values, index });
  }
  return properties;
}

/** Most tokens follow one another directly, and a look at one character is quicker than a pattern. */
function skipSpace(scanner: Scanner): number {
  const code = scanner.text.charCodeAt(scanner.index);
  if (code <= 32 || code > 127) scanner.skip(SPACE);
  return scanner.index;
}

/** Older files spell names out, and only the capitals count. A hand-edited one may have lost its capitals. */
function usualPropertyName(written: string): string {
  if (written.length <= 2) return written.toUpperCase();
  if (written === 'black' || written === 'white') return written[0].toUpperCase();
  return written.replace(/[a-z]/g, '') || written.toUpperCase();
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

/** A property to write. */
export type Property = readonly [name: string, values: readonly string[]];

export function propertyText([name, values]: Property): string {
  let text = name;
  for (const value of values) {
    const escaped = /[\\[\]]/.test(value) ? escapeValue(value) : value;
    text += `[${name === LABEL ? escapeLaterColons(escaped) : escaped}]`;
  }
  return text;
}

/** The first colon of a label ends its point. */
function escapeLaterColons(value: string): string {
  const textStart = value.indexOf(':') + 1;
  return value.slice(0, textStart) + value.slice(textStart).replaceAll(':', '\\:');
}

function escapeValue(value: string): string {
  return value.replace(endsInNextTree(value) ? /[\\[\]]/g : /[\\\]]/g, '\\$&');
}
