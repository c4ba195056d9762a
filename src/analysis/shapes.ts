import { namesOf } from '../board/grid.js';
import type { Game } from '../game/game.js';
import type { Color } from '../rules/options.js';
import type { Position } from '../rules/position.js';
import type { Point } from '../support/point-name.js';
import { type Formation, formationsOf } from '../tactics/formations.js';
import { readSubject } from './viewpoint.js';

/**
 * A threatening row of stones. A four is one stone short of a winning line, and a three is one stone short of
 * an open four. The names are the same at any `lineLength`.
 * @category Shapes
 */
export interface Shape {
  /** An `open-four` can be completed on two points, and a `split` shape has a gap. */
  readonly kind: 'open-four' | 'split-four' | 'four' | 'open-three' | 'split-three';
  /** Its stones, in reading order. */
  readonly stones: readonly Point[];
  /** The empty points that make a four a winning line, or a three an open four. */
  readonly gains: readonly Point[];
}

/**
 * A color's fours, then its threes. It looks only at where the stones are, and ignores captures and whether
 * the next move is legal.
 *
 * @param color - Default: the color to move.
 * @throws `invalid-argument` if `game` is not a `Game`, or `color` does not play in it.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { shapes } from 'pente-rules/analysis';
 *
 * const game = Game.fromPosition({ stones: { white: ['K10', 'L10', 'N10'] } });
 * shapes(game); // => [{ kind: 'split-three', stones: ['K10', 'L10', 'N10'], gains: ['M10'] }]
 * ```
 * @category Shapes
 */
export function shapes(game: Game, color?: Color): Shape[] {
  const [position, owner] = readSubject(game, color);
  return formationsOf(position, owner).map((formation) => namedShape(position, formation));
}

export function namedShape({ ruleset: { grid } }: Position, { kind, stones, gains }: Formation): Shape {
  return { kind, stones: namesOf(grid, stones), gains: namesOf(grid, gains) };
}
