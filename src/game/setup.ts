import { cellsOf } from '../board/bitboard.js';
import { nameOf, namesOf } from '../board/grid.js';
import { isTaken, layer, takenCells } from '../board/layers.js';
import { locate, NOT_A_POINT, type PointInput } from '../board/point.js';
import { winnerByCaptures } from '../rules/captures.js';
import { findStandingEnding } from '../rules/endings.js';
import { isFloating } from '../rules/gravity.js';
import { findLongRuns, hasWinningLine } from '../rules/lines.js';
import { lastOpeningPly } from '../rules/openings.js';
import { type Color, COLORS, type Rules, type Stone } from '../rules/options.js';
import { type Draft, type Position, type Ruleset, startingPosition, withStone } from '../rules/position.js';
import { availableBonusTurn } from '../rules/power-stones.js';
import { openingTurn, ordinaryTurn, type Turn } from '../rules/turns.js';
import { PenteError } from '../support/errors.js';
import {
  type Fields,
  mustBe,
  quote,
  readFields,
  readFlag,
  readInteger,
  readList,
  readOneOf,
} from '../support/input.js';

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
   * Only while an opening rule or a swap is still to come: how many stones have been placed, and
   * whether Swap2's first choice was `'defer'`. Without it the opening is over.
   */
  readonly opening?: { readonly ply: number; readonly deferred?: boolean };
  /** Whether `turn` has just placed a power stone, and may place its bonus stone. */
  readonly bonus?: boolean;
}

const CODE = 'invalid-position';
const FIELDS = ['stones', 'turn', 'capturedStones', 'powerStonesLeft', 'opening', 'bonus'];

export function setupOf(position: Position): Setup {
  const { rules, grid, stones, hasPowerStones } = position.ruleset;
  const { color, opening, phase } = position.turn;
  const byColor = (counts: readonly number[]): Setup['capturedStones'] =>
    Object.fromEntries(rules.colors.map((name, index) => [name, counts[index]]));
  return {
    stones: Object.fromEntries(
      stones.map((stone, index) => [stone, namesOf(grid, cellsOf(layer(position, index)))]),
    ),
    turn: rules.colors[color],
    capturedStones: byColor(position.captured),
    ...(hasPowerStones && { powerStonesLeft: byColor(position.powerLeft) }),
    ...(opening && { opening: opening.deferred ? { ...opening } : { ply: opening.ply } }),
    ...(phase === 'bonus' && { bonus: true }),
  };
}

export function readSetup(setup: unknown, ruleset: Ruleset): Position {
  const { rules } = ruleset;
  const fields = readFields(CODE, 'a set-up', setup, FIELDS);
  const position = withStones(startingPosition(ruleset), fields.stones);
  position.captured = readCounts(fields, 'capturedStones', rules.colors, 0, Infinity);
  position.powerLeft = readCounts(
    fields,
    'powerStonesLeft',
    rules.colors,
    rules.powerStones,
    rules.powerStones,
  );
  position.turn = readTurn(fields, rules);
  if (readFlag(CODE, 'bonus', fields.bonus)) {
    const bonus =
      ruleset.hasPowerStones && fields.opening === undefined && availableBonusTurn(position, position.turn);
    if (!bonus) throw new PenteError(CODE, 'bonus needs powerStones, an empty bonus point and no opening');
    position.turn = bonus;
  }
  position.longRuns = findLongRuns(position);
  position.ending = findStandingEnding(position, lastMover(position));
  return position;
}

function withStones(empty: Draft, value: unknown): Draft {
  const { grid, stones } = empty.ruleset;
  let position = empty;
  for (const [stone, points = []] of Object.entries(
    readFields(CODE, 'stones', value, [...COLORS, 'power']),
  )) {
    for (const point of readList(CODE, `stones.${stone}`, points)) {
      const index = stones.indexOf(readOneOf(CODE, 'a stone', stone, stones));
      const cell = locate(grid, point);
      if (cell === NOT_A_POINT) throw mustBe(CODE, `each of stones.${stone}`, 'a point such as "K10"', point);
      if (cell < 0) throw new PenteError(CODE, `the stone on ${quote(point)} is off the board`);
      if (isTaken(position, cell))
        throw new PenteError(CODE, `there are two stones on ${nameOf(grid, cell)}`);
      position = withStone(position, index, cell, position.turn);
    }
  }
  for (const cell of cellsOf(takenCells(position))) {
    if (isFloating(position, cell))
      throw mustBe(CODE, 'a stone', 'on the bottom edge or on another stone', nameOf(grid, cell));
  }
  return position;
}

function readCounts(
  fields: Fields,
  name: string,
  colors: readonly Color[],
  fallback: number,
  most: number,
): number[] {
  const counts = fields[name] === undefined ? {} : readFields(CODE, name, fields[name], colors);
  return colors.map((color) =>
    counts[color] === undefined ? fallback : readInteger(CODE, `${name}.${color}`, counts[color], 0, most),
  );
}

function readTurn({ turn, opening }: Fields, rules: Rules): Turn {
  const { colors } = rules;
  if (opening === undefined)
    return ordinaryTurn(
      rules,
      turn === undefined ? 0 : colors.indexOf(readOneOf(CODE, 'turn', turn, colors)),
    );

  const fields = readFields(CODE, 'opening', opening, ['ply', 'deferred']);
  const deferred = readFlag(CODE, 'opening.deferred', fields.deferred);
  const lastPly = lastOpeningPly(rules, deferred);
  if (lastPly < 0) throw mustBe(CODE, 'opening', 'left out under these rules', opening);
  const ply = readInteger(
    CODE,
    'opening.ply',
    fields.ply,
    deferred ? lastOpeningPly(rules, false) : 0,
    lastPly,
  );
  const color = ply % colors.length;
  if (turn !== undefined) readOneOf(CODE, 'turn at opening.ply', turn, [colors[color]]);
  return openingTurn(rules, ply, deferred, color);
}

/** The color to judge the set-up by, as if it had just moved. Refuses two winners. */
function lastMover(position: Position): number {
  const { rules, longestCapture, hasPowerStones } = position.ruleset;
  const { color, phase } = position.turn;
  const count = rules.colors.length;
  const leader = winnerByCaptures(position);
  const winners = rules.colors.filter((_, index) => index === leader || hasWinningLine(position, index));

  // Where a line can stand for a turn, play reaches such positions, and the order of endings decides.
  const linesCanStand =
    hasPowerStones || (longestCapture > 1 && (rules.breakableLines || rules.overline === 'ignored'));
  if (winners.length > 1 && !linesCanStand) {
    throw new PenteError(CODE, `${winners.join(' and ')} cannot both have won`);
  }
  if (phase === 'bonus') return color;
  return count > 2 && winners.length > 0 ? rules.colors.indexOf(winners[0]) : (color + count - 1) % count;
}
