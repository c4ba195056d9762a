import { gamesUpTo, isGame } from '../game/access.js';
import type { GameEvent } from '../game/events.js';
import type { Game } from '../game/game.js';
import type { TableEvent } from '../game/table-events.js';
import { sameJson } from '../support/json.js';
import type { Offer } from './offers.js';

/** A game stands for the events of its last action, which are built only if someone reads them. */
export type Happening = TableEvent | Game;

/** The game and the offer after one step, and what that step did. */
export interface Change {
  readonly game: Game;
  readonly offer: Offer | null;
  readonly happenings: readonly Happening[];
  /** How many actions the game has lost from its end. */
  readonly removed: number;
  /** How many it has then gained. */
  readonly added: number;
  /** Whether a player's own stone or choice has passed the turn to another seat, which earns the increment. */
  readonly passesTurn?: boolean;
}

export function eventsIn(happenings: readonly Happening[]): readonly (TableEvent | GameEvent)[] {
  return Object.freeze(
    happenings.flatMap<TableEvent | GameEvent>((each) => (isGame(each) ? each.events : Object.freeze(each))),
  );
}

/** A change that leaves the game as it is. */
export function besideGame(game: Game, offer: Offer | null, event: TableEvent): Change {
  return { game, offer, happenings: [event], removed: 0, added: 0 };
}

/** `game` has one more action than the table's. An offer that is `unanswered` ends with it. */
export function withAction(game: Game, unanswered: Offer | null, passesTurn = false): Change {
  const happenings = unanswered ? [lapseOf(unanswered), game] : [game];
  return { game, offer: null, happenings, removed: 0, added: 1, passesTurn };
}

/** The change from one game to any other. */
export function withOtherGame(before: Game, game: Game, unanswered: Offer | null): Change {
  const isSameStart = sameJson(before.at(0), game.at(0));
  const shared = isSameStart ? sharedActions(before, game) : 0;
  const added = gamesUpTo(game).slice(shared + 1);
  return {
    game,
    offer: null,
    happenings: unanswered ? [lapseOf(unanswered), ...added] : added,
    removed: isSameStart ? before.history.length - shared : 0,
    added: added.length,
  };
}

function sharedActions(one: Game, other: Game): number {
  const index = one.history.findIndex((action, each) => !sameJson(action, other.history[each]));
  return index < 0 ? one.history.length : index;
}

function lapseOf({ kind, seat }: Offer): TableEvent {
  return { type: 'lapsed', kind, seat };
}
