import { gridOf } from '../../board/grid.js';
import { hasCenter } from '../../board/point.js';
import { readGame } from '../../game/access.js';
import type { Action } from '../../game/actions.js';
import type { Game } from '../../game/game.js';
import type { Rules } from '../../rules/options.js';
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
export function writeMoves(game: Game, options?: { readonly style?: MoveStyle | undefined }): string {
  const { history, rules } = readGame(game);
  return listText(history, rules, readStyle(readOptions(options, ['style']).style) ?? 'points');
}

/** The actions need not be legal. */
export function listText(actions: readonly Action[], rules: Rules, style: MoveStyle): string {
  const grid = gridOf(rules);
  if (style === 'relative' && !hasCenter(grid)) {
    throw new PenteError('invalid-argument', 'the relative style needs a center: a board with odd sides');
  }
  if (style === 'columns' && !rules.gravity)
    throw new PenteError('invalid-argument', 'the columns style needs gravity');
  const words = actions.map((action) => actionText(action, (point) => pointText(point, style, grid)));
  const runsTogether =
    style === 'columns' && grid.width <= 9 && actions.every(({ type }) => type === 'place');
  return words.join(runsTogether ? '' : ', ');
}
