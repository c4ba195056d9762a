import type { Point } from '../board/point.js';
import { PenteError } from '../errors.js';
import { type Game, stateOf } from '../game/game.js';
import { readOneOf, readOptions } from '../input.js';
import { actionText } from './action-text.js';
import { hasCenter, relativeText } from './relative.js';

/**
 * Point names such as `K10`, or the books' steps from the center such as `L1U3`.
 * @category Reading
 */
export type MoveStyle = 'points' | 'relative';

export function readStyle(style: unknown): MoveStyle | undefined {
  return style === undefined
    ? style
    : readOneOf<MoveStyle>('invalid-argument', 'style', style, ['points', 'relative']);
}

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
  const { grid } = stateOf(game).position.ruleset;
  const isRelative = readStyle(readOptions(options, ['style']).style) === 'relative';
  if (isRelative && !hasCenter(grid)) {
    throw new PenteError('invalid-argument', 'the relative style needs a center: a board with odd sides');
  }
  const pointText = (point: Point): string => (isRelative ? relativeText(point, grid) : point);
  return game.history.map((action) => actionText(action, pointText)).join(', ');
}
