import { cellAt, lowestBit } from '../../board/cell.js';
import { isBoundByFouls } from '../../rules/fouls.js';
import { opponentOf } from '../../rules/position.js';
import {
  exposures,
  FIVE_PAIR,
  makesFour,
  makesOpenThree,
  type Pattern,
  stonesTaken,
  threatsMade,
} from '../board/patterns.js';
import type { SearchBoard } from '../board/search-board.js';

// What the evaluation sees of a position: a block of counts for the color to move, one for the other, then the rules.

/** The empty cells with each `ShapePair`, from a two up to an open four. */
const SHAPE_COUNTS = FIVE_PAIR - 1;
/** By the captures still needed: a 1, the stones that can be taken, and the threats that can be made. */
const RACE = SHAPE_COUNTS;
const STAGES = 5;
// The sharp cells that capture, that threaten to, and that expose their own stones. Each is counted by its line: a lesser one, an open three or a four.
const CAPTURING = RACE + 3 * STAGES;
const THREATENING = CAPTURING + 3;
const EXPOSING = THREATENING + 3;
const DOUBLE_THREATS = EXPOSING + 3;
const BLOCKING_CAPTURES = DOUBLE_THREATS + 1;
/** Fours and captures that the other color can prevent only by exposing its own stones. */
const COSTLY_FOURS = BLOCKING_CAPTURES + 1;
const COSTLY_CAPTURES = COSTLY_FOURS + 1;
const BARRED_FROM_FORKS = COSTLY_CAPTURES + 1;
const BLOCK = BARRED_FROM_FORKS + 1;

const TAKES_TRIPLES = 2 * BLOCK;
const BREAKS_LINES = TAKES_TRIPLES + 1;
const POOFS = BREAKS_LINES + 1;
export const FEATURES = POOFS + 1;

export function countFeatures(board: SearchBoard, counts: Int32Array): void {
  const { rules, longestCapture } = board.position.ruleset;
  countBlock(board, board.mover, counts, 0);
  countBlock(board, opponentOf(board.mover), counts, BLOCK);
  counts[TAKES_TRIPLES] = Number(longestCapture > 2);
  counts[BREAKS_LINES] = Number(rules.breakableLines);
  counts[POOFS] = Number(rules.selfCapture === 'poof');
}

function countBlock(board: SearchBoard, color: number, counts: Int32Array, first: number): void {
  const { patterns } = board;
  const { rules, longestCapture } = board.position.ruleset;
  for (let pair = 1; pair <= SHAPE_COUNTS; pair++) counts[first + pair - 1] = patterns.count(color, pair);
  counts[first + BARRED_FROM_FORKS] = Number(
    rules.doubleThree === 'forbidden' || isBoundByFouls(rules, color),
  );

  for (let feature = first + RACE; feature < first + BARRED_FROM_FORKS; feature++) counts[feature] = 0;
  const capturesToWin = Math.max(Math.min(Math.ceil(board.stonesToWin(color) / longestCapture), STAGES), 1);
  const race = first + RACE + 3 * (capturesToWin - 1);
  counts[race] = 1;
  if (longestCapture === 1) return;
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
