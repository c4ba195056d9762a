import type { PointInput } from '../board/point.js';
import { startOf } from '../game/access.js';
import type { ActionInput } from '../game/actions.js';
import type { Game } from '../game/game.js';
import { lastOf } from '../support/arrays.js';
import { PenteError } from '../support/errors.js';
import { hasMember } from '../support/input.js';
import { sameJson } from '../support/json.js';
import { type Path, readRoute, type Route, withEnd } from './path.js';
import { checkNode, type GameRecord, type RecordNode } from './record.js';
import { played } from './replay.js';
import { isOnMainLine, isPinnedResult, pinResult, unpinResult, withResultOfMainLine } from './result.js';

/**
 * The node at the end of a path, or the root for `[]`.
 *
 * @throws `invalid-argument` if the path leads nowhere.
 * @example
 * ```ts
 * import { nodeAt, readRecords } from 'pente-rules/notation';
 *
 * const [record] = readRecords('1. K10 L9 (1... L10)');
 * nodeAt(record, [0]).children.length; // => 2
 * ```
 * @category Study
 */
export function nodeAt(record: GameRecord, path: Path): RecordNode | GameRecord['root'] {
  return readRoute(record, path).end;
}

/**
 * The game at the end of a path.
 *
 * @throws `invalid-argument` if the path leads nowhere, and otherwise as {@link replay}.
 * @example
 * ```ts
 * import { gameAt, readRecords } from 'pente-rules/notation';
 *
 * const [record] = readRecords('1. K10 L9 (1... L10) 2. G10');
 * gameAt(record, [0, 1]).lastMove; // => 'L10'
 * ```
 * @category Study
 */
export function gameAt(record: GameRecord, path: Path): Game {
  return playRoute(readRoute(record, path));
}

/**
 * Plays an action at the end of a path, as the last variation there. If the action is already there, it only
 * returns the path to it. A line with a result that its moves do not show, such as a resignation, keeps that
 * result: an `end` action closes the line, and the new action starts a variation.
 *
 * @returns The new record, and the path to that action.
 * @throws As {@link gameAt}, and as `Game.apply` if the action is not legal there.
 * @example
 * ```ts
 * import { addAction, readRecords } from 'pente-rules/notation';
 *
 * const [record] = readRecords('1. K10 L9');
 * addAction(record, [0], 'L10').path; // => [0, 1]
 * ```
 * @category Study
 */
export function addAction(
  record: GameRecord,
  path: Path,
  action: ActionInput | PointInput,
): { record: GameRecord; path: Path } {
  const route = readRoute(record, path);
  const game = playRoute(route);
  const { history } = hasMember(action, 'type') ? game.apply(action) : game.place(action as PointInput);
  const node = { action: { ...history[route.path.length] }, children: [] };
  const extendsMainLine = isOnMainLine(route.path) && route.end.children.length === 0;
  if (!extendsMainLine) return withChild(record, route, node);

  const pinned = pinResult(record);
  const added = withChild(pinned, readRoute(pinned, route.path), node);
  return { record: withResultOfMainLine(added.record), path: added.path };
}

function withChild(record: GameRecord, route: Route, node: RecordNode): { record: GameRecord; path: Path } {
  const { children } = route.end;
  const known = children.findIndex((child) => sameJson(checkNode(child).action, node.action));
  if (known >= 0) return { record, path: [...route.path, known] };
  return {
    record: withEnd(route, { ...route.end, children: [...children, node] }),
    path: [...route.path, children.length],
  };
}

/**
 * Makes a path the start of the main line. Other variations keep their order. The record's `result` becomes
 * that of the new main line. The old line keeps its own, and has it again when it is promoted back.
 *
 * @returns The new record, and the path to the same node in it.
 * @throws `invalid-argument` if the path leads nowhere.
 * @example
 * ```ts
 * import { promote, readRecords } from 'pente-rules/notation';
 *
 * const [resigned] = readRecords('1. K10 L9 (1... L10) 2. N10 1-0');
 * const { record } = promote(resigned, [0, 1]);
 * record.result; // => 'unknown'
 * promote(record, [0, 1]).record.result; // => 'white'
 * ```
 * @category Study
 */
export function promote(record: GameRecord, path: Path): { record: GameRecord; path: Path } {
  const route = readRoute(record, path);
  const newPath = route.path.map(() => 0);
  if (isOnMainLine(route.path)) return { record, path: newPath };

  // What lies below the last turning off is in order already.
  const lastTurning = route.path.reduce((last, index, step) => (index > 0 ? step + 1 : last), 0);
  const upper = readRoute(pinResult(record), route.path.slice(0, lastTurning));
  const promoted = withResultOfMainLine(
    withEnd(upper, upper.end, (children, index, child) => [child, ...withoutChild(children, index)]),
  );
  // The path that is returned has to lead to its node.
  return { record: isPinnedResult(route.end) ? promoted : unpinResult(promoted), path: newPath };
}

/**
 * Removes a node, with all that follows it. A line that is cut loses its result.
 *
 * @throws `invalid-argument` if the path leads nowhere, or is `[]`.
 * @example
 * ```ts
 * import { readRecords, removeNode, replay } from 'pente-rules/notation';
 *
 * const record = removeNode(readRecords('1. K10 L9 2. N10 1-0')[0], [0, 0]);
 * [replay(record).ply, record.result]; // => [1, 'unknown']
 * ```
 * @category Study
 */
export function removeNode(record: GameRecord, path: Path): GameRecord {
  const steps = readRoute(record, path).path;
  const index = lastOf(steps);
  if (index === undefined)
    throw new PenteError('invalid-argument', 'the root cannot be removed: give the path of an action');
  const parent = readRoute(record, steps.slice(0, -1));
  const cut = withEnd(parent, { ...parent.end, children: withoutChild(parent.end.children, index) });
  return unpinResult(isOnMainLine(steps) ? withResultOfMainLine(cut) : cut);
}

function playRoute({ record, actions }: Route): Game {
  return actions.reduce(played, startOf(record));
}

function withoutChild(children: readonly RecordNode[], index: number): RecordNode[] {
  return children.filter((_, other) => other !== index);
}
