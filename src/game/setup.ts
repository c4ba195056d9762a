import { cellsOf } from '../board/bitboard.js';
import { nameOf, namesOf } from '../board/grid.js';
import { layer } from '../board/layers.js';
import type { PointInput } from '../board/point.js';
import { OPENINGS } from '../rules/openings.js';
import type { Color, Stone } from '../rules/options.js';
import type { Position } from '../rules/position.js';
import { hasLeft } from '../rules/turns.js';

/**
 * A position without its history: a puzzle, or a position under study.
 * @category Game
 */
export interface Setup {
  /** Where each kind of stone stands. */
  readonly stones: Readonly<Partial<Record<Stone, readonly PointInput[]>>>;
  /** The color of the next stone. Default: the first color, or the one that `opening` implies. */
  readonly turn?: Color;
  /** The stones taken by each color. Default 0. */
  readonly capturedStones?: Readonly<Partial<Record<Color, number>>>;
  /** The power stones that each color has yet to place. Default: all. */
  readonly powerStonesLeft?: Readonly<Partial<Record<Color, number>>>;
  /**
   * Only while an opening rule or a swap is still to come. Without it the opening is over. `ply` is
   * the number of stones placed, `deferred` says that Swap2's first choice was `'defer'`, and
   * `chosen` that Swap-5's choice after the last stone has been made.
   */
  readonly opening?: { readonly ply: number; readonly deferred?: boolean; readonly chosen?: boolean };
  /** Whether `turn` has just placed a power stone, and may place its bonus stone. */
  readonly bonus?: boolean;
  /** Only where colors have left a game of three or more: which they are. */
  readonly left?: readonly Color[];
  /** Only for a game lost under `fouls: 'lose'`: the stone that was the foul. */
  readonly foul?: PointInput;
  /** Only for a draw: the winning capture is what uncovered the line of `turn`. The stones alone cannot show that. */
  readonly simultaneous?: boolean;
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
