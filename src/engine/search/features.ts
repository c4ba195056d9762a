import { cellAt, lowestBit } from '../../board/cell.js';
import { isBoundByFouls } from '../../rules/fouls.js';
import { opponentOf } from '../../rules/position.js';
import {
  exposures,
  FIVE_PAIR,
  isSharp,
  makesFour,
  makesOpenThree,
  makesThree,
  makesTwo,
  type Pattern,
  stonesTaken,
  threatsMade,
} from '../board/patterns.js';
import type { SearchBoard } from '../board/search-board.js';

// What the evaluation sees of a position: counts about lines, then captures, then power stones. Each part has a
// block for the color to move and one for the other. Rules without the later parts have fewer features.

/** The empty cells with each `ShapePair`, from a two up to an open four. */
const SHAPE_COUNTS = FIVE_PAIR - 1;
const BARRED_FROM_FORKS = SHAPE_COUNTS;
const LINE_BLOCK = BARRED_FROM_FORKS + 1;
const ALWAYS_ONE = 2 * LINE_BLOCK;
const LINE_FEATURES = ALWAYS_ONE + 1;

/** By the captures still needed: a 1, the stones that can be taken, and the threats that can be made. */
const STAGES = 5;
// The sharp cells that capture, that threaten to, and that expose their own stones. Each is counted by its line: a lesser one, an open three or a four.
const CAPTURING = 3 * STAGES;
const THREATENING = CAPTURING + 3;
const EXPOSING = THREATENING + 3;
const DOUBLE_THREATS = EXPOSING + 3;
const BLOCKING_CAPTURES = DOUBLE_THREATS + 1;
/** Fours and captures that the other color can prevent only by exposing its own stones. */
const COSTLY_FOURS = BLOCKING_CAPTURES + 1;
const COSTLY_CAPTURES = COSTLY_FOURS + 1;
const CAPTURE_BLOCK = COSTLY_CAPTURES + 1;
const TAKES_TRIPLES = LINE_FEATURES + 2 * CAPTURE_BLOCK;
const BREAKS_LINES = TAKES_TRIPLES + 1;
const POOFS = BREAKS_LINES + 1;
const CAPTURE_FEATURES = POOFS + 1;

// The power stones in hand and, while there is one, the bonus cells that make a two, a three, an open three or something sharp.
const BONUS_LINES = 1;
const SHARP_BONUSES = BONUS_LINES + 3;
const POWER_BLOCK = SHARP_BONUSES + 1;
const POWER_FEATURES = CAPTURE_FEATURES + 2 * POWER_BLOCK;

/** Fills `counts`, whose length says which parts are wanted. */
export function countFeatures(board: SearchBoard, counts: Int32Array): void {
  const { mover } = board;
  const foe = opponentOf(mover);
  countLines(board, mover, counts, 0);
  countLines(board, foe, counts, LINE_BLOCK);
  counts[ALWAYS_ONE] = 1;
  if (counts.length === LINE_FEATURES) return;

  const { rules, longestCapture } = board.position.ruleset;
  for (let feature = LINE_FEATURES; feature < counts.length; feature++) counts[feature] = 0;
  countCaptures(board, mover, counts, LINE_FEATURES);
  countCaptures(board, foe, counts, LINE_FEATURES + CAPTURE_BLOCK);
  counts[TAKES_TRIPLES] = Number(longestCapture > 2);
  counts[BREAKS_LINES] = Number(rules.breakableLines);
  counts[POOFS] = Number(rules.selfCapture === 'poof');
  if (counts.length < POWER_FEATURES) return;

  countPower(board, mover, counts, CAPTURE_FEATURES);
  countPower(board, foe, counts, CAPTURE_FEATURES + POWER_BLOCK);
}

function countLines(
  { patterns, position }: SearchBoard,
  color: number,
  counts: Int32Array,
  first: number,
): void {
  const { rules } = position.ruleset;
  for (let pair = 1; pair <= SHAPE_COUNTS; pair++) counts[first + pair - 1] = patterns.count(color, pair);
  counts[first + BARRED_FROM_FORKS] = Number(
    rules.doubleThree === 'forbidden' || isBoundByFouls(rules, color),
  );
}

function countCaptures(board: SearchBoard, color: number, counts: Int32Array, first: number): void {
  const { patterns } = board;
  const { longestCapture } = board.position.ruleset;
  const capturesToWin = Math.max(Math.min(Math.ceil(board.stonesToWin(color) / longestCapture), STAGES), 1);
  const race = first + 3 * (capturesToWin - 1);
  counts[race] = 1;
  counts[race + 1] = patterns.capturable(color) >> 1;

  const sharp = patterns.sharp[color];
  for (let y = 0; y < sharp.length; y++) {
    for (let bits = sharp[y]; bits !== 0; bits &= bits - 1) {
      const cell = cellAt(lowestBit(bits), y);
      const own = patterns.at(cell, color);
      counts[race + 2] += threatsMade(own);
      countSharpCell(own, patterns.at(cell, opponentOf(color)), counts, first);
    }
  }
}

function countSharpCell(own: Pattern, other: Pattern, counts: Int32Array, first: number): void {
  const line = Number(makesOpenThree(own)) + Number(makesFour(own));
  if (threatsMade(own) > 0) counts[first + THREATENING + line]++;
  if (threatsMade(own) > 1) counts[first + DOUBLE_THREATS]++;
  if (exposures(own) > 0) counts[first + EXPOSING + line]++;
  if (makesFour(own) && exposures(other) > 0) counts[first + COSTLY_FOURS]++;
  if (stonesTaken(own) === 0) return;
  counts[first + CAPTURING + line]++;
  if (makesOpenThree(other)) counts[first + BLOCKING_CAPTURES]++;
  if (exposures(other) > 0) counts[first + COSTLY_CAPTURES]++;
}

function countPower(
  { patterns, position }: SearchBoard,
  color: number,
  counts: Int32Array,
  first: number,
): void {
  counts[first] = position.powerLeft[color];
  if (counts[first] === 0) return;
  for (const cell of position.ruleset.bonusCells) {
    const pattern = patterns.at(cell, color);
    if (makesTwo(pattern))
      counts[first + BONUS_LINES + Number(makesThree(pattern)) + Number(makesOpenThree(pattern))]++;
    if (isSharp(pattern)) counts[first + SHARP_BONUSES]++;
  }
}
