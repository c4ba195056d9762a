import { gamesUpTo, positionOf } from '../game/access.js';
import type { Action } from '../game/actions.js';
import type { Game } from '../game/game.js';
import { actorOf } from '../game/move.js';
import type { Color } from '../rules/options.js';
import { Wording, type WordingOptions } from './wording.js';

/**
 * One action of a game, for a list of moves.
 * @category Wording
 */
export interface ListedMove {
  /** What was played. */
  readonly action: Action;
  /** A short text for it, such as `K10` or `takes black`. */
  readonly text: string;
  /** The number of its stone, from 1. It is `null` for any other action. */
  readonly number: number | null;
  /** Who acted. It is `null` for an agreed or awarded ending. */
  readonly seat: number | null;
  /** The color of the stone, or else the color of that player after the action. */
  readonly color: Color | null;
  /** How many stones it took off the board. */
  readonly captured: number;
}

/**
 * Lists every action of `game.history`.
 *
 * @throws `invalid-argument` for a bad option.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { listMoves } from 'pente-rules/text';
 *
 * const game = Game.create({ opening: 'pie' }).place('K10').choose('black');
 * listMoves(game).map(({ text }) => text); // => ['K10', 'takes black']
 * ```
 * @category Wording
 */
export function listMoves(game: Game, options?: WordingOptions): ListedMove[] {
  const wording = new Wording(options);
  const games = gamesUpTo(game);
  return game.history.map((action, index) => listedMove(action, games[index], games[index + 1], wording));
}

export function listedMove(action: Action, before: Game, after: Game, wording: Wording): ListedMove {
  const seat = actorOf(action, positionOf(before));
  const isStone = action.type === 'place';
  return {
    action: { ...action },
    text: moveText(action, wording),
    number: isStone ? after.ply : null,
    seat,
    color: seat === null ? null : isStone ? before.turn : after.colorOf(seat),
    captured: stonesCaptured(after) - stonesCaptured(before),
  };
}

export function moveText(action: Action, wording: Wording): string {
  const { messages } = wording;
  switch (action.type) {
    case 'place': {
      const point = wording.point(action.point);
      return action.power ? messages.powerMove({ point }) : point;
    }
    case 'choose':
      return messages.choiceMove({ choice: action.choice });
    case 'resign':
      return messages.resignMove({ reason: action.reason });
    case 'end':
      return messages.endMove({ winner: action.winner, reason: action.reason });
  }
}

function stonesCaptured(game: Game): number {
  return positionOf(game).captured.reduce((sum, count) => sum + count);
}
