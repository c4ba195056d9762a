import { hasCenter } from '../../board/point.js';
import { positionOf } from '../../game/access.js';
import type { Game } from '../../game/game.js';
import { PenteError } from '../../support/errors.js';
import { readOptions } from '../../support/input.js';
import { actionText } from './action-text.js';
import { type MoveStyle, pointText, readStyle } from './style.js';

/**
 * Writes a game's moves as a list. The list includes neither the rules nor a set-up.
 *
 * @throws `invalid-argument` for the relative style on a board with no center, or columns without gravity.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { writeMoves } from 'pente-rules/notation';
 *
 * const game = Game.fromMoves(['K10', 'K11', 'K7', 'J13']);
 * writeMoves(game); // => 'K10, K11, K7, J13'
 * writeMoves(game, { style: 'relative' }); // => '0, U1, D3, L1U3'
 * ```
 * @category Writing
 */
export function writeMoves(game: Game, options?: { readonly style?: MoveStyle }): string {
  const { grid, rules } = positionOf(game).ruleset;
  const style = readStyle(readOptions(options, ['style']).style) ?? 'points';
  if (style === 'relative' && !hasCenter(grid)) {
    throw new PenteError('invalid-argument', 'the relative style needs a center: a board with odd sides');
  }
  if (style === 'columns' && !rules.gravity)
    throw new PenteError('invalid-argument', 'the columns style needs gravity');
  const words = game.history.map((action) => actionText(action, (point) => pointText(point, style, grid)));
  const runsTogether = style === 'columns' && grid.width <= 9 && game.history.length === game.ply;
  return words.join(runsTogether ? '' : ', ');
}
