import { type Bitboard, cellsOf, difference, spread, toggled } from '../board/bitboard.js';
import { AXES, type Cell, type Step } from '../board/cell.js';
import { namesOf } from '../board/grid.js';
import { takenCells } from '../board/layers.js';
import type { Point } from '../board/point.js';
import { pastRun, runLength, runThrough } from '../board/runs.js';
import type { Game } from '../game/game.js';
import { winsAlong } from '../rules/lines.js';
import type { Color } from '../rules/options.js';
import { friendsOf, isEmpty, type Position } from '../rules/position.js';
import { readSubject } from './viewpoint.js';

/**
 * A four is one stone short of a winning line, and a three is one stone short of an open four.
 * The names are the same at any `lineLength`.
 * @category Shapes
 */
export interface Shape {
  /** An `open-four` has two gains, and a `split` shape has a gap. */
  readonly kind: 'open-four' | 'split-four' | 'four' | 'open-three' | 'split-three';
  /** Its stones, in reading order. */
  readonly stones: readonly Point[];
  /** The empty points that make a four a winning line, or a three an open four. */
  readonly gains: readonly Point[];
}

/** Stones along an axis, and the cells that would promote them. */
interface Formation {
  readonly axis: Step;
  readonly stones: readonly Cell[];
  readonly gains: Cell[];
}

/**
 * A color's fours, then its threes. This is geometry only: it ignores captures, and whether a gain
 * is legal.
 *
 * @param color - Default: the color to move.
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
  return [...shapesIn(...readSubject(game, color)).values()];
}

/** Keyed so that a shape has the same key in any position. */
export function shapesIn(position: Position, color: number): Map<string, Shape> {
  if (position.ending !== null) return new Map();
  const { grid } = position.ruleset;
  const own = friendsOf(position, color);
  const gains = cellsOf(difference(spread(own, 1, grid.full), takenCells(position)));
  const fours = collect(gains, (gain, axis) => foursCompletedBy(position, own, gain, axis));
  const threes = collect(gains, (gain, axis) => threesOpenedBy(position, own, gain, axis));

  const found = new Map<string, Shape>();
  function add(kind: Shape['kind'], formation: Formation): void {
    const shape = { kind, stones: namesOf(grid, formation.stones), gains: namesOf(grid, formation.gains) };
    found.set(`${kind} ${formation.axis} ${formation.stones.join()}`, shape);
  }
  for (const four of fours)
    add(four.gains.length === 2 ? 'open-four' : hasGap(four) ? 'split-four' : 'four', four);
  for (const three of threes) {
    if (!fours.some((four) => isPartOf(three, four)))
      add(hasGap(three) ? 'split-three' : 'open-three', three);
  }
  return found;
}

/** Asks which stones each cell would promote, and gathers the cells by those stones. */
function collect(cells: readonly Cell[], promoted: (gain: Cell, axis: Step) => Cell[][]): Formation[] {
  const formations = new Map<string, Formation>();
  for (const gain of cells) {
    for (const axis of AXES) {
      for (const stones of promoted(gain, axis)) {
        const key = `${axis} ${stones.join()}`;
        formations.set(key, { axis, stones, gains: [...(formations.get(key)?.gains ?? []), gain] });
      }
    }
  }
  return [...formations.values()];
}

/** A gain that makes an overline completes several fours. */
function foursCompletedBy({ ruleset }: Position, own: Bitboard, gain: Cell, axis: Step): Cell[][] {
  if (!winsAlong(ruleset, own, gain, axis)) return [];
  const run = runThrough(own, gain, axis);
  return run
    .map((_, start) => run.slice(start, start + ruleset.rules.lineLength))
    .filter((line) => line.length === ruleset.rules.lineLength && line.includes(gain))
    .map((line) => line.filter((cell) => cell !== gain));
}

function threesOpenedBy(position: Position, own: Bitboard, gain: Cell, axis: Step): Cell[][] {
  const { ruleset } = position;
  if (runLength(own, gain, axis) !== ruleset.rules.lineLength - 1) return [];
  const grown = toggled(own, gain);
  const ends = [pastRun(own, gain, axis), pastRun(own, gain, -axis)];
  const isOpen = ends.every((end) => isEmpty(position, end) && winsAlong(ruleset, grown, end, axis));
  return isOpen ? [runThrough(own, gain, axis).filter((cell) => cell !== gain)] : [];
}

function hasGap({ axis, stones }: Formation): boolean {
  return stones.some((cell, index) => cell !== stones[0] + index * axis);
}

function isPartOf(part: Formation, whole: Formation): boolean {
  return part.axis === whole.axis && part.stones.every((cell) => whole.stones.includes(cell));
}
