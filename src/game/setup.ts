import { cellsOf } from '../board/bitboard.js';
import { nameOf, namesOf } from '../board/grid.js';
import { layer } from '../board/layers.js';
import type { PointInput } from '../board/point.js';
import { OPENINGS } from '../rules/openings.js';
import type { Color, Stone } from '../rules/options.js';
import type { Position } from '../rules/position.js';
import { hasLeft } from '../rules/turns.js';
import type { Optional } from '../support/optional.js';

/**
 * A position without its history: a puzzle, or a position under study.
 * @category Game
 */
export interface Setup {
  /** The points that hold each kind of stone. */
  readonly stones: Optional<Record<Stone, readonly PointInput[]>>;
  /** The color of the next stone. Default: the first color, or the one that `opening` implies. */
  readonly turn?: Color | undefined;
  /** The stones taken by each color. Default 0. */
  readonly capturedStones?: Optional<Record<Color, number>> | undefined;
  /** The power stones that each color has yet to place. Default: all. */
  readonly powerStonesLeft?: Optional<Record<Color, number>> | undefined;
  /**
   * Give this only if an opening rule or a swap is still to come. `ply` is the number of stones placed.
   * `deferred` says that Swap2's first choice was `'defer'`. `chosen` says that Swap-5's choice after the
   * last stone has been made.
   */
  readonly opening?:
    | { readonly ply: number; readonly deferred?: boolean | undefined; readonly chosen?: boolean | undefined }
    | undefined;
  /** Whether `turn` has just placed a power stone, and may place its bonus stone. */
  readonly bonus?: boolean | undefined;
  /** The colors that have left a game of three or more. */
  readonly left?: readonly Color[] | undefined;
  /** The stone that was a foul, if the game was lost under `fouls: 'lose'`. */
  readonly foul?: PointInput | undefined;
  /** Whether the game was drawn because a winning capture also gave `turn` a winning line. The stones alone cannot show that. */
  readonly simultaneous?: boolean | undefined;
}

export function setupOf(position: Position): Setup {
  const { rules, grid, stones, hasPowerStones } = position.ruleset;
  const { color, opening, phase } = position.turn;
  const { ending } = position;
  const chosen = OPENINGS[rules.opening].choosesAfterEach && phase === 'place' && opening?.ply !== 0;
  const left = rules.colors.filter((_, index) => hasLeft(position.turn, index));
  const byColor = (counts: readonly number[]): Setup['capturedStones'] =>
    Object.fromEntries(rules.colors.map((name, index) => [name, counts[index]]));
  return {
    stones: Object.fromEntries(
      stones.map((stone, index) => [stone, namesOf(grid, cellsOf(layer(position, index)))]),
    ),
    turn: rules.colors[color],
    capturedStones: byColor(position.captured),
    ...(hasPowerStones && { powerStonesLeft: byColor(position.powerLeft) }),
    ...(opening && {
      opening: { ply: opening.ply, ...(opening.deferred && { deferred: true }), ...(chosen && { chosen }) },
    }),
    ...(phase === 'bonus' && { bonus: true }),
    ...(left.length > 0 && { left }),
    ...(ending?.foul && { foul: nameOf(grid, ending.foul.cell) }),
    ...(ending?.reason === 'simultaneous' && { simultaneous: true }),
  };
}
