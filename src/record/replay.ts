import { positionOf, startOf } from '../game/access.js';
import type { Action } from '../game/actions.js';
import type { Game } from '../game/game.js';
import { afterMove, errorInList } from '../game/move.js';
import { judgeAction } from '../game/referee.js';
import type { Position } from '../rules/position.js';
import { isPenteError } from '../support/errors.js';
import { Refused } from '../support/refused.js';
import { checkNode, checkRecord, type GameRecord, type RecordNode } from './record.js';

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
    const node = checkNode(children[0]);
    game = played(game, node.action, index);
    children = node.children;
  }
  return game;
}

/** An error names the action's place in its line. */
export function played(game: Game, action: Action | string, actionIndex: number): Game {
  try {
    return game.apply(action);
  } catch (error) {
    if (!isPenteError(error)) throw error;
    throw errorInList(error, actionIndex, game.turn);
  }
}

/** For readers, which leave an illegal move for `replay` to report. */
export function afterIfLegal(position: Position, { action }: RecordNode): Position {
  const move = judgeAction(position, action, undefined);
  return move instanceof Refused ? position : afterMove(position, move);
}

/** Plays a line as far as it is legal. */
export function playLegalPart(
  record: GameRecord,
  actions: readonly Action[],
): { position: Position; isWhole: boolean } {
  let position = positionOf(startOf(record));
  for (const action of actions) {
    const move = judgeAction(position, action, undefined);
    if (move instanceof Refused) return { position, isWhole: false };
    position = afterMove(position, move);
  }
  return { position, isWhole: true };
}
