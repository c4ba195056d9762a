import { type Grid, gridOf } from '../../board/grid.js';
import type { Action } from '../../game/actions.js';
import { markCommentAsLeading } from '../../record/lead.js';
import { LABEL, onOneLine } from '../../record/marks.js';
import { firstPlyOf, type GameRecord, type Parent, type RecordNode } from '../../record/record.js';
import { readSgfPoint } from '../../record/sgf-points.js';
import { addChild, addComment, addProperty } from '../../record/tree.js';
import { quote } from '../../support/input.js';
import { readActionText } from '../moves/action-text.js';
import type { Reading } from '../reading.js';
import { addImpliedActions } from '../site/implied-actions.js';
import { unescapeText } from '../text/escapes.js';
import type { Scanner } from '../text/scanner.js';
import { visible } from '../text/tidy.js';
import {
  ANY_ACTION,
  GAME_INFO,
  IS_ESCAPED,
  isKeptProperty,
  moveLetter,
  MOVES,
  NODE_PROPERTIES,
  RIDERS,
  SIMPLE_TEXTS,
  STONE_EDITS,
  SURPLUS,
  UNREADABLE,
} from './properties.js';
import { restoreRiders } from './riders.js';
import { type Preamble, readRoot } from './root.js';
import { readTree, type SgfProperty, type TreePart } from './syntax.js';

