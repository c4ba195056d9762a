import type { Action } from '../../game/actions.js';
import { firstPlyOf, type GameRecord, type Parent, type RecordNode } from '../../record/record.js';
import { addChild, addComment } from '../../record/tree.js';
import { quote } from '../../support/input.js';
import type { Format } from '../format.js';
import { readActionText, UNNAMED_SEAT } from '../moves/action-text.js';
import { addImpliedChoices, addImpliedSeats } from '../site/implied-actions.js';
import { unescapeText } from '../text/escapes.js';
import type { Scanner } from '../text/scanner.js';
import { ANY_ACTION, IS_ESCAPED, moveLetter, MOVES, NODE_PROPERTIES, STONE_EDITS } from './properties.js';
import { readRoot, readSgfPoint } from './root.js';
import { readTree, type SgfNode } from './syntax.js';

const TREE_START = /\(\s*;/g;
/** Only a root says what game or version it is. */
const ROOT_START = /\(\s*;\s*(?:[A-Z]+\[[^[\]]*\]\s*){0,8}?(?:FF|GM)\[\s*\d+\s*\]/gi;
const MOVE = /;\s*[BW]\s*\[/i;

/** Where the first tree starts, if one starts a line. */
export function sgfStart(text: string): number {
  return text.search(/^[^\S\n]*\(\s*;\s*(?:[A-Z]+\s*\[|[;()]|$(?![^]))/im);
}

export const SGF: Format = {
  /** Passes over a title or an e-mail's lines, but never over moves, or text with no game below it. */
  findGame(scanner) {
    scanner.skip(/\s*/y);
    const start = scanner.index;
    if (start === 0) scanner.index = Math.max(sgfStart(scanner.text), 0);
    scanner.seek(TREE_START);
    const passed = scanner.text.slice(start, scanner.index);
    if (passed !== '' && (scanner.isAtEnd || MOVE.test(passed) || passed.startsWith(')'))) {
      scanner.fail('this text is outside every game tree: look for a stray or missing bracket', start);
    }
    return !scanner.isAtEnd;
  },

  readGame(scanner, { rules }) {
    const nodes = readTree(scanner);
    if (nodes[0].properties.has(IS_ESCAPED)) nodes.forEach(unescapeValues);
    const record = readRoot(scanner, nodes[0], rules);
    addNodes(scanner, record, nodes);
    return record;
  },

  skipGame(scanner, start) {
    scanner.index = start;
    if (skipsWholeTree(scanner)) return;
    // Its brackets cannot tell where it ends, so look for the next root.
    scanner.index = start + 1;
    scanner.seek(ROOT_START);
  },
};

function skipsWholeTree(scanner: Scanner): boolean {
  try {
    return scanner.next === '(' && readTree(scanner).length > 0;
  } catch {
    return false;
  }
}

function unescapeValues({ properties }: SgfNode): void {
  for (const { values } of properties.values())
    values.forEach((value, at) => (values[at] = unescapeText(value)));
}

/** A node without a move lends its comment and properties to the move before it. */
function addNodes(scanner: Scanner, record: GameRecord, nodes: readonly SgfNode[]): void {
  const firstPly = firstPlyOf(record);
  const places: { target: Parent | RecordNode; ply: number }[] = [];
  let hasUnnamedSeat = false;

  for (const node of nodes) {
    let { target, ply } = node.parent < 0 ? { target: record.root, ply: firstPly } : places[node.parent];
    const action = readAction(scanner, node, record, moveLetter(ply));
    if (action !== undefined) target = addChild(target, { action, children: [] });
    if (action?.type === 'place' && !action.power) ply++;
    if (action?.type === 'resign' && action.seat === UNNAMED_SEAT) hasUnnamedSeat = true;
    for (const comment of node.properties.get('C')?.values ?? []) addComment(target, comment);
    if (node.parent >= 0) keepProperties(scanner, node, target, record);
    places.push({ target, ply });
  }
  addImpliedChoices(record);
  if (hasUnnamedSeat) addImpliedSeats(record);
}

function readAction(
  scanner: Scanner,
  { properties }: SgfNode,
  { rules }: GameRecord,
  letter: string,
): Action | undefined {
  let action: Action | undefined;
  for (const [name, { values, index }] of properties) {
    if (!MOVES.includes(name)) continue;
    if (action !== undefined || values.length > 1)
      scanner.fail('a node holds one move: a ";" is missing', index);
    action =
      readActionText(values[0], (text) => readSgfPoint(text, rules)) ??
      scanner.fail(`${quote(values[0])} is not a move on this board, such as K10 or jj`, index);
    if (action.type === 'place' && name !== ANY_ACTION && name !== letter) {
      scanner.fail(`it is ${letter}'s move here, not ${name}'s`, index);
    }
  }
  return action;
}

function keepProperties(
  scanner: Scanner,
  node: SgfNode,
  target: Parent | RecordNode,
  { tags }: GameRecord,
): void {
  for (const [name, { values, index }] of node.properties) {
    if (STONE_EDITS.includes(name))
      scanner.fail(`${name} edits the board, which only a tree's first node may do`, index);
    if (NODE_PROPERTIES.includes(name)) continue;
    if ('action' in target) {
      const kept = ((target.properties ??= {})[name] ??= []);
      for (const value of values) kept.push(value);
    } else {
      tags[name] = (name in tags ? `${tags[name]}\n` : '') + values.join('\n');
    }
  }
}
