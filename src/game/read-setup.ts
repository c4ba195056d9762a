import { cellsOf, has, without } from '../board/bitboard.js';
import { nameOf } from '../board/grid.js';
import { isTaken, takenCells } from '../board/layers.js';
import { locate, NOT_A_POINT } from '../board/point.js';
import { winnerByCaptures } from '../rules/captures.js';
import { findFoulEnding, findStandingEnding, SIMULTANEOUS } from '../rules/endings.js';
import { isFloating } from '../rules/gravity.js';
import { findLongRuns, hasWinningLine } from '../rules/lines.js';
import { lastOpeningPly, OPENINGS } from '../rules/openings.js';
import { type Color, COLORS, type Rules } from '../rules/options.js';
import {
  asIfToMove,
  type Draft,
  type Ending,
  opponentOf,
  type Position,
  type Ruleset,
  startingPosition,
  withStone,
} from '../rules/position.js';
import { availableBonusTurn } from '../rules/power-stones.js';
import { colorsInPlay, hasLeft, openingTurn, ordinaryTurn, swappingTurn, type Turn } from '../rules/turns.js';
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

const CODE = 'invalid-position';
const FIELDS = [
  'stones',
  'turn',
  'capturedStones',
  'powerStonesLeft',
  'opening',
  'bonus',
  'left',
  'foul',
  'simultaneous',
];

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
  position.ending = readEnding(fields, position);
  return position;
}

/** The stones decide, except for the two endings that depend on which stone came last. */
function readEnding({ foul, simultaneous }: Fields, position: Position): Ending | null {
  const ending = findStandingEnding(position, lastMover(position));
  if (readFlag(CODE, 'simultaneous', simultaneous)) {
    const { color } = position.turn;
    const mayBeUncovered = position.ruleset.rules.overline === 'ignored' && hasWinningLine(position, color);
    if (mayBeUncovered && winnerByCaptures(position) === opponentOf(color) && foul === undefined)
      return SIMULTANEOUS;
    throw new PenteError(
      CODE,
      'simultaneous needs an exact line for the color to move, and a win by captures for the other',
    );
  }
  return foul === undefined ? ending : readFoul(foul, position, ending);
}

function readFoul(point: unknown, position: Position, standing: Ending | null): Ending {
  const { rules, grid } = position.ruleset;
  const cell = locate(grid, point);
  const mayBeLastStone =
    position.turn.color === 1 && has(position.first, cell) && standing?.reason !== 'line';
  const before = asIfToMove({ ...position, first: without(position.first, [cell]) }, 0);
  const ending = rules.fouls === 'lose' && mayBeLastStone && findFoulEnding(before, cell);
  if (ending) return ending;
  throw mustBe(CODE, 'foul', `${rules.colors[0]}'s last stone, and a foul under fouls "lose"`, point);
}

function withStones(empty: Draft, value: unknown): Draft {
  const { grid, stones } = empty.ruleset;
  let position = empty;
  for (const [stone, points = []] of Object.entries(
    readFields(CODE, 'stones', value, [...COLORS, 'power']),
  )) {
    for (const point of readList(CODE, `stones.${stone}`, points, grid.names.length)) {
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

function readLeft(value: unknown, { colors }: Rules): number {
  const names = value === undefined ? [] : readList(CODE, 'left', value, colors.length);
  const indexes = new Set(
    names.map((name) => colors.indexOf(readOneOf(CODE, 'each color of left', name, colors))),
  );
  if (colors.length - indexes.size < 2) throw new PenteError(CODE, 'two or more colors must not have left');
  return [...indexes].reduce((bits, color) => bits | (1 << color), 0);
}

function readTurn({ turn, opening, left }: Fields, rules: Rules): Turn {
  const { colors } = rules;
  const first = ordinaryTurn(rules, 0, false, readLeft(left, rules));
  if (opening === undefined) {
    if (turn === undefined) return first;
    const inPlay = colorsInPlay(rules, first).map((color) => colors[color]);
    return ordinaryTurn(rules, colors.indexOf(readOneOf(CODE, 'turn', turn, inPlay)), false, first.left);
  }
  if (first.left !== 0) throw new PenteError(CODE, 'the opening is over once a color has left');

  const fields = readFields(CODE, 'opening', opening, ['ply', 'deferred', 'chosen']);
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
  if (!readFlag(CODE, 'opening.chosen', fields.chosen)) return openingTurn(rules, ply, deferred, color);
  if (!OPENINGS[rules.opening].choosesAfterEach || ply === 0 || ply === lastPly)
    throw new PenteError(CODE, 'opening.chosen needs the opening "swap5", and a ply from 1 to 4');
  return swappingTurn(rules, ply, 'place', false);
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
  const departed = winners.find((name) => hasLeft(position.turn, rules.colors.indexOf(name)));
  if (departed) throw new PenteError(CODE, `${departed} cannot both have left and have won`);
  if (phase === 'bonus') return color;
  return count > 2 && winners.length > 0 ? rules.colors.indexOf(winners[0]) : (color + count - 1) % count;
}