/** Only a root says what game or version it is. */
const ROOT_START = /\(\s*;\s*(?:[A-Z]+\[[^[\]]*\]\s*){0,8}?(?:FF|GM)\[\s*\d+\s*\]|^\[[^\n"\]]+"/gim;

/** How this library's trees start. Stored ones may have a line end in a name, and they mean it. */
const OUR_START = /\(;FF\[4\]CA\[(?:UTF-8|ISO-8859-1)\](?:XE\[Y\])?GM\[\d+\]SZ\[/y;

/** Reads one tree, from its first bracket. Its rules may stand anywhere on the main line, so the moves wait for them. */
export function readSgf(scanner: Scanner, reading: Reading): GameRecord {
  const { index } = scanner;
  const oneLineTexts = scanner.sees(OUR_START) ? [LABEL] : [LABEL, ...SIMPLE_TEXTS];
  const parts: TreePart[] = [];
  readTree(scanner, (part) => {
    if (typeof part !== 'string') {
      countNode(part, reading);
      checkReadable(scanner, part);
      joinLines(part, oneLineTexts);
    }
    parts.push(part);
  });
  const { nodeCount, ...preamble } = preambleOf(parts);
  if (preamble.properties.some(({ name }) => name === IS_ESCAPED))
    for (const part of parts) if (typeof part !== 'string') unescapeValues(part);

  const record = readRoot(scanner, { index, ...preamble }, reading);
  const builder = new TreeBuilder(scanner, record, nodeCount);
  for (const part of parts) {
    if (part === '(') builder.open();
    else if (part === ')') builder.close();
    else builder.node(part);
  }
  builder.restoreRiders();
  addImpliedActions(record);
  return record;
}

/** Moves past a broken tree. */
export function skipSgf(scanner: Scanner): void {
  const start = scanner.index;
  try {
    readTree(scanner);
  } catch {
    // Its brackets cannot tell where it ends, so look for the next game.
    scanner.index = start + 1;
    scanner.seek(ROOT_START);
  }
}

function moveOf(properties: readonly SgfProperty[]): SgfProperty | undefined {
  return properties.find(({ name }) => MOVES.includes(name));
}

function checkReadable(scanner: Scanner, properties: readonly SgfProperty[]): void {
  const unreadable = properties.find(({ name }) => UNREADABLE.includes(name));
  if (unreadable === undefined) return;
  scanner.fail(
    `${unreadable.name} holds an opening from Gomoku Quest, which cannot be read: write its stones as moves`,
    unreadable.index,
  );
}

function rewriteValues({ values }: SgfProperty, rewrite: (value: string) => string): void {
  for (let at = 0; at < values.length; at++) values[at] = rewrite(values[at]);
}

function joinLines(properties: readonly SgfProperty[], names: readonly string[]): void {
  for (const property of properties) if (names.includes(property.name)) rewriteValues(property, onOneLine);
}

function unescapeValues(properties: readonly SgfProperty[]): void {
  for (const property of properties) rewriteValues(property, unescapeText);
}

function countNode(properties: readonly SgfProperty[], reading: Reading): void {
  if (moveOf(properties)) reading.countAction();
  else reading.countExtra();
  for (const { name, values } of properties)
    if (name === RIDERS) {
      for (const value of values) if (!value.endsWith(' *')) reading.countAction();
    }
}

/** `nodeCount` is how many nodes it takes whole: the root, and those after it up to a move or a branch. */
function preambleOf(parts: readonly TreePart[]): Omit<Preamble, 'index'> & { nodeCount: number } {
  const properties: SgfProperty[] = [];
  const infoSeen = new Set<string>();
  let firstMove: SgfProperty | undefined;
  let nodeCount = 0;
  let brackets = 0;
  for (const part of parts) {
    if (part === ')') break;
    if (part === '(') {
      brackets++;
      continue;
    }
    firstMove ??= moveOf(part);
    const isWhole = nodeCount === 0 || (brackets === 1 && firstMove === undefined);
    if (isWhole) nodeCount++;
    for (const property of part) {
      const isInfo = GAME_INFO.includes(property.name);
      if (isWhole || (isInfo && !infoSeen.has(property.name))) properties.push(property);
      if (isInfo) infoSeen.add(property.name);
    }
  }
  return { properties, firstMove, nodeCount };
}

/** A node without a move lends its comment and properties to the move before it, or at the start of a variation to the next. */
class TreeBuilder {
  readonly #scanner: Scanner;
  readonly #record: GameRecord;
  readonly #grid: Grid;

  #preambleNodes: number;
  #last: Parent | RecordNode;
  #ply: number;
  /** Where each open variation began. */
  readonly #outerNodes: Parent[] = [];
  readonly #outerPlies: number[] = [];
  /** Set until a variation's first move. */
  #waiting: SgfProperty[] | undefined;
  readonly #riders: { parent: Parent; property: SgfProperty }[] = [];

  constructor(scanner: Scanner, record: GameRecord, preambleNodes: number) {
    this.#scanner = scanner;
    this.#record = record;
    this.#grid = gridOf(record.rules);

    this.#preambleNodes = preambleNodes;
    this.#last = record.root;
    this.#ply = firstPlyOf(record);
  }

  open(): void {
    if (this.#outerNodes.length > 0) this.#waiting ??= [];
    this.#outerNodes.push(this.#last);
    this.#outerPlies.push(this.#ply);
  }

  close(): void {
    this.#annotateLast([]);
    this.#last = this.#outerNodes.pop() as Parent;
    this.#ply = this.#outerPlies.pop() as number;
  }

  node(properties: SgfProperty[]): void {
    const action = this.#readAction(properties);
    if (action !== undefined) this.#last = addChild(this.#last, { action, children: [] });
    if (action?.type === 'place' && !action.power) this.#ply++;

    if (this.#preambleNodes-- > 0)
      this.#annotateLast(properties.filter(({ name }) => name === 'C' || name === RIDERS));
    else if (action === undefined && this.#waiting)
      for (const property of properties) this.#waiting.push(property);
    else this.#annotateLast(properties, action !== undefined);
  }

  restoreRiders(): void {
    for (const { parent, property } of this.#riders.splice(0)) {
      this.#scanner.blame(property.index, () =>
        restoreRiders(parent, property.values, (node, properties) =>
          this.#annotate(
            node,
            properties.map((inner) => ({ ...inner, index: property.index })),
          ),
        ),
      );
    }
  }

  #readAction(properties: readonly SgfProperty[]): Action | undefined {
    const scanner = this.#scanner;
    let action: Action | undefined;
    for (const { name, values, index } of properties) {
      if (!MOVES.includes(name)) continue;
      if (action !== undefined || values.length > 1)
        scanner.fail('a node holds one move: a ";" is missing', index);
      action =
        readActionText(visible(values[0]), (text) => readSgfPoint(text, this.#grid)) ??
        scanner.fail(`${quote(values[0])} is not a move on this board, such as K10 or jj`, index);
      const letter = moveLetter(this.#ply);
      if (action.type === 'place' && name !== ANY_ACTION && name !== letter)
        scanner.fail(`it is ${letter}'s move here, not ${name}'s`, index);
    }
    return action;
  }

  #annotateLast(properties: readonly SgfProperty[], isNewMove = false): void {
    this.#annotate(this.#last, this.#waiting ?? []);
    if (isNewMove) markCommentAsLeading(this.#last as RecordNode);
    this.#waiting = undefined;
    this.#annotate(this.#last, properties);
  }

  #annotate(target: Parent | RecordNode, properties: readonly SgfProperty[]): void {
    for (const property of properties) {
      const { name, values, index } = property;
      if (STONE_EDITS.includes(name))
        this.#scanner.fail(
          `${name} edits the board, which only the nodes before the first move may do`,
          index,
        );
      if (name === 'C') for (const comment of values) addComment(target, comment);
      else if (name === RIDERS) this.#riders.push({ parent: target, property });
      else if (name === SURPLUS) this.#annotate(target, this.#surplusIn(property));
      else if (NODE_PROPERTIES.includes(name)) continue;
      else if ('action' in target) addProperty(target, name, values);
      else this.#record.tags[name] = [this.#record.tags[name] ?? [], values].flat().join('\n');
    }
  }

  #surplusIn({ values, index }: SgfProperty): SgfProperty[] {
    return values.map((text) => {
      const [, name = '', value = ''] = /^([^=]*)=([^]*)$/.exec(text) ?? [];
      if (!isKeptProperty(name))
        this.#scanner.fail(`each value of ${SURPLUS} must be a property, such as "SQ=aa"`, index);
      return { name, values: [value], index };
    });
  }
}
