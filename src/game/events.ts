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

/** Works out afterwards what a move did, so that a caller who never asks pays nothing. */
export function eventsOf(
  before: Position,
  move: Move,
  after: Position,
  outcome: Outcome | null,
): readonly GameEvent[] {
  const { color, seat, phase } = after.turn;
  const last: GameEvent = Object.freeze(
    outcome === null
      ? { type: 'turn', color: after.ruleset.stones[color] as Color, seat, phase }
      : { type: 'ended', outcome },
  );
  if (typeof move !== 'number') {
    return deepFreeze(
      move.type === 'choose'
        ? [{ type: 'chose', seat: before.turn.seat, choice: move.choice }, last]
        : [last],
    );
  }

  const placed = Object.freeze(placedEvent(before, move));
  if (after.captured === before.captured && !after.lineStands) return Object.freeze([placed, last]);
  const consequences = [...removalEvents(before, cellOf(move)), ...lineEvents(before, after)];
  return Object.freeze([placed, ...consequences.map(deepFreeze), last]);
}

function placedEvent({ ruleset, turn }: Position, move: Placement): GameEvent {
  const color = ruleset.stones[turn.color] as Color;
  const point = nameOf(ruleset.grid, cellOf(move));
  return { type: 'placed', point, stone: isPower(move) ? 'power' : color, color, seat: turn.seat };
}

function removalEvents(before: Position, cell: Cell): GameEvent[] {
  const { grid, rules, stones } = before.ruleset;
  const mover = before.turn.color;
  let totalStones = before.captured[mover];

  const events = findCaptures(before, mover, cell).map((group): GameEvent => {
    const farFlank = group[group.length - 1] + (group[0] - cell);
    return {
      type: 'captured',
      by: rules.colors[mover],
      stones: group.map((taken) => ({ point: nameOf(grid, taken), stone: stones[layerAt(before, taken)] })),
      flanks: [nameOf(grid, cell), nameOf(grid, farFlank)],
      totalStones: (totalStones += group.length),
    };
  });

  const poofed = findPoofs(before, mover, cell);
  if (poofed.length > 0) {
    events.push({
      type: 'poofed',
      by: rules.colors[opponentOf(mover)],
      stones: namesOf(grid, poofed).map((point) => ({ point, stone: stones[mover] })),
      totalStones: before.captured[opponentOf(mover)] + poofed.length,
    });
  }
  return events;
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
  return events;
}
