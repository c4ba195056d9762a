import { type Bitboard, cellsOf } from '../board/bitboard.js';
import { gridOf, nameOf } from '../board/grid.js';
import { allLayers } from '../board/layers.js';
import type { PointInput } from '../board/point.js';
import { fitsBoard, imageOf, imageOfCells, SYMMETRIES, type Symmetry } from '../board/symmetry.js';
import { positionOf, startOf } from '../game/access.js';
import { readCell } from '../game/arguments.js';
import type { Game } from '../game/game.js';
import type { Setup } from '../game/setup.js';
import { keyOf } from '../rules/key.js';
import type { Rules } from '../rules/options.js';
import type { Position } from '../rules/position.js';
import { resolveRules, type RulesInput } from '../rules/resolve.js';
import { readOneOf } from '../support/input.js';
import type { Point } from '../support/point-name.js';

/**
 * The symmetries that the board's shape, gravity and the bonus points allow. `identity` comes first.
 *
 * @throws `invalid-rules`
 * @example
 * ```ts
 * import { symmetries } from 'pente-rules/analysis';
 *
 * symmetries('standard').length; // => 8
 * symmetries('four-in-a-row'); // => ['identity', 'flipX']
 * ```
 * @category Symmetry
 */
export function symmetries(rules: RulesInput): Symmetry[] {
  const resolved = resolveRules(rules);
  const { gravity, bonusPoints } = resolved;
  return SYMMETRIES.filter(
    (symmetry) =>
      fitsBoard(symmetry, resolved) &&
      (!gravity || symmetry === 'identity' || symmetry === 'flipX') &&
      bonusPoints.every((point) => bonusPoints.includes(movedPoint(point, symmetry, resolved))),
  );
}

/**
 * The same game on a rotated or mirrored board, including its set-up and history.
 *
 * @throws `invalid-argument` for a symmetry that the game's rules do not allow.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { transform } from 'pente-rules/analysis';
 *
 * transform(Game.fromMoves(['K10', 'L9']), 'flipX').stones('black'); // => ['J9']
 * ```
 * @category Symmetry
 */
export function transform(game: Game, symmetry: Symmetry): Game {
  const { rules } = positionOf(game).ruleset;
  checkAllowed(symmetry, rules);
  const move = (point: PointInput): Point => movedPoint(point, symmetry, rules);
  const { setup, actions } = game.toJSON();
  return actions.reduce(
    (image, action) =>
      image.apply(action.type === 'place' ? { ...action, point: move(action.point) } : action),
    startOf({ rules, setup: setup && movedSetup(setup, move) }),
  );
}

/**
 * Rotates or mirrors one point.
 *
 * @throws `invalid-argument` for a symmetry that the rules do not allow.
 * @example
 * ```ts
 * import { transformPoint } from 'pente-rules/analysis';
 *
 * transformPoint('A1', 'rotate180', 'standard'); // => 'T19'
 * ```
 * @category Symmetry
 */
export function transformPoint(point: PointInput, symmetry: Symmetry, rules: RulesInput): Point {
  const resolved = resolveRules(rules);
  checkAllowed(symmetry, resolved);
  return movedPoint(point, symmetry, resolved);
}

/**
 * The symmetry that undoes another.
 *
 * @throws `invalid-argument` for an unknown symmetry.
 * @example
 * ```ts
 * import { inverse } from 'pente-rules/analysis';
 *
 * inverse('rotate90'); // => 'rotate270'
 * inverse('flipX'); // => 'flipX'
 * ```
 * @category Symmetry
 */
export function inverse(symmetry: Symmetry): Symmetry {
  readOneOf('invalid-argument', 'symmetry', symmetry, SYMMETRIES);
  if (symmetry === 'rotate90') return 'rotate270';
  return symmetry === 'rotate270' ? 'rotate90' : symmetry;
}

/**
 * One key for a position and all its rotated and mirrored copies. `key` is `transform(game, symmetry).key`.
 * Do not store it, because it may change in any release. Use {@link bookKey} for that.
 *
 * @throws `invalid-argument` if `game` is not a `Game`.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { canonical } from 'pente-rules/analysis';
 *
 * const left = Game.fromMoves(['K10', 'J9']);
 * const right = Game.fromMoves(['K10', 'L9']);
 * canonical(left).key === canonical(right).key; // => true
 * ```
 * @category Symmetry
 */
export function canonical(game: Game): { key: string; symmetry: Symmetry } {
  const { image, ways } = leastImage(positionOf(game));
  return { key: keyOf(image), symmetry: ways[0] };
}

/** The image whose rows come first in numeric order, and every symmetry that leads there. */
export function leastImage(position: Position): { image: Position; ways: Symmetry[] } {
  const { rules, grid } = position.ruleset;
  const stones = allLayers(position).map(cellsOf);
  const images = symmetries(rules).map((symmetry) => ({
    symmetry,
    layers: stones.map((cells) => imageOfCells(cells, symmetry, grid)),
  }));
  const { layers } = images.reduce((least, image) =>
    compareLayers(image.layers, least.layers) < 0 ? image : least,
  );
  const [first, second, ...rest] = layers;
  return {
    image: { ...position, first, second, rest },
    ways: images.filter((image) => compareLayers(image.layers, layers) === 0).map(({ symmetry }) => symmetry),
  };
}

function compareLayers(a: readonly Bitboard[], b: readonly Bitboard[]): number {
  for (let index = 0; index < a.length; index++) {
    const y = a[index].findIndex((row, at) => row !== b[index][at]);
    if (y >= 0) return a[index][y] - b[index][y];
  }
  return 0;
}

export function checkAllowed(symmetry: Symmetry, rules: Rules): void {
  readOneOf('invalid-argument', 'symmetry, under these rules,', symmetry, symmetries(rules));
}

function movedPoint(point: PointInput, symmetry: Symmetry, rules: Rules): Point {
  const grid = gridOf(rules);
  return nameOf(grid, imageOf(readCell(grid, point), symmetry, grid));
}

function movedSetup(setup: Setup, move: (point: PointInput) => Point): Setup {
  const stones = Object.entries(setup.stones).map(([stone, points]) => [stone, points.map(move)] as const);
  return { ...setup, stones: Object.fromEntries(stones), foul: setup.foul && move(setup.foul) };
}
