import type { Action } from '../game/actions.js';
import { NOBODY } from '../rules/position.js';
import { lastOf } from '../support/arrays.js';
import { omitting } from '../support/json.js';
import { readRoute, type Route, withEnd } from './path.js';
import {
  checkNode,
  checkProperties,
  checkRecord,
  checkTags,
  type GameRecord,
  type Parent,
  type RecordNode,
  type Result,
} from './record.js';
import { playLegalPart } from './replay.js';
import { addComment, checkNoLoop } from './tree.js';

// A result that the moves do not show belongs to one line. Before an edit changes the main line, the result
// is pinned to that line's end as a node. It is unpinned when that line is again the main one, and no other
// move leaves from its end.

/** Marks such a node. Its value is the result as the file worded it. */
const PINNED = 'XRE';
/** These tags say how the main line ended, in SGF's words and in those of a `.psq` file. */
const RESULT_DETAILS = ['RE', 'EngineResult'];

const PGN_RESULTS: Partial<Record<Result, string>> = {
  white: '1-0',
  black: '0-1',
  draw: '1/2-1/2',
  unknown: '?',
};

/** As PGN spells it. */
export function resultText(result: Result): string {
  return PGN_RESULTS[result] ?? `Winner:${result}`;
}

/** Whether a node stands for a recorded result, so that nobody knows why the game ended. */
export function isPinnedResult({ action, properties }: Partial<RecordNode>): boolean {
  return action?.type === 'end' && properties?.[PINNED] !== undefined;
}

export function isOnMainLine(path: readonly number[]): boolean {
  return path.every((index) => index === 0);
}

/** The same record, with all that it says of its result in the tree. */
export function pinResult(record: GameRecord): GameRecord {
  const { result, tags } = checkRecord(record);
  const wording: string | undefined = checkTags(tags).RE;
  if (result === 'unknown' && wording === undefined) return record;

  const route = mainRoute(record);
  if (resultAt(route) !== 'unknown') return record;
  const end = { ...route.end };
  if (result === 'unknown') {
    // Words that we cannot read end no game, but a person may be able to read them.
    addComment(end, wording);
  } else {
    const action: Action = { type: 'end', winner: result === 'draw' ? null : result, reason: 'adjudication' };
    end.children = [{ action, properties: { [PINNED]: [wording ?? resultText(result)] }, children: [] }];
  }
  return withEnd(route, end);
}

/** For a record with a new main line: that line's own result takes the place of the old one. */
export function withResultOfMainLine(record: GameRecord): GameRecord {
  const route = mainRoute(record);
  const result = resultAt(route);
  const tags = omitting(checkTags(record.tags), RESULT_DETAILS);
  if ('Result' in tags) tags.Result = resultText(result);
  if (isPinnedResult(route.end)) {
    const [wording] = checkProperties((route.end as RecordNode).properties)[PINNED];
    if (wording && wording !== resultText(result)) tags.RE = wording;
  }
  return { ...record, tags, result };
}

/** Takes out a pinned result that `record.result` can say as well. */
export function unpinResult(record: GameRecord): GameRecord {
  const { end, path } = mainRoute(record);
  if (!isPinnedResult(end)) return record;
  const { comment, properties = {} } = end as RecordNode;
  const parent = readRoute(record, path.slice(0, -1));
  const isNeeded =
    parent.end.children.length > 1 || comment !== undefined || Object.keys(properties).length > 1;
  return isNeeded ? record : withEnd(parent, { ...parent.end, children: [] });
}

function mainRoute(record: GameRecord): Route {
  const line: Parent[] = [];
  let { children } = checkRecord(record).root;
  while (children.length > 0) {
    checkNoLoop(line, children[0], line.length);
    children = checkNode(children[0]).children;
  }
  return readRoute(
    record,
    line.map(() => 0),
  );
}

/** What the actions alone show. A line with an illegal move can still state its result at its end. */
function resultAt({ record, actions }: Route): Result {
  const { ending } = playLegalPart(record, actions).position;
  if (ending) return ending.winner === NOBODY ? 'draw' : record.rules.colors[ending.winner];
  const last = lastOf(actions);
  return last?.type === 'end' ? (last.winner ?? 'draw') : 'unknown';
}
