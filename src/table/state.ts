import type { Game } from '../game/game.js';
import type { Change, Happening } from './change.js';
import { type Clocks, clocksAt, inNewPosition, type TimeControl } from './clock.js';
import type { Offer } from './offers.js';

/** All that a table holds. */
export interface TableState {
  readonly game: Game;
  readonly names: readonly string[];
  readonly time: TimeControl | null;
  readonly clocks: Clocks | null;
  readonly offer: Offer | null;
  readonly isPaused: boolean;
  readonly revision: number;
  /** The revision at which the game last changed. */
  readonly gameRevision: number;
  /** The revision at which an offer was last made or ended. */
  readonly offerRevision: number;
  /** What the last change did. */
  readonly happenings: readonly Happening[];
}

export function runningSeat({ game, isPaused }: TableState): number | null {
  return isPaused || game.isOver ? null : game.seat;
}

export function clocksNow(state: TableState, now: number, passesTurn = false): Clocks | null {
  return state.clocks && clocksAt(state.clocks, runningSeat(state), now, passesTurn ? state.time : null);
}

/** `clocks` are as they stand at the moment of the change. */
export function afterChange(state: TableState, change: Change, clocks: Clocks | null): TableState {
  const { game, offer, happenings, removed, added } = change;
  const revision = state.revision + 1;
  // One offer has to end before the next is made.
  const isSameOffer = (offer === null) === (state.offer === null);
  return {
    game,
    names: state.names,
    time: state.time,
    clocks: clocks && inNewPosition(clocks, removed, added),
    offer,
    isPaused: state.isPaused,
    revision,
    gameRevision: game === state.game ? state.gameRevision : revision,
    offerRevision: isSameOffer ? state.offerRevision : revision,
    happenings,
  };
}
