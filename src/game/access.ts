import type { Position } from '../rules/position.js';
import type { RulesInput } from '../rules/resolve.js';
import { hasMember, mustBe } from '../support/input.js';
import { Game } from './game.js';
import type { Move } from './move.js';
import { GAME_OVER } from './referee.js';
import type { Setup } from './setup.js';
import { STATE, type State, statesUpTo } from './state.js';

// The way into a game, for the store and the other entries.

export function isGame(value: unknown): value is Game {
  return hasMember(value, STATE);
}

export function readGame(value: unknown): Game {
  if (isGame(value)) return value;
  throw mustBe('invalid-argument', 'game', 'a Game (Game.fromJSON loads a save)', value);
}

export function positionOf(game: unknown): Position {
  return readGame(game)[STATE].position;
}

/** The position of a game that must not be over. */
export function livePositionOf(game: unknown): Position {
  const position = positionOf(game);
  if (position.ending) throw GAME_OVER.toError();
  return position;
}

/** The game after a move that the referee has allowed, without judging it again. */
export function afterJudged(game: Game, move: Move): Game {
  return new (Game as unknown as new (state: State<Game>) => Game)(game[STATE].after(move));
}

/** Every game from the start to this one. */
export function gamesUpTo(game: unknown): Game[] {
  return statesUpTo(readGame(game)[STATE]).map((state) => state.owner);
}

/** The game before the first action of a record. */
export function startOf({ rules, setup }: { rules: RulesInput; setup?: Setup }): Game {
  return setup === undefined ? Game.create(rules) : Game.fromPosition(setup, rules);
}
