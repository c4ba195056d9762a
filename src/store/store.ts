import { gamesUpTo } from '../game/access.js';
import type { GameEvent } from '../game/events.js';
import { Game } from '../game/game.js';
import { checkFunction, readInteger, readOneOf } from '../support/input.js';
import { type Call, createDispatcher } from './dispatcher.js';

/**
 * A game's events, and the store's own. `undone` and `redone` carry the events of the action that was undone
 * or redone, so that a UI can animate them.
 * @category Store
 */
export type StoreEvent =
  | GameEvent
  | { readonly type: 'undone'; readonly events: readonly GameEvent[] }
  | { readonly type: 'redone'; readonly events: readonly GameEvent[] }
  | { readonly type: 'jumped'; readonly from: number; readonly to: number }
  | { readonly type: 'reset' };

/**
 * A store's whole state, for a UI that also draws undo and redo buttons.
 * @category Store
 */
export interface StoreState {
  /** The current game. */
  readonly game: Game;
  /** Where it is in the timeline. */
  readonly index: number;
  /** Whether there is an action to undo. */
  readonly canUndo: boolean;
  /** Whether there is an undone action to redo. */
  readonly canRedo: boolean;
}

/**
 * Holds the current {@link Game} and tells a UI what happens to it. You can pass its functions around without
 * binding them. Each action returns the new game, and undone actions can then no longer be redone. An illegal
 * action throws, changes nothing and fires nothing.
 * @category Store
 */
export interface Store {
  /** The current game. */
  readonly getSnapshot: () => Game;
  /** The current game and its place in the timeline. It is the same object until one of its fields changes. */
  readonly getState: () => StoreState;
  /** Calls `listener` with the current game, now and after every change. Returns a function that stops it. */
  readonly subscribe: (listener: (game: Game) => void) => () => void;
  /**
   * Calls `listener` with each event of one type, and the game just after it. Use `'*'` for all types.
   * Returns a function that stops it.
   */
  readonly on: <Type extends StoreEvent['type'] | '*'>(
    type: Type,
    listener: (
      event: Type extends '*' ? StoreEvent : Extract<StoreEvent, { type: Type }>,
      game: Game,
    ) => void,
  ) => () => void;
  /** As {@link Game.place}. */
  readonly place: Game['place'];
  /** As {@link Game.choose}. */
  readonly choose: Game['choose'];
  /** As {@link Game.resign}. */
  readonly resign: Game['resign'];
  /** As {@link Game.end}. */
  readonly end: Game['end'];
  /** As {@link Game.apply}. */
  readonly apply: Game['apply'];
  /** Every game from the start, undone ones included. */
  readonly timeline: readonly Game[];
  /** Where the current game is in `timeline`. */
  readonly index: number;
  /** Whether there is an action to undo. */
  readonly canUndo: boolean;
  /** Whether there is an undone action to redo. */
  readonly canRedo: boolean;
  /** Steps back one action, if there is one. */
  readonly undo: () => Game;
  /** Steps forward one undone action, if there is one. */
  readonly redo: () => Game;
  /** Moves to an index of `timeline`. */
  readonly goTo: (index: number) => Game;
  /** Replaces the timeline with that of `game`. Default: the start of the current game. */
  readonly reset: (game?: Game) => Game;
}

interface EventListener {
  readonly type: StoreEvent['type'] | '*';
  readonly listener: (event: StoreEvent, game: Game) => void;
}

// prettier-ignore
const EVENT_TYPES: readonly EventListener['type'][] = [
  'placed', 'captured', 'poofed', 'lineBroken', 'linePending', 'chose', 'left', 'turn', 'ended',
  'undone', 'redone', 'jumped', 'reset', '*',
];

