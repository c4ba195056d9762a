import { xOf, yOf } from '../../board/cell.js';
import { locate } from '../../board/point.js';
import type { Action } from '../../game/actions.js';
import type { Game } from '../../game/game.js';
import { checkText, type GameRecord, type RecordNode } from '../../record/record.js';
import { mustBe, readFields, readList } from '../../support/input.js';
import { actionText } from '../moves/action-text.js';
import { type Outgoing, outgoingRecords } from '../site/outgoing.js';
import { countDifferences, nameOfNumber, numberOfName } from '../site/site-games.js';
import { resultText } from '../tags/results.js';
import { readYesOrNo, RULES } from '../tags/tags.js';
import { escapeText, needsEscape } from '../text/escapes.js';
import {
  ANY_ACTION,
  ANY_TAGS,
  IS_ESCAPED,
  moveLetter,
  NODE_PROPERTIES,
  OWN_TAG_PROPERTIES,
  ROOT_PROPERTIES,
  STANDARD_GOMOKU,
  standardGomoku,
  TAG_PROPERTIES,
} from './properties.js';
import { propertyText } from './syntax.js';

type Property = readonly [name: string, values: readonly string[]];
/** A node's properties, or a bracket. */
type Piece = Property[] | '(' | ')';

const CODE = 'invalid-argument';
const PROPERTY_NAME = /^[A-Z]+$/;
const PROPERTY_OF_TAG = new Map([...TAG_PROPERTIES].map(([property, tag]) => [tag, property]));

/**
 * Writes SGF in PenteDB's dialect, with properties of this library's own only where a game needs
 * them. The `gomoku` variant is written as standard SGF. Save the text as UTF-8.
 *
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { readRecords, replay, writeSgf } from 'pente-rules/notation';
 *
 * const sgf = writeSgf(Game.fromMoves(['K10', 'L9'], 'keryo'));
 * replay(readRecords(sgf)[0]).rules.capturedStonesToWin; // => 15
 * ```
 * @category Writing
 */
export function writeSgf(source: Game | GameRecord | readonly GameRecord[]): string {
  return outgoingRecords(source).map(treeText).join('\n');
}

function treeText(record: Outgoing): string {
  const isStandard = countDifferences(record.rules, standardGomoku(record.rules)) === 0;
  const moves = movePieces(record, isStandard);
  const root = rootProperties(record, isStandard, moves.includes('('));
  const values = [root, ...moves].flatMap((piece) =>
    typeof piece === 'string' ? [] : piece.flatMap(([, list]) => list),
  );
  const isEscaped = values.some((value) => needsEscape(value));
  // ASCII is the same in the charset that PenteDB writes.
  const charset = values.some((value) => /[^ -~\t\n]/.test(value)) ? 'UTF-8' : 'ISO-8859-1';
  const head: Property[] = [['FF', ['4']], ['CA', [charset]], ...root];
  if (isEscaped) head.push([IS_ESCAPED, ['Y']]);

  const textOf = ([name, list]: Property): string =>
    propertyText(name, isEscaped ? list.map((value) => escapeText(value)) : list);
  const pieces = [head, ...moves].map((piece) =>
    typeof piece === 'string' ? piece : `;${piece.map(textOf).join('')}\n`,
  );
  return `(${pieces.join('')})\n`;
}

function rootProperties(record: Outgoing, isStandard: boolean, hasVariations: boolean): Property[] {
  const { rules, result, root, given, tags, own } = record;
  const { width, height } = rules;
  const properties: Property[] = [];
  const add = (name: string, value: string): number => properties.push([name, [value]]);

  const siteNumber = numberOfName(tags.get('Game') ?? '');
  const keepsNumber = nameOfNumber(Number(tags.get('GM'))) === nameOfNumber(siteNumber) && !isStandard;
  add('GM', keepsNumber ? String(Number(tags.get('GM'))) : String(isStandard ? STANDARD_GOMOKU : siteNumber));
  add('SZ', width === height ? String(width) : `${width}:${height}`);
  const isRated = readYesOrNo(tags.get('Rated')) ?? true;
  // With no RU, a tree reads as unrated.
  const isRatingNeeded = 'Rated' in given || !('Game' in given) || rules.opening === 'tournament';
  if (!isStandard && isRatingNeeded) add('RU', isRated ? 'Rated' : 'Unrated');
  if (result !== 'unknown' || 'Result' in given)
    add('RE', { white: 'W', black: 'B', draw: 'Draw' }[result as string] ?? resultText(result));
  // PenteDB drops a tree that is marked neither as a game nor as an analysis.
  if (!isStandard && !tags.has('DBNM') && !tags.has('TV'))
    add(hasVariations ? 'TV' : 'DBNM', hasVariations ? '1.0' : 'pente-rules');

  const others: string[] = [];
  for (const [tag, value] of tags) {
    if (tag === 'Game' || tag === 'Rated' || tag === 'Result' || (tag === 'GM' && keepsNumber)) continue;
    const name = PROPERTY_NAME.test(tag) && !ROOT_PROPERTIES.includes(tag) ? tag : PROPERTY_OF_TAG.get(tag);
    if (name === undefined) others.push(tag, value);
    else add(name, value);
  }
  if (others.length > 0) properties.push([ANY_TAGS, others]);
  for (const [name, tag] of OWN_TAG_PROPERTIES) {
    const value = own.get(tag);
    if (value !== undefined && !(isStandard && tag === RULES)) add(name, value);
  }
  if (root.comment !== undefined) add('C', root.comment);
  return properties;
}

function movePieces(record: Outgoing, isStandard: boolean): Piece[] {
  const pieces: Piece[] = [];
  const tasks: ([RecordNode, number] | '(' | ')')[] = [];
  function queue(children: readonly RecordNode[], ply: number): void {
    if (children.length === 1) tasks.push([children[0], ply]);
    else for (const child of [...children].reverse()) tasks.push(')', [child, ply], '(');
  }

  queue(record.root.children, record.firstPly);
  for (let task = tasks.pop(); task !== undefined; task = tasks.pop()) {
    if (typeof task === 'string') {
      pieces.push(task);
      continue;
    }
    const [node, ply] = task;
    const move = moveProperty(node.action, ply, isStandard ? record : undefined);
    pieces.push([
      move,
      ...keptProperties(node),
      ...(node.comment === undefined ? [] : [['C', [node.comment]] as const]),
    ]);
    queue(node.children, move[0] === ANY_ACTION ? ply : ply + 1);
  }
  return pieces;
}

/** With `standard`, points are two letters from the top left. */
function moveProperty(action: Action, ply: number, standard: Outgoing | undefined): Property {
  if (action.type !== 'place' || action.power) return [ANY_ACTION, [actionText(action)]];
  const cell = standard ? locate(standard.rules, action.point) : -1;
  return [moveLetter(ply), [cell < 0 ? action.point : String.fromCharCode(97 + xOf(cell), 97 + yOf(cell))]];
}

/** A name or an empty list must not be able to forge a move or break the file. */
function keptProperties({ properties = {} }: RecordNode): Property[] {
  return Object.entries(readFields(CODE, "a node's properties", properties)).map(([name, values]) => {
    if (!PROPERTY_NAME.test(name) || NODE_PROPERTIES.includes(name)) {
      throw mustBe(
        CODE,
        "a property's name",
        `capital letters, other than ${NODE_PROPERTIES.join(', ')}`,
        name,
      );
    }
    const list = readList(CODE, `the values of ${name}`, values).map((value) =>
      checkText(`each value of ${name}`, value),
    );
    return [name, list.length > 0 ? list : ['']];
  });
}
