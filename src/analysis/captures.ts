import { type Bitboard, cellsOf, has, union } from '../board/bitboard.js';
import { type Cell, inReadingOrder } from '../board/cell.js';
import { nameOf, namesOf } from '../board/grid.js';
import { layer, otherLayers } from '../board/layers.js';
import { flankingCells } from '../board/patterns.js';
import type { Point } from '../board/point.js';
import type { Game } from '../game/game.js';
import { findCaptures, type Group } from '../rules/captures.js';
import { legalCells } from '../rules/legality.js';
import type { Color } from '../rules/options.js';
import { friendsOf, type Position } from '../rules/position.js';
import { readSubject, viewOf } from './viewpoint.js';

/**
 * A move that captures.
 * @category Tactics
 */
export interface Capture {
  /** Where the stone goes. */
  readonly point: Point;
  /** All that it takes, in reading order. */
  readonly stones: readonly Point[];
}

/**
 * A pair, or a Keryo triple, that can be taken.
 * @category Tactics
 */
export interface Exposure {
  /** The whole group in reading order, with any other color's stone or power stone in it. */
  readonly stones: readonly Point[];
  /** Who can take it. */
  readonly by: Color;
  /** Where they would place. */
  readonly at: Point;
}

/**
 * Every legal move that captures, in reading order.
 *
 * @param color - Default: the color to move. Another is treated as if it were to place now.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { captureMoves } from 'pente-rules/analysis';
 *
 * captureMoves(Game.fromMoves(['K10', 'L10', 'A1', 'M10'])); // => [{ point: 'N10', stones: ['L10', 'M10'] }]
 * ```
 * @category Tactics
 */
export function captureMoves(game: Game, color?: Color): Capture[] {
  return capturesIn(viewOf(...readSubject(game, color)));
}

/**
 * The groups with a stone of `color` that an opponent could take, if it were to place now.
 *
 * @param color - Default: the color to move.
 * @category Tactics
 */
export function exposedStones(game: Game, color?: Color): Exposure[] {
  const [position, owner] = readSubject(game, color);
  const { grid, rules } = position.ruleset;
  const isOwners = (group: Group): boolean => group.some((cell) => has(layer(position, owner), cell));
  return rules.colors.flatMap((by, taker) =>
    capturingMoves(viewOf(position, taker)).flatMap(({ cell, groups }) =>
      groups
        .filter(isOwners)
        .map((group) => ({ stones: namesOf(grid, inReadingOrder(group)), by, at: nameOf(grid, cell) })),
    ),
  );
}

export function capturesIn(position: Position): Capture[] {
  const { grid } = position.ruleset;
  return capturingMoves(position).map(({ cell, groups }) => ({
    point: nameOf(grid, cell),
    stones: namesOf(grid, inReadingOrder(groups.flat())),
  }));
}

function capturingMoves(position: Position): { cell: Cell; groups: readonly Group[] }[] {
  return cellsOf(captureCandidates(position, legalCells(position)))
    .map((cell) => ({ cell, groups: findCaptures(position, position.turn.color, cell) }))
    .filter(({ groups }) => groups.length > 0);
}

/** The cells of `legal` that flank a group. The rules have the last word on each. */
export function captureCandidates(position: Position, legal: Bitboard): Bitboard {
  const { ruleset, turn } = position;
  const friends = friendsOf(position, turn.color);
  const others = otherLayers(position, turn.color);
  let candidates = ruleset.grid.blank;
  for (let length = 2; length <= ruleset.longestCapture; length++) {
    candidates = union(candidates, flankingCells(others, friends, length, legal));
  }
  return candidates;
}
