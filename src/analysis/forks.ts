import { cellsOf } from '../board/bitboard.js';
import { nameOf } from '../board/grid.js';
import type { Point } from '../board/point.js';
import type { Game } from '../game/game.js';
import { legalCells } from '../rules/legality.js';
import { afterPlacement } from '../rules/play.js';
import type { Position } from '../rules/position.js';
import { type Capture, capturesIn } from './captures.js';
import { type Shape, shapesIn } from './shapes.js';
import { asIfToMove, readSubject } from './viewpoint.js';

/**
 * A move that makes two or more threats.
 * @category Shapes
 */
export interface Fork {
  /** Where the stone goes. */
  readonly point: Point;
  /** The shapes that the mover has afterwards, and did not have before. */
  readonly shapes: readonly Shape[];
  /** The captures that the mover threatens afterwards, and did not before. */
  readonly captures: readonly Capture[];
}

/**
 * The legal moves that make two or more new shapes or capture threats, in reading order. A move
 * that ends the game is not one.
 *
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { forks } from 'pente-rules/analysis';
 *
 * const game = Game.fromPosition({ stones: { white: ['H10', 'J10', 'K11', 'K12'] } });
 * forks(game).map((fork) => fork.point); // => ['K10']
 * ```
 * @category Shapes
 */
export function forks(game: Game): Fork[] {
  const [position, color] = readSubject(game);
  const oldShapes = shapesIn(position, color);
  const oldThreats = threatsIn(position, color);
  return cellsOf(legalCells(position))
    .map((cell) => {
      const after = afterPlacement(position, cell);
      const shapes = newValues(shapesIn(after, color), oldShapes);
      const captures = newValues(threatsIn(after, color), oldThreats);
      return { point: nameOf(position.ruleset.grid, cell), shapes, captures };
    })
    .filter(({ shapes, captures }) => shapes.length + captures.length >= 2);
}

function threatsIn(position: Position, color: number): Map<string, Capture> {
  return new Map(
    capturesIn(asIfToMove(position, color)).map((capture) => [JSON.stringify(capture), capture]),
  );
}

function newValues<Value>(now: Map<string, Value>, before: Map<string, Value>): Value[] {
  return [...now].filter(([key]) => !before.has(key)).map(([, value]) => value);
}
