import { cellsOf } from '../board/bitboard.js';
import { cellOfIndex } from '../board/grid.js';
import { positionOf } from '../game/access.js';
import type { Game } from '../game/game.js';
import { findViolation, legalCells } from '../rules/legality.js';
import type { Color } from '../rules/options.js';
import { afterChoice, afterPlacement, afterPowerStone } from '../rules/play.js';
import { NOBODY, type Position, unshared } from '../rules/position.js';
import { mayPlacePowerStone } from '../rules/power-stones.js';
import { choicesIn } from '../rules/turns.js';
import { checkFunction, mustBe, readInteger, readOptions } from '../support/input.js';

type Random = () => number;

const CODE = 'invalid-argument';
const OPTIONS = ['random', 'maxActions'];
const USUAL_MAX_ACTIONS = 10_000;
/** After this many illegal draws, so few points are legal that it is quicker to list them. */
const MOST_DRAWS = 12;

/**
 * Plays a game to its end at random. At each step, every one of `legalActions()` is equally likely. It builds
 * no `Game` on the way, so it is many times faster than a loop of your own.
 *
 * @param options - `random` is like `Math.random`, which is the default. Some rules allow an endless game, so
 * it stops after `maxActions`. Default: 10,000.
 * @returns The `winner`, which is `null` for a draw or an unfinished game, and how many `actions` it played.
 * @throws `invalid-argument` for a bad game or option, or if `random` returns a number outside 0 to just below 1.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { playout } from 'pente-rules/analysis';
 *
 * playout(Game.create('keryo')).isOver; // => true
 * playout(Game.create(), { maxActions: 4 }); // => { winner: null, isOver: false, actions: 4 }
 * ```
 * @category Bots
 */
export function playout(
  game: Game,
  options?: { readonly random?: (() => number) | undefined; readonly maxActions?: number | undefined },
): { winner: Color | null; isOver: boolean; actions: number } {
  let position = unshared(positionOf(game));
  const { random = Math.random, maxActions = USUAL_MAX_ACTIONS } = readOptions(options, OPTIONS);
  checkFunction('random', random);
  const most = maxActions === Infinity ? Infinity : readInteger(CODE, 'maxActions', maxActions, 0);

  let actions = 0;
  for (; position.ending === null && actions < most; actions++)
    position = afterRandomAction(position, random as Random);
  const { ending, ruleset } = position;
  const winner = ending === null || ending.winner === NOBODY ? null : ruleset.rules.colors[ending.winner];
  return { winner, isOver: ending !== null, actions };
}

/** Drawing from all the stones until one is legal picks evenly among the legal ones, and needs no list. */
export function afterRandomAction(position: Position, random: Random): Position {
  if (position.turn.phase !== 'place') return afterListedAction(position, random);
  const { grid } = position.ruleset;
  const points = grid.names.length;
  const stones = mayPlacePowerStone(position) ? 2 * points : points;
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const index = below(stones, random);
    const isPower = index >= points;
    const cell = cellOfIndex(grid, isPower ? index - points : index);
    if (findViolation(position, cell) === null)
      return isPower ? afterPowerStone(position, cell) : afterPlacement(position, cell, true);
  }
  return afterListedAction(position, random);
}

function afterListedAction(position: Position, random: Random): Position {
  const cells = cellsOf(legalCells(position));
  const choices = choicesIn(position.ruleset.rules, position.turn);
  const stones = mayPlacePowerStone(position) ? 2 * cells.length : cells.length;
  const index = below(stones + choices.length, random);
  if (index < cells.length) return afterPlacement(position, cells[index], true);
  if (index < stones) return afterPowerStone(position, cells[index - cells.length]);
  return afterChoice(position, choices[index - stones]);
}

function below(count: number, random: Random): number {
  const fraction = random();
  if (typeof fraction === 'number' && fraction >= 0 && fraction < 1) return Math.floor(fraction * count);
  throw mustBe(CODE, 'what random returns', 'at least 0 and less than 1', fraction);
}
