import { startOf } from '../game/access.js';
import type { Action } from '../game/actions.js';
import type { Game } from '../game/game.js';
import { errorInList } from '../game/move.js';
import { isPenteError } from '../support/errors.js';
import { checkNode, checkRecord, type GameRecord, type Parent, type RecordNode } from './record.js';
import { visitAll } from './tree.js';

/**
 * Plays a record's main line.
 *
 * @throws An illegal move's own code, with `actionIndex`.
 * @example
 * ```ts
 * import { readRecords, replay } from 'pente-rules/notation';
 *
 * const [record] = readRecords('1. K10 L9 2. N10');
 * replay(record).stones('white'); // => ['K10', 'N10']
 * ```
 * @category Records
 */
export function replay(record: GameRecord): Game {
  const checked = checkRecord(record);
  let game = startOf(checked);
  let { children } = checked.root;
  for (let index = 0; children.length > 0; index++) {
    const node = isOrdinaryNode(children[0]) ? children[0] : checkNode(children[0]);
    game = played(game, node.action, index);
    children = node.children;
  }
  return game;
}

/**
 * Visits every node of every variation, depth first, with the game after its action. `depth` is
 * the number of actions that lead there: 1 for a first move.
 *
 * @throws As {@link replay}, on reaching an illegal move.
 * @example
 * ```ts
 * import { readRecords, walk } from 'pente-rules/notation';
 *
 * const [record] = readRecords('1. K10 L9 (1... L10 2. N10) 2. G10');
 * [...walk(record)].map(({ depth }) => depth); // => [1, 2, 3, 2, 3]
 * ```
 * @category Records
 */
export function walk(record: GameRecord): Iterable<{ node: RecordNode; game: Game; depth: number }> {
  const checked = checkRecord(record);
  const start = startOf(checked);
  return { [Symbol.iterator]: () => walkFrom(start, checked.root) };
}

function* walkFrom(start: Game, root: Parent): Generator<{ node: RecordNode; game: Game; depth: number }> {
  const games = [start];
  for (const { original, node, depth } of visitAll(root)) {
    games[depth] = played(games[depth - 1], node.action, depth - 1);
    yield { node: original, game: games[depth], depth };
  }
}

/** Spares the usual node a checked copy, which would cost several times its move. */
function isOrdinaryNode(node: RecordNode): boolean {
  try {
    const { action, children } = node;
    return (
      action.type === 'place' &&
      typeof action.point === 'string' &&
      !('power' in action) &&
      Array.isArray(children)
    );
  } catch {
    return false;
  }
}

function played(game: Game, action: Action, actionIndex: number): Game {
  try {
    return game.apply(action);
  } catch (error) {
    if (!isPenteError(error)) throw error;
    throw errorInList(error, actionIndex, game.turn);
  }
}
