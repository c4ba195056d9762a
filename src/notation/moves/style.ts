import { readOneOf } from '../../support/input.js';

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
