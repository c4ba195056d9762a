import { namesOf } from '../board/grid.js';
import { positionOf } from '../game/access.js';
import type { Game } from '../game/game.js';
import type { Color } from '../rules/options.js';
import type { Point } from '../support/point-name.js';
import { defendingTurns } from '../tactics/defenses.js';
import { winningCells } from '../tactics/wins.js';
import { readSubject, viewOf } from './viewpoint.js';

/**
 * Every legal move that wins at once, by a line or by captures, in reading order.
 *
 * @param color - Default: the color to move. Any other color is treated as if it could move now.
 * @throws `invalid-argument` if `game` is not a `Game`, or `color` does not play in it.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { winningMoves } from 'pente-rules/analysis';
 *
 * const game = Game.fromPosition({ stones: { black: ['K10', 'L10', 'M10', 'N10'] } });
 * winningMoves(game, 'black'); // => ['J10', 'O10']
 * ```
 * @category Tactics
 */
export function winningMoves(game: Game, color?: Color): Point[] {
  const position = viewOf(...readSubject(game, color));
  return namesOf(position.ruleset.grid, winningCells(position));
}

/**
 * The legal moves that win, draw, or leave the next color without a winning move. If there is no threat, that
 * is nearly every move. An empty list means that the game is lost.
 *
 * A power stone and its bonus stone are one turn, for both sides. So a point is also listed if a power stone
 * there wins with its bonus stone, or if it defends and no ordinary stone does.
 *
 * @throws `invalid-argument` if `game` is not a `Game`.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { defenses } from 'pente-rules/analysis';
 *
 * defenses(Game.fromPosition({ stones: { black: ['A1', 'B1', 'C1', 'D1'] } })); // => ['E1']
 * ```
 * @category Tactics
 */
export function defenses(game: Game): Point[] {
  const position = positionOf(game);
  return namesOf(position.ruleset.grid, defendingTurns(position));
}
