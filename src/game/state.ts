import { locateTidyName, type Point } from '../board/point.js';
import type { Rules, Stone } from '../rules/options.js';
import type { Position } from '../rules/position.js';
import { afterRoutinePlacement } from '../rules/routine-moves.js';
import type { Action } from './actions.js';
import type { GameEvent } from './events.js';
import type { Game } from './game.js';
import { afterMove, type Move } from './move.js';
import type { Outcome } from './outcome.js';
import type { Setup } from './setup.js';

export interface Origin {
  readonly rules: Rules;
  readonly setup?: Setup;
}

/** What a game's properties return, each built when it is first read. */
interface Views {
  events?: readonly GameEvent[];
  outcome?: Outcome;
  pendingLines?: readonly (readonly Point[])[];
  board?: readonly (readonly (Stone | null)[])[];
  history?: readonly Action[];
  key?: string;
}

/**
 * All that a `Game` holds. Its only public fields are the state before and what was done there,
 * so tests compare games by rules and history, and a deep freeze reaches no bitboard or cache.
 */
export class State {
  declare readonly previous: State | null;
  /** The move that led here, or the origin if nothing did. */
  declare readonly cause: Move | Origin;
  readonly #position: Position;
  readonly #ply: number;
  #owner: Game | undefined;
  #views: Views | undefined;

  constructor(previous: State | null, cause: Move | Origin, position: Position, ply: number) {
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
  get owner(): Game {
    return this.#owner as Game;
  }

  set owner(game: Game) {
    this.#owner = game;
  }

  /** The state after a stone on `point`, if that is plainly legal and ends nothing. */
  afterRoutine(point: string): State | null {
    const cell = locateTidyName(this.#position.ruleset.grid, point);
    const position = afterRoutinePlacement(this.#position, cell);
    return position && new State(this, cell, position, this.#ply + 1);
  }

  after(move: Move): State {
    const ply = typeof move === 'number' || move.type === 'place' ? this.#ply + 1 : this.#ply;
    return new State(this, move, afterMove(this.#position, move), ply);
  }
}

/** Every state from the start to `last`, or only the last `most`. */
export function statesUpTo(last: State, most = Infinity): State[] {
  const states: State[] = [];
  for (let state: State | null = last; state && states.length < most; state = state.previous)
    states.push(state);
  return states.reverse();
}
