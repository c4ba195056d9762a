import type { Cell } from '../board/cell.js';
import { nameOf, namesOf } from '../board/grid.js';
import { isTaken, layerAt } from '../board/layers.js';
import { locate } from '../board/point.js';
import { breakingCells, pendingLines } from '../rules/breakable-lines.js';
import { findCaptures } from '../rules/captures.js';
import type { Color, Stone } from '../rules/options.js';
import { hasLongRun, opponentOf, type Position, type ResignReason } from '../rules/position.js';
import { flankedStones } from '../rules/self-capture.js';
import { type Choice, colorOfSeat } from '../rules/turns.js';
import { deepFreeze } from '../support/json.js';
import type { Point } from '../support/point-name.js';
import type { Action } from './actions.js';
import { namedLines, type Outcome } from './outcome.js';

/**
 * What the player to move must do: place a stone, choose a color, or place or skip a bonus stone. It is
 * `over` once the game has ended.
 * @category Game
 */
export type Phase = 'place' | 'choose' | 'bonus' | 'over';

/**
 * One thing that an action did. An action's events come in the order listed here, and a board that applies
 * only them always agrees with {@link Game.board}. A minor release may add types.
 *
 * - `placed`: a stone was placed.
 * - `captured`: stones were captured, with one event for each direction. `stones` starts next to the placed
 *   stone, `flanks` is the two capturing stones, and `totalStones` is the color's count so far.
 * - `poofed`: the player moved between two opposing stones and lost their own, and `by` gained them.
 * - `lineBroken`: a capture broke lines that were about to win.
 * - `linePending`: `color` wins unless the next move breaks these lines.
 * - `chose`: a player made a choice, such as a color.
 * - `left`: a color resigned, and the others play on.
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
  | { readonly type: 'left'; readonly color: Color; readonly seat: number; readonly reason: ResignReason }
  | { readonly type: 'turn'; readonly color: Color; readonly seat: number; readonly phase: Phase }
  | { readonly type: 'ended'; readonly outcome: Outcome };

// Each part is frozen as it is made: walking the finished events would cost more than making them.
const { freeze } = Object;

/** Works out afterwards what an action did, so that a caller who never asks pays nothing. */
export function eventsOf(
  before: Position,
  action: Action,
  after: Position,
  outcome: Outcome | null,
): readonly GameEvent[] {
  const { colors } = before.ruleset.rules;
  const { seat } = before.turn;
  const { turn } = after;
  const last: GameEvent = freeze(
    outcome
      ? { type: 'ended', outcome }
      : { type: 'turn', color: colors[turn.color], seat: turn.seat, phase: turn.phase },
  );
  if (action.type === 'choose') return freeze([freeze({ type: 'chose', seat, choice: action.choice }), last]);
  if (action.type === 'resign' && !outcome) {
    const leaver = colors[colorOfSeat(before.ruleset.rules, before.turn, action.seat)];
    return freeze([freeze({ type: 'left', color: leaver, seat: action.seat, reason: action.reason }), last]);
  }
  if (action.type !== 'place') return freeze([last]);

  const { point, power } = action;
  const color = colors[before.turn.color];
  const placed: GameEvent = freeze({ type: 'placed', point, stone: power ? 'power' : color, color, seat });
  if (after.captured === before.captured && !hasLongRun(after)) return freeze([placed, last]);
  return freeze([
    placed,
    ...removalEvents(before, point).map((event) => freeze(event)),
    ...lineEvents(before, after),
    last,
  ]);
}

function removalEvents(before: Position, point: Point): GameEvent[] {
  const { grid, rules, stones } = before.ruleset;
  const cell = locate(grid, point);
  const mover = before.turn.color;
  const taker = opponentOf(mover);
  const poofed = rules.selfCapture === 'poof' ? flankedStones(before, mover, cell) : [];
  // The only removed stone that was not there before is the mover's new one.
  const removed = (cells: readonly Cell[]): readonly { point: Point; stone: Stone }[] =>
    freeze(
      cells.map((taken) =>
        freeze({
          point: nameOf(grid, taken),
          stone: stones[taken === cell ? mover : layerAt(before, taken)],
        }),
      ),
    );

  let totalStones = before.captured[mover];
  const events: GameEvent[] = [];
  for (const group of findCaptures(before, mover, cell)) {
    totalStones += group.length;
    events.push({
      type: 'captured',
      by: rules.colors[mover],
      stones: removed(group),
      flanks: freeze([point, nameOf(grid, group[group.length - 1] + group[0] - cell)] as const),
      totalStones,
    });
  }
  if (poofed.length > 0) {
    events.push({
      type: 'poofed',
      by: rules.colors[taker],
      stones: removed(poofed),
      totalStones: before.captured[taker] + poofed.length,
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
  return events.map(deepFreeze);
}
