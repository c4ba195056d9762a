import { MARK_PROPERTIES, markValues } from '../../record/marks.js';
import type { Properties, RecordNode } from '../../record/record.js';
import { addProperty } from '../../record/tree.js';
import { escapeText, unescapeText } from '../text/escapes.js';
import type { Scanner } from '../text/scanner.js';

const SIMPLE_COMMENT = /\{[^{}]*\}/y;
const COMMENT_END = /\}|\n[^\S\n]*\[[^\n"“”]*["“”]/g;
/** What reading would change in a comment, or another program might take for a tag. */
export const RESERVED_IN_COMMENT = /[{}]|^\s|\s$|^\[(?=%marks )|[^\S\n](?=\n)|\n(?=[^\S\n]|[[>%])/;

const MARKS_COMMENT = /^\[%marks (.+)\]$/;
const RESERVED_IN_MARK = /[\s{}[\]]/;

/** The text between braces, with the space round each line taken off. */
export function readComment(scanner: Scanner): string {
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
  return lines.map((line) => line.trim()).join('\n');
}

/** A move's marks as a comment of their own, such as `[%marks TR=jj LB=kk:A]`, or `undefined`. */
export function marksComment(properties: Properties): string | undefined {
  const words = markValues(properties).map(
    ([name, value]) => `${name}=${escapeText(value, RESERVED_IN_MARK)}`,
  );
  return words.length > 0 ? `[%marks ${words.join(' ')}]` : undefined;
}

/** Whether the comment was one of marks, which it then adds. */
export function addMarksComment(node: RecordNode, comment: string): boolean {
  const words = MARKS_COMMENT.exec(comment)?.[1].split(' ');
  if (!words?.every((word) => MARK_PROPERTIES.some((name) => word.startsWith(`${name}=`)))) return false;
  for (const word of words) addProperty(node, word.slice(0, 2), [unescapeText(word.slice(3))]);
  return true;
}
