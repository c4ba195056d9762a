import { cellsOf, withCell } from '../board/bitboard.js';
import { nameOf, namesOf } from '../board/grid.js';
import { isTaken, layer, takenCells } from '../board/layers.js';
import { locate, type Point, type PointInput } from '../board/point.js';
import { PenteError } from '../errors.js';
import { type Fields, mustBe, readFields, readFlag, readInteger, readList, readOneOf } from '../input.js';
import { winnerByCaptures } from '../rules/captures.js';
import { isFloating } from '../rules/gravity.js';
import { hasWinningLine } from '../rules/lines.js';
import { lastOpeningPly, OPENINGS } from '../rules/openings.js';
import { type Color, COLORS, type Rules, type Stone } from '../rules/options.js';
import { judgedInFull } from '../rules/play.js';
import { type Draft, draftWith, type Position, startingPosition } from '../rules/position.js';
import { availableBonusTurn } from '../rules/power-stones.js';
import type { Ruleset } from '../rules/ruleset.js';
import { openingTurn, ordinaryTurn, type Turn } from '../rules/turns.js';
import { badPoint } from './refusals.js';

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
    if (!bonus) throw new PenteError(CODE, 'bonus needs power stones, an empty bonus point and no opening');
    position.turn = bonus;
  }
  return judgedInFull(position, position, lastMover(position));
}

function withStones(empty: Draft, value: unknown): Draft {
  const { grid, stones } = empty.ruleset;
  let position = empty;
  const lists = readFields(CODE, 'stones', value, [...COLORS, 'power']);
  for (const stone in lists) {
    if (lists[stone] === undefined) continue;
    for (const point of readList(CODE, 'the points of each stone', lists[stone])) {
      const index = stones.indexOf(readOneOf(CODE, 'a stone under these rules', stone, stones));
      const cell = locate(grid, point);
      if (cell < 0) throw new PenteError(CODE, badPoint(grid, point, cell).message);
      if (isTaken(position, cell))
        refuseStone(nameOf(grid, cell), 'is listed twice: a point holds one stone');
      position = draftWith(position, index, withCell(layer(position, index), cell), position.turn);
    }
  }
  const floating = cellsOf(takenCells(position)).find((cell) => isFloating(position, cell));
  if (floating !== undefined)
    refuseStone(nameOf(grid, floating), 'is floating: gravity needs a stone below it');
  return position;
}

function refuseStone(point: Point, problem: string): never {
  throw new PenteError(CODE, `${point} ${problem}`, { point });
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
  const color = turn === undefined ? 0 : colors.indexOf(readOneOf(CODE, 'turn', turn, colors));
  if (opening === undefined) return ordinaryTurn(rules, color);

  const fields = readFields(CODE, 'opening', opening, ['ply', 'deferred']);
  const deferred = readFlag(CODE, 'opening.deferred', fields.deferred);
  const { choiceAfter = 0, deferredChoiceAfter } = OPENINGS[rules.opening];
  if (rules.opening === 'free' || (deferred && deferredChoiceAfter === undefined)) {
    throw mustBe(CODE, 'opening', `a stage of the "${rules.opening}" opening, or left out`, opening);
  }
  const ply = readInteger(
    CODE,
    'opening.ply',
    fields.ply,
    deferred ? choiceAfter : 0,
    lastOpeningPly(rules, deferred),
  );
  const due = ply % colors.length;
  if (turn !== undefined && color !== due)
    throw mustBe(CODE, `turn at opening.ply ${ply}`, `"${colors[due]}"`, turn);
  return openingTurn(rules, ply, deferred, due);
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
    hasPowerStones || (longestCapture > 0 && (rules.breakableLines || rules.overline === 'ignored'));
  if (winners.length > 1 && !linesCanStand) {
    throw new PenteError(CODE, `${winners.join(' and ')} have each won: a set-up has one winner at most`);
  }
  if (phase === 'bonus') return color;
  return count > 2 && winners.length > 0 ? rules.colors.indexOf(winners[0]) : (color + count - 1) % count;
}
