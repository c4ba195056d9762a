import type { Cell } from '../board/cell.js';
import { nameOf, namesOf } from '../board/grid.js';
import { isTaken, layerAt } from '../board/layers.js';
import type { Point } from '../board/point.js';
import { deepFreeze } from '../json.js';
import { breakingCells, pendingLines } from '../rules/breakable-lines.js';
import { findCaptures } from '../rules/captures.js';
import type { Color, Stone } from '../rules/options.js';
import { opponentOf, type Position } from '../rules/position.js';
import { findPoofs } from '../rules/self-capture.js';
import type { Choice } from '../rules/turns.js';
import { cellOf, isPower, type Move, type Placement } from './move.js';
import { namedLines, type Outcome } from './outcome.js';

/**
 * What the seat to act has to do: place a stone, choose a color, place or skip a bonus stone, or nothing.
 * @category Game
 */
export type Phase = 'place' | 'choose' | 'bonus' | 'over';

/**
 * One thing that an action did. An action's events come in the order listed here, and a board
 * that applies only them always agrees with {@link Game.board}. A minor release may add types.
 *
 * - `placed`: a stone went down.
 * - `captured`: one for each direction. `stones` run outward, `flanks` is the placed stone and the
 *   far one, and `totalStones` is a running count.
 * - `poofed`: the mover's own flanked stones left the board, and `by` gained them.
 * - `lineBroken`: pending lines lost a stone.
 * - `linePending`: `color` wins unless the next move breaks these lines.
 * - `chose`: a seat made a choice.
 * - `turn` or `ended`: always last.
 * @category Events
 */
export type GameEvent =
  | {
      readonly type: 'placed';
      readonly point: Point;
      readonly stone: Stone;
      readonly color: Color;
      readonly seat: number;
    }
  | {
      readonly type: 'captured';
      readonly by: Color;
      readonly stones: readonly { readonly point: Point; readonly stone: Stone }[];
      readonly flanks: readonly [Point, Point];
      readonly totalStones: number;
    }
  | {
      readonly type: 'poofed';
      readonly by: Color;
      readonly stones: readonly { readonly point: Point; readonly stone: Stone }[];
      readonly totalStones: number;
    }
  | { readonly type: 'lineBroken'; readonly color: Color; readonly lines: readonly (readonly Point[])[] }
  | {
      readonly type: 'linePending';
      readonly color: Color;
      readonly lines: readonly (readonly Point[])[];
      readonly breakingMoves: readonly Point[];
    }
  | { readonly type: 'chose'; readonly seat: number; readonly choice: Choice }
  | { readonly type: 'turn'; readonly color: Color; readonly seat: number; readonly phase: Phase }
  | { readonly type: 'ended'; readonly outcome: Outcome };

// Each part is frozen as it is made: walking the finished events would cost more than making them.
const { freeze } = Object;

/** Works out afterwards what a move did, so that a caller who never asks pays nothing. */
export function eventsOf(
  before: Position,
  move: Move,
  after: Position,
  outcome: Outcome | null,
): readonly GameEvent[] {
  const last = outcome === null ? turnEvent(after) : freeze({ type: 'ended', outcome });
  if (typeof move !== 'number') {
    if (move.type !== 'choose') return freeze([last]);
    return freeze([freeze({ type: 'chose', seat: before.turn.seat, choice: move.choice }), last]);
  }

  const events = [placedEvent(before, move), last];
  if (before.ruleset.rules.breakableLines) events.splice(1, 0, ...lineEvents(before, after));
  if (after.captured !== before.captured) events.splice(1, 0, ...removalEvents(before, cellOf(move)));
  return freeze(events);
}

function turnEvent({ ruleset, turn }: Position): GameEvent {
  return freeze({
    type: 'turn',
    color: ruleset.stones[turn.color] as Color,
    seat: turn.seat,
    phase: turn.phase,
  });
}

function placedEvent({ ruleset, turn }: Position, move: Placement): GameEvent {
  const color = ruleset.stones[turn.color] as Color;
  const point = nameOf(ruleset.grid, cellOf(move));
  return freeze({ type: 'placed', point, stone: isPower(move) ? 'power' : color, color, seat: turn.seat });
}

function removalEvents(before: Position, cell: Cell): GameEvent[] {
  const { grid, rules } = before.ruleset;
  const mover = before.turn.color;
  let totalStones = before.captured[mover];

  const events = findCaptures(before, mover, cell).map((group): GameEvent => {
    const farFlank = group[group.length - 1] + (group[0] - cell);
    return freeze({
      type: 'captured',
      by: rules.colors[mover],
      stones: removedStones(before, group),
      flanks: freeze([nameOf(grid, cell), nameOf(grid, farFlank)] as const),
      totalStones: (totalStones += group.length),
    });
  });

  const poofed = findPoofs(before, mover, cell);
  if (poofed.length === 0) return events;
  const taker = opponentOf(mover);
  const stones = removedStones(before, poofed);
  return [
    ...events,
    freeze({
      type: 'poofed',
      by: rules.colors[taker],
      stones,
      totalStones: before.captured[taker] + poofed.length,
    }),
  ];
}

function removedStones(before: Position, cells: readonly Cell[]): readonly { point: Point; stone: Stone }[] {
  const { grid, stones } = before.ruleset;
  // The only removed stone that was not there before is the mover's new one.
  const stoneOn = (cell: Cell): Stone =>
    stones[isTaken(before, cell) ? layerAt(before, cell) : before.turn.color];
  return freeze(cells.map((cell) => freeze({ point: nameOf(grid, cell), stone: stoneOn(cell) })));
}

function lineEvents(before: Position, after: Position): GameEvent[] {
  const { grid, rules } = before.ruleset;
  const mover = before.turn.color;
  const events: GameEvent[] = [];

  const broken = pendingLines(before).filter((line) => line.some((cell) => !isTaken(after, cell)));
  if (broken.length > 0) {
    events.push({
      type: 'lineBroken',
      color: rules.colors[opponentOf(mover)],
      lines: namedLines(after, broken),
    });
  }
  const pending = pendingLines(after);
  if (pending.length > 0) {
    const breakingMoves = namesOf(grid, breakingCells(after, pending));
    events.push({
      type: 'linePending',
      color: rules.colors[mover],
      lines: namedLines(after, pending),
      breakingMoves,
    });
  }
  return events.map(deepFreeze);
}
