import { readGame } from '../game/access.js';
import type { GameEvent } from '../game/events.js';
import type { Game } from '../game/game.js';
import type { TableEvent } from '../game/table-events.js';
import { mustBe } from '../support/input.js';
import type { Point } from '../support/point-name.js';
import { formatClock } from './clock.js';
import { describeOutcome, describeTurn } from './describe.js';
import type { Player } from './messages.js';
import { Wording, type WordingOptions } from './wording.js';

/**
 * Says what one of `game.events` or `table.events` means, for a log or a screen reader.
 *
 * @param game - The game that has the event, or `table.game`.
 * @throws `invalid-argument` for a bad option, or for something that is not an event.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { describeEvent } from 'pente-rules/text';
 *
 * const game = Game.fromMoves(['K10', 'L10', 'A1', 'M10', 'N10']);
 * describeEvent(game.events[1], game); // => 'White captured M10 and L10.'
 * ```
 * @category Wording
 */
export function describeEvent(event: GameEvent | TableEvent, game: Game, options?: WordingOptions): string {
  const wording = new Wording(options);
  readGame(game);
  if (!canBeSaid(event, game))
    throw mustBe('invalid-argument', 'event', 'one of game.events or table.events', event);
  return anyEventText(event, game, wording);
}

/** It tries the English sentence, so that an error from one of the caller's own messages is not blamed on the event. */
function canBeSaid(event: GameEvent | TableEvent, game: Game): boolean {
  try {
    return typeof anyEventText(event, game, new Wording(undefined)) === 'string';
  } catch {
    return false;
  }
}

function anyEventText(event: GameEvent | TableEvent, game: Game, wording: Wording): string {
  const { messages } = wording;
  const playerAt = (seat: number): Player => wording.player(seat, game.colorOf(seat));
  switch (event.type) {
    case 'offered':
    case 'accepted':
    case 'declined':
    case 'withdrawn':
    case 'lapsed':
      return messages[event.type]({ ...playerAt(event.seat), kind: event.kind });
    case 'takenBack':
      return messages.takenBack({ ...playerAt(event.seat), count: event.actions });
    case 'timeAdded':
      return messages.timeAdded({ ...playerAt(event.seat), time: formatClock(event.ms, { messages }) });
    case 'paused':
    case 'resumed':
      return messages[event.type]();
    case 'turn':
      return describeTurn(gameWith(event, game), wording);
    default:
      return eventText(event, game, wording);
  }
}

/** One change of a table can add several actions, so a turn may be that of an earlier position. */
function gameWith(turn: GameEvent, last: Game): Game {
  for (let game: Game | null = last; game; game = game.previous) if (game.events.includes(turn)) return game;
  return last;
}

/** What one of a game's own events means. */
export function eventText(event: GameEvent, game: Game, wording: Wording): string {
  const { messages } = wording;
  const shown = (points: readonly Point[]): string[] => points.map((point) => wording.point(point));
  switch (event.type) {
    case 'placed':
      return messages.placed({
        ...wording.player(event.seat, event.color),
        point: wording.point(event.point),
        stone: event.stone,
      });
    case 'captured':
    case 'poofed':
      return messages[event.type]({
        ...wording.side(game, event.by),
        points: shown(event.stones.map(({ point }) => point)),
      });
    case 'linePending':
      return messages.linePending({ ...wording.side(game, event.color), points: shown(event.breakingMoves) });
    case 'lineBroken':
      return messages.lineBroken(wording.side(game, event.color));
    case 'chose': {
      const player = wording.player(event.seat, game.colorOf(event.seat));
      if (event.choice === 'defer') return messages.deferred(player);
      return event.choice === 'skip' ? messages.skippedBonus(player) : messages.choseColor(player);
    }
    case 'left':
      return messages.left({ ...wording.player(event.seat, event.color), reason: event.reason });
    case 'turn':
      return describeTurn(game, wording);
    case 'ended':
      return describeOutcome(game, event.outcome, wording);
  }
}
