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

/**
 * The node at the end of a path, or the root for `[]`.
 *
 * @throws `invalid-argument` if the path leads nowhere.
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
 * returns the path to it. Like every edit, it leaves the record's `result` as it was.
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
  const { children } = route.end;
  const known = children.findIndex((child) => sameJson(checkNode(child).action, node.action));
  if (known >= 0) return { record, path: [...route.path, known] };
  return {
    record: withEnd(route, { ...route.end, children: [...children, node] }),
    path: [...route.path, children.length],
  };
}

/**
 * Makes a path the start of the main line. Other variations keep their order.
 *
 * @returns The new record, and the path to the same node in it.
 * @throws `invalid-argument` if the path leads nowhere.
 * @category Study
 */
export function promote(record: GameRecord, path: Path): { record: GameRecord; path: Path } {
  const route = readRoute(record, path);
  // What lies below the last turning off is in order already.
  const lastTurning = route.path.reduce((last, index, step) => (index > 0 ? step + 1 : last), 0);
  const upper = readRoute(record, route.path.slice(0, lastTurning));
  return {
    record: withEnd(upper, upper.end, (children, index, child) => [child, ...withoutChild(children, index)]),
    path: route.path.map(() => 0),
  };
}

/**
 * Removes a node, with all that follows it.
 *
 * @throws `invalid-argument` if the path leads nowhere, or is `[]`.
 * @category Study
 */
export function removeNode(record: GameRecord, path: Path): GameRecord {
  const steps = readRoute(record, path).path;
  const index = lastOf(steps);
  if (index === undefined)
    throw new PenteError('invalid-argument', 'the root cannot be removed: give the path of an action');
  const parent = readRoute(record, steps.slice(0, -1));
  return withEnd(parent, { ...parent.end, children: withoutChild(parent.end.children, index) });
}

function playRoute({ record, actions }: Route): Game {
  return actions.reduce(played, startOf(record));
}

function withoutChild(children: readonly RecordNode[], index: number): RecordNode[] {
  return children.filter((_, other) => other !== index);
}
