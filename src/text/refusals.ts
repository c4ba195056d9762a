import { type PointInput, tidyName } from '../board/point.js';
import { readGame } from '../game/access.js';
import type { ActionInput } from '../game/actions.js';
import { readSeat } from '../game/arguments.js';
import type { Game } from '../game/game.js';
import type { Refusal } from '../game/referee.js';
import { hasMember } from '../support/input.js';
import { zoneOf } from './describe.js';
import { Wording, type WordingOptions } from './wording.js';

/** @inline */
type Verdict = Refusal | { readonly ok: true };

/**
 * Tells a player why a move is not allowed, or returns `null` if it is.
 *
 * @param move - A move, or the verdict on one, such as that of `table.check`.
 * @param options - With `seat`, the move is that player's, as in `game.check`.
 * @throws `invalid-argument` for a bad option. A bad move is described, not thrown.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { describeRefusal } from 'pente-rules/text';
 *
 * const game = Game.fromMoves(['A1', 'A2', 'A3', 'A4', 'A5', 'A6'], 'four-in-a-row');
 * describeRefusal(game, 'A2'); // => 'That column is full.'
 * ```
 * @category Wording
 */
export function describeRefusal(
  game: Game,
  move: PointInput | ActionInput | Verdict,
  options?: WordingOptions & { readonly seat?: number },
): string | null {
  const wording = new Wording(options, ['seat']);
  const { messages, fields } = wording;
  const { rules } = readGame(game);
  const from = 'seat' in fields ? { seat: readSeat(rules, fields.seat) } : undefined;
  const verdict = isVerdict(move) ? move : game.check(move, from);
  if (verdict.ok) return null;
  const { code } = verdict;
  if (code === 'not-your-turn' && fields.seat !== game.seat)
    return messages.notYourTurn(wording.player(game.seat, game.turn));
  if (code === 'game-over') return messages.gameOver();
  if (code === 'choice-required') return messages.choiceRequired();
  if (code === 'invalid-point' || code === 'off-board') return messages.noSuchPoint();
  if (code === 'out-of-date') return messages.outOfDate();
  if (code === 'offer-pending') return messages.offerPending();
  if (code === 'no-offer') return messages.noOffer();
  if (code === 'paused') return messages.whilePaused();
  const refused = tidyName(verdict.point);
  if (refused === undefined) return messages.notPossible();

  const point = wording.point(refused);
  if (code === 'occupied') {
    const isColumnFull = game.rules.gravity && game.board[0][game.toXY(refused).x] !== null;
    return isColumnFull ? messages.columnFull() : messages.occupied({ point });
  }
  if (code === 'floating') return messages.floating({ point });
  if (code === 'no-power-stone') return messages.noPowerStone({ isBonus: game.phase === 'bonus' });
  if (code === 'not-a-bonus-point') return messages.notABonusPoint();
  if (code === 'center-required') return messages.centerRequired({ point: zoneOf(game, wording).point });
  if (code === 'too-close-to-center') return messages.tooCloseToCenter(zoneOf(game, wording));
  if (code === 'self-capture' || code === 'double-three' || code === 'double-four' || code === 'overline')
    return messages.forbidden({ point, rule: code });
  return messages.notPossible();
}

/** A move with a stray `ok` is still a move, so nobody can pass an illegal one off as legal. */
function isVerdict(value: unknown): value is Verdict {
  return hasMember(value, 'ok') && !hasMember(value, 'type') && !hasMember(value, 'x');
}
