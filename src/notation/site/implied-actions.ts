import { positionOf, startOf } from '../../game/access.js';
import type { Action } from '../../game/actions.js';
import type { GameRecord, Parent, RecordNode, Result } from '../../record/record.js';
import { afterIfLegal } from '../../record/replay.js';
import { mainLine } from '../../record/tree.js';
import { OPENINGS } from '../../rules/openings.js';
import type { Rules } from '../../rules/options.js';
import type { Position } from '../../rules/position.js';
import {
  type Choice,
  choicesIn,
  colorOfSeat,
  seatCount,
  type Turn,
  turnAfterChoice,
} from '../../rules/turns.js';
import { lastOf } from '../../support/arrays.js';
import { UNNAMED_SEAT } from '../moves/action-text.js';
import { readYesOrNo, SWAPPED } from '../tags/tags.js';

// pente.org writes neither swap choices nor whose resignation it is. Readers work those out, and
// writers leave out exactly what a reader would put back.

/** A node after which a seat has to choose a color. */
interface ChoicePoint {
  readonly parent: Parent;
  readonly turn: Turn;
  readonly isMainLine: boolean;
}

export function addImpliedActions(record: GameRecord): void {
  addImpliedChoices(record);
  if (hasUnnamedSeat(record.root)) addImpliedSeats(record);
}

/** Makes the next choice of the main line, and says whether one was due. */
export function insertChoice(record: GameRecord, choice: Choice): boolean {
  const parent = lastOf([...choicePoints(record)].filter(({ isMainLine }) => isMainLine))?.parent;
  if (parent === undefined || hasChoiceNext(parent)) return false;
  parent.children = [{ action: { type: 'choose', choice }, children: parent.children }];
  return true;
}

function addImpliedChoices(record: GameRecord): void {
  const swapped = readYesOrNo(record.tags[SWAPPED]);
  for (const point of choicePoints(record)) {
    const { parent, turn } = point;
    if (!impliesChoice(parent.children, point, swapped)) continue;
    const action: Action = { type: 'choose', choice: impliedChoice(record.rules, turn, swapped) };
    parent.children = [{ action, children: parent.children }];
  }
}

/** Changes the tree, and the tag that tells a reader about a swap. */
export function dropImpliedChoices(record: GameRecord, tags: Map<string, string>): void {
  const points = [...choicePoints(record)];
  const last = lastOf(points.filter(({ isMainLine }) => isMainLine));
  const action = last?.parent.children[0]?.action;
  if (last && action?.type === 'choose' && action.choice !== 'defer') {
    const didSwap = action.choice !== record.rules.colors[last.turn.seat];
    const isWorthTag = tags.has(SWAPPED) || (didSwap && record.rules.opening === 'd-pente');
    if (isWorthTag && readYesOrNo(tags.get(SWAPPED)) !== didSwap) tags.set(SWAPPED, didSwap ? 'Yes' : 'No');
  } else if (last || readYesOrNo(tags.get(SWAPPED)) === undefined) {
    tags.delete(SWAPPED);
  }

  const swapped = readYesOrNo(tags.get(SWAPPED));
  for (const point of points.reverse()) {
    const { parent, turn } = point;
    if (parent.children.length !== 1) continue;
    const [{ action, comment, properties, children }] = parent.children;
    // A tag lists choices from the first on, so none is left out before one that is written.
    if (children.some(hasChoiceNext)) continue;
    const isImplied =
      action.type === 'choose' && action.choice === impliedChoice(record.rules, turn, swapped);
    if (isImplied && comment === undefined && !properties && impliesChoice(children, point, swapped))
      parent.children = children;
  }
}

function hasChoiceNext({ children }: Parent): boolean {
  return children.some(({ action }) => action.type === 'choose');
}

function impliesChoice(
  next: readonly RecordNode[],
  { isMainLine }: ChoicePoint,
  swapped: boolean | undefined,
): boolean {
  if (next.some(({ action }) => action.type === 'choose')) return false;
  return (isMainLine && swapped !== undefined) || next.some(({ action }) => action.type === 'place');
}

/** Where no tag says whether the seats end up swapped, the chooser keeps its color. */
function impliedChoice({ colors }: Rules, turn: Turn, swapped = turn.swapped): Choice {
  return colors[swapped ? 1 - turn.seat : turn.seat];
}

/**
 * Follows the turns alone, with no board. An opening is at most ten actions deep. A choice that the
 * caller inserts at one point leads on to the next.
 */
export function* choicePoints(record: GameRecord): Generator<ChoicePoint> {
  const { rules } = record;
  function* search(parent: Parent, turn: Turn, isMainLine: boolean): Generator<ChoicePoint> {
    if (turn.opening === null) return;
    if (turn.phase === 'choose') yield { parent, turn, isMainLine };
    for (const [index, child] of parent.children.entries()) {
      const { action } = child;
      const staysMain = isMainLine && index === 0;
      if (action.type === 'place' && turn.phase === 'place') yield* search(child, turn.next, staysMain);
      if (action.type === 'choose' && choicesIn(rules, turn).includes(action.choice))
        yield* search(child, turnAfterChoice(rules, turn, action.choice), staysMain);
    }
  }
  if (OPENINGS[rules.opening].choiceAfter !== undefined)
    yield* search(record.root, positionOf(startOf(record)).turn, true);
}

function isUnnamed(action: Action): action is Extract<Action, { type: 'resign' }> {
  return action.type === 'resign' && action.seat === UNNAMED_SEAT;
}

function hasUnnamedSeat(root: Parent): boolean {
  const waiting = [...root.children];
  for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
    if (isUnnamed(node.action)) return true;
    for (const child of node.children) waiting.push(child);
  }
  return false;
}

/** Gives each bare `Resign` its seat, by playing the whole tree. */
function addImpliedSeats(record: GameRecord): void {
  const waiting: [Parent, Position, Result][] = [[record.root, positionOf(startOf(record)), record.result]];
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    const [parent, position, result] = next;
    parent.children.forEach((child, index) => {
      const lineResult = index === 0 ? result : 'unknown';
      if (isUnnamed(child.action))
        child.action = { ...child.action, seat: impliedSeat(position, lineResult) };
      if (child.children.length > 0) waiting.push([child, afterIfLegal(position, child), lineResult]);
    });
  }
}

/** Call it while the tree still has its choices. */
export function dropImpliedSeat(record: GameRecord): void {
  const nodes = mainLine(record.root);
  const last = nodes.pop();
  if (last?.action.type !== 'resign' || last.action.reason === 'timeout' || record.rules.colors.length > 2)
    return;
  const position = nodes.reduce(afterIfLegal, positionOf(startOf(record)));
  if (last.action.seat === impliedSeat(position, record.result))
    last.action = { ...last.action, seat: UNNAMED_SEAT };
}

/** The seat to act, unless the result says that it won. */
function impliedSeat({ ruleset: { rules }, turn }: Position, result: Result): number {
  return rules.colors[colorOfSeat(rules, turn, turn.seat)] === result
    ? (turn.seat + 1) % seatCount(rules)
    : turn.seat;
}
