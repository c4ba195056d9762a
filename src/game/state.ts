import type { Color, Rules } from '../rules/options.js';
import type { Position } from '../rules/position.js';
import type { Point } from '../support/point-name.js';
import type { Action } from './actions.js';
import { boardOf, type BoardView } from './board-view.js';
import type { GameEvent } from './events.js';
import { actionOf, afterMove, type Move } from './move.js';
import type { Outcome } from './outcome.js';
import type { Setup } from './setup.js';

// Registered, so that the ESM and CommonJS copies of the library can read each other's games.
// The number changes whenever the inside of a state does.
export const STATE: unique symbol = Symbol.for('pente-rules.2');

export interface Origin {
  readonly rules: Rules;
  readonly setup?: Setup;
}

/** What a game's properties return, each built when it is first read. */
interface Views {
  action?: Action;
  events?: readonly GameEvent[];
  outcome?: Outcome;
  activeColors?: readonly Color[];
  pendingLines?: readonly (readonly Point[])[];
  board?: BoardView;
  history?: readonly Action[];
  key?: string;
}

/**
 * All that a game holds. Its only public fields are the state before and what was done there,
 * so tests compare games by rules and history, and a deep freeze reaches no bitboard or cache.
 */
export class State<Owner> {
  declare readonly previous: State<Owner> | null;
  /** The move that led here, or the origin if nothing did. */
  declare readonly cause: Move | Origin;
  readonly #position: Position;
  readonly #ply: number;
  #owner: Owner | undefined;
  #views: Views | undefined;

  constructor(previous: State<Owner> | null, cause: Move | Origin, position: Position, ply: number) {
    this.previous = previous;
    this.cause = cause;
    this.#position = position;
    this.#ply = ply;
  }

  /** Vue leaves objects with a tag of their own unproxied, and private fields need that. */
  get [Symbol.toStringTag](): string {
    return 'State';
  }

  get position(): Position {
    return this.#position;
  }

  get ply(): number {
    return this.#ply;
  }

  get views(): Views {
    return (this.#views ??= {});
  }

  /** The one `Game` that shows this state. */
  get owner(): Owner {
    return this.#owner as Owner;
  }

  set owner(game: Owner) {
    this.#owner = game;
  }

  /** The action that led here, as one frozen object that every later history shares. */
  get action(): Action {
    return (this.views.action ??= Object.freeze(actionOf(this.#position.ruleset.grid, this.cause as Move)));
  }

  get board(): BoardView {
    const { previous, views } = this;
    const earlier = previous &&
      previous.#views?.board && { position: previous.#position, board: previous.#views.board };
    return (views.board ??= boardOf(this.#position, earlier ?? undefined));
  }

  after(move: Move): State<Owner> {
    const ply = typeof move === 'number' || move.type === 'place' ? this.#ply + 1 : this.#ply;
    return new State(this, move, afterMove(this.#position, move), ply);
  }
}

/** Every state from the start to `last`, or only the last `most`. */
export function statesUpTo<Owner>(last: State<Owner>, most = Infinity): State<Owner>[] {
  const states: State<Owner>[] = [];
  for (let state: State<Owner> | null = last; state && states.length < most; state = state.previous)
    states.push(state);
  return states.reverse();
}

/** The state just after the latest action that passes a test. */
export function lastStateWhere<Owner>(
  last: State<Owner>,
  test: (action: Action, before: Position) => boolean,
): State<Owner> | null {
  for (let state = last; state.previous !== null; state = state.previous) {
    if (test(state.action, state.previous.position)) return state;
  }
  return null;
}
