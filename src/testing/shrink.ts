import { gamesUpTo } from '../game/access.js';
import type { Action } from '../game/actions.js';
import type { Game } from '../game/game.js';
import type { Allow } from './play-out.js';

/**
 * A game's actions in lanes: one for each color, one for swap choices, and one for an ending off
 * the board. A color that leaves does so in the lane of the color to move. Cutting an action from its lane leaves every other stone its color.
 */
type Script = readonly { readonly lane: string; readonly action: Action }[];

const ENDING = 'ending';
const FEW_ENOUGH_FOR_SUBSETS = 13;

function laneToPlay(game: Game): string {
  return game.phase === 'choose' ? 'swap' : game.turn;
}

export function scriptOf(game: Game): Script {
  const games = gamesUpTo(game);
  return game.history.map((action, index) => {
    const isEnding = (action.type === 'resign' || action.type === 'end') && games[index + 1].isOver;
    return { lane: isEnding ? ENDING : laneToPlay(games[index]), action };
  });
}

/** Plays each lane in its turn until one runs out. Actions that are no longer legal, or no longer allowed, are dropped. */
export function perform(script: Script, start: Game, allow: Allow): Game {
  const lanes = new Map<string, Action[]>(script.map(({ lane }) => [lane, []]));
  for (const { lane, action } of script) lanes.get(lane)?.push(action);

  let game = start;
  while (!game.isOver) {
    const action = lanes.get(laneToPlay(game))?.shift() ?? lanes.get(ENDING)?.shift();
    if (action === undefined) break;
    const isOffBoard = action.type === 'resign' || action.type === 'end';
    if (game.isLegal(action) && (isOffBoard || allow(game, action))) game = game.apply(action);
  }
  return game;
}

/** Shorter legal games, the boldest cuts first. */
export function* shorterGames(game: Game, allow: Allow): Generator<Game> {
  const script = scriptOf(game);
  const start = game.at(0);
  for (const cut of cuts(script)) yield perform(cut, start, allow);
}

function* cuts(script: Script): Generator<Script> {
  yield* prefixes(script);
  yield* withoutAStretch(script);
  yield* withoutOneOfEachLane(script);
  // A point that was captured and played again can need several scattered cuts at once.
  if (script.length <= FEW_ENOUGH_FOR_SUBSETS) yield* subsetsWithLast(script);
}

function* prefixes(script: Script): Generator<Script> {
  for (let dropped = script.length; dropped > 0; dropped >>= 1)
    yield script.slice(0, script.length - dropped);
}

function* withoutAStretch(script: Script): Generator<Script> {
  for (let length = script.length >> 1; length > 0; length >>= 1) {
    for (let from = 0; from + length < script.length; from += Math.ceil(length / 4)) {
      yield [...script.slice(0, from), ...script.slice(from + length)];
    }
  }
}

function* withoutOneOfEachLane(script: Script): Generator<Script> {
  const counts = new Map<string, number>();
  const ranks = script.map(({ lane }) => counts.set(lane, (counts.get(lane) ?? 0) + 1).get(lane));
  const longest = Math.max(...counts.values());
  for (let inFirstLane = 1; inFirstLane <= longest; inFirstLane++) {
    for (let inOthers = 1; inOthers <= longest; inOthers++) {
      yield script.filter(
        ({ lane, action }, index) =>
          action.type !== 'place' || ranks[index] !== (lane === script[0].lane ? inFirstLane : inOthers),
      );
    }
  }
}

function* subsetsWithLast(script: Script): Generator<Script> {
  for (let kept = (2 ** script.length) >> 1; kept < 2 ** script.length; kept++) {
    yield script.filter((_, index) => (kept >> index) & 1);
  }
}