/**
 * Makes a store. A listener may act on it, as a bot does when it replies. Every listener still gets every
 * event once, in order. If a listener throws, the others run, and then the call that made the change throws
 * that error.
 *
 * @param game - The first game, with its history. Default: a new game of standard Pente.
 * @throws `invalid-argument` if `game` is not a `Game`.
 * @example
 * ```ts
 * import { createStore } from 'pente-rules';
 *
 * const store = createStore();
 * store.on('placed', (event) => console.log(`${event.color} plays ${event.point}`));
 * store.place('K10');
 * store.undo().ply; // => 0
 * ```
 * @category Store
 */
export function createStore(game: Game = Game.create()): Store {
  let games = gamesUpTo(game);
  let index = games.length - 1;
  let timeline: readonly Game[] | undefined;
  let state: StoreState | undefined;
  const eventListeners = new Set<EventListener>();
  const subscribers = new Set<(game: Game) => void>();
  const dispatch = createDispatcher();

  /** Those who listen now are told, unless they stop before their turn comes. */
  function moveTo(target: number, events: readonly StoreEvent[]): Game {
    index = target;
    const current = games[index];
    const calls: Call[] = [];
    for (const event of events) {
      Object.freeze(event);
      for (const entry of eventListeners) {
        if (entry.type !== '*' && entry.type !== event.type) continue;
        calls.push(() => {
          if (eventListeners.has(entry)) entry.listener(event, current);
        });
      }
    }
    for (const subscriber of subscribers) {
      calls.push(() => {
        if (subscribers.has(subscriber)) subscriber(current);
      });
    }
    dispatch(calls);
    return current;
  }

  function advance(next: Game): Game {
    games.length = index + 1;
    games.push(next);
    timeline = undefined;
    return moveTo(index + 1, next.events);
  }

  const store: Store = {
    getSnapshot: () => games[index],
    getState() {
      const { canUndo, canRedo } = store;
      // A game's history fixes its index, and so whether it can be undone.
      if (state?.game !== games[index] || state.canRedo !== canRedo)
        state = Object.freeze({ game: games[index], index, canUndo, canRedo });
      return state;
    },
    subscribe(listener) {
      checkFunction('a listener', listener);
      // A wrapper, so that one function can hold two subscriptions.
      const subscriber = (current: Game): void => listener(current);
      subscribers.add(subscriber);
      try {
        subscriber(games[index]);
      } catch (error) {
        subscribers.delete(subscriber);
        throw error;
      }
      return () => {
        subscribers.delete(subscriber);
      };
    },
    on(type, listener) {
      readOneOf('invalid-argument', 'the event type', type, EVENT_TYPES);
      checkFunction('a listener', listener);
      const entry = { type, listener } as EventListener;
      eventListeners.add(entry);
      return () => {
        eventListeners.delete(entry);
      };
    },
    place: (point, options) => advance(games[index].place(point, options)),
    choose: (choice) => advance(games[index].choose(choice)),
    resign: (seat, reason) => advance(games[index].resign(seat, reason)),
    end: (result) => advance(games[index].end(result)),
    apply: (action, options) => advance(games[index].apply(action, options)),
    get timeline() {
      return (timeline ??= Object.freeze(games.slice()));
    },
    get index() {
      return index;
    },
    get canUndo() {
      return index > 0;
    },
    get canRedo() {
      return index < games.length - 1;
    },
    undo: () =>
      store.canUndo ? moveTo(index - 1, [{ type: 'undone', events: games[index].events }]) : games[index],
    redo: () =>
      store.canRedo ? moveTo(index + 1, [{ type: 'redone', events: games[index + 1].events }]) : games[index],
    goTo(target) {
      const to = readInteger('invalid-argument', 'index', target, 0, games.length - 1);
      return to === index ? games[index] : moveTo(to, [{ type: 'jumped', from: index, to }]);
    },
    reset(start = games[0]) {
      games = gamesUpTo(start);
      timeline = undefined;
      return moveTo(games.length - 1, [{ type: 'reset' }]);
    },
  };
  return store;
}
