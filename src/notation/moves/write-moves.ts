import { hasCenter } from '../../board/point.js';
import { positionOf } from '../../game/access.js';
import type { Game } from '../../game/game.js';
import { PenteError } from '../../support/errors.js';
import { readOptions } from '../../support/input.js';
import type { Point } from '../../support/point-name.js';
import { actionText } from './action-text.js';
import { relativeText } from './relative.js';
import { type MoveStyle, readStyle } from './style.js';

/**
 * A game's actions as a list. It holds neither the rules nor a set-up.
 *
 * @throws `invalid-argument` for the relative style on a board with no center.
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
  const { grid } = positionOf(game).ruleset;
  const isRelative = readStyle(readOptions(options, ['style']).style) === 'relative';
  if (isRelative && !hasCenter(grid)) {
    throw new PenteError('invalid-argument', 'the relative style needs a center: a board with odd sides');
  }
  const pointText = (point: Point): string => (isRelative ? relativeText(point, grid) : point);
  return game.history.map((action) => actionText(action, pointText)).join(', ');
}
