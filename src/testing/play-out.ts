import { type Action, END_REASONS, RESIGN_REASONS } from '../game/actions.js';
import { Game } from '../game/game.js';
import type { Rules } from '../rules/options.js';
import { type Dice, isLucky, pick } from './dice.js';
import { Player } from './player.js';

export type Allow = (game: Game, action: Action) => boolean;

/** What a generated game has to be. */
export interface Bounds {
  readonly minPly: number;
  readonly maxPly: number;
  readonly finished: boolean | undefined;
  /** Asked about each stone and choice. */
  readonly allow: Allow;
  /** Whether a seat may resign, or the game be ended by agreement or by a ruling. */
  readonly mayActOffBoard: boolean;
}

export function fits(game: Game, { minPly, finished = game.isOver }: Bounds): boolean {
  return game.ply >= minPly && game.isOver === finished;
}

/** One try at a game within the bounds. `mustEnd` is for when they leave too few stones for a win on the board. */
export function playOut(rules: Rules, bounds: Bounds, dice: Dice, mustEnd: boolean): Game {
  const { minPly, maxPly, finished, mayActOffBoard } = bounds;
  const endsOffBoard = mayActOffBoard && finished !== false && isLucky(4, dice);
  // Long games hold more, and a short one is a shrink away.
  const lastPly = finished && !endsOffBoard ? maxPly : Math.max(dice(minPly, maxPly), dice(minPly, maxPly));
  const game = playUntil(lastPly, rules, bounds, dice);
  const isStuck = !game.isOver && game.ply < lastPly;
  return (endsOffBoard && !isStuck) || (mayActOffBoard && mustEnd)
    ? endedOffBoard(game.isOver ? game.undo() : game, dice)
    : game;
}

/** No move ends the game sooner than the bounds allow; if all would, it stops. */
function playUntil(
  lastPly: number,
  rules: Rules,
  { minPly, finished, allow, mayActOffBoard }: Bounds,
  dice: Dice,
): Game {
  const player = new Player(rules, dice);
  const leavingChance = mayActOffBoard ? pick([0, 0, 5], dice) : 0;
  let game = Game.create(rules);
  while (!game.isOver && game.ply < lastPly) {
    if (game.activeColors.length > 2 && isLucky(leavingChance, dice)) game = resigned(game, dice);
    const mayEnd = finished !== false && game.ply + 1 >= minPly;
    const next = firstContinuation(game, player.actions(game), allow, mayEnd);
    if (next === undefined) break;
    game = next;
  }
  return game;
}

function endedOffBoard(game: Game, dice: Dice): Game {
  if (game.activeColors.length === 2 && isLucky(50, dice)) return resigned(game, dice);
  return game.end({ winner: pick([...game.activeColors, null], dice), reason: pick(END_REASONS, dice) });
}

function resigned(game: Game, dice: Dice): Game {
  const seats = game.seatsOf(pick(game.activeColors, dice));
  return game.resign(pick(seats, dice), pick(RESIGN_REASONS, dice));
}

function firstContinuation(
  game: Game,
  actions: Iterable<Action>,
  allow: Allow,
  mayEnd: boolean,
): Game | undefined {
  for (const action of actions) {
    if (!allow(game, action)) continue;
    const next = game.apply(action);
    if (mayEnd || !next.isOver) return next;
  }
  return undefined;
}
