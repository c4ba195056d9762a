import { type Bitboard, cellsOf, union } from '../board/bitboard.js';
import type { Cell } from '../board/cell.js';
import { namesOf } from '../board/grid.js';
import { runMakingCells } from '../board/patterns.js';
import type { Point } from '../board/point.js';
import type { Game } from '../game/game.js';
import { legalCells } from '../rules/legality.js';
import type { Color } from '../rules/options.js';
import { afterPlacement } from '../rules/play.js';
import { friendsOf, NOBODY, type Position } from '../rules/position.js';
import { captureCandidates } from './captures.js';
import { readSubject, viewOf } from './viewpoint.js';

/**
 * Every legal move that wins at once, by a line or by captures, in reading order.
 *
 * @param color - Default: the color to move. Another is treated as if it were to place now.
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
 * The legal moves that win, draw, or leave the next color without a winning move. With no threat
 * on the board that is nearly every move; none means that the game is lost.
 *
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
  const [position, color] = readSubject(game);
  const safe = cellsOf(legalCells(position)).filter((cell) => {
    const after = afterPlacement(position, cell);
    if (after.ending === null) return winningCells(after).length === 0;
    return after.ending.winner === color || after.ending.winner === NOBODY;
  });
  return namesOf(position.ruleset.grid, safe);
}

function winningCells(position: Position): Cell[] {
  return cellsOf(winCandidates(position)).filter(
    (cell) => afterPlacement(position, cell).ending?.winner === position.turn.color,
  );
}

function winCandidates(position: Position): Bitboard {
  const { rules } = position.ruleset;
  const legal = legalCells(position);
  // A stone far from any line can win by sealing one that stands, or by poofing an overline down to size.
  if (position.hasLongRun) return legal;
  const lineMakers = runMakingCells(friendsOf(position, position.turn.color), rules.lineLength, legal);
  return union(lineMakers, captureCandidates(position, legal));
}
