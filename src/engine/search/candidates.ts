import { spread } from '../../board/bitboard.js';
import { type Cell, cellAt, lowestBit } from '../../board/cell.js';
import { takenCells } from '../../board/layers.js';

import { isBoundByFouls } from '../../rules/fouls.js';
import { emptyCells, opponentOf } from '../../rules/position.js';
import { likelyCells } from '../board/moves.js';
import {
  FIVE_PAIR,
  FOUR,
  isFlanked,
  isSharp,
  makesFour,
  NO_SHAPE,
  OPEN_FOUR,
  shapePair,
  stonesTaken,
  threatsMade,
} from '../board/patterns.js';
import { type Play, POWER_PLAY, SKIP_PLAY } from '../board/plays.js';
import type { SearchBoard } from '../board/search-board.js';
import { answersToWins } from './answers.js';
import { powerCells, seemsToWinWithPower } from './power-stones.js';

/** What the color to move has to answer. */
export type Pressure = typeof CALM | typeof OPEN_THREAT | typeof WIN_THREAT;
export const CALM = 0;
/** The other color could make an open four, or two fours. */
export const OPEN_THREAT = 1;
export const WIN_THREAT = 2;

const TWO_FOURS = shapePair(FOUR, FOUR);
const ONE_OPEN_FOUR = shapePair(OPEN_FOUR, NO_SHAPE);

export function pressureOn(board: SearchBoard): Pressure {
  const foe = opponentOf(board.mover);
  if (board.isThreatened() || threatensFive(board, foe) || seemsToWinWithPower(board, foe)) return WIN_THREAT;
  return canMakeOpenFour(board, foe) ? OPEN_THREAT : CALM;
}

/** Two fours are as good, except where they are a foul. */
export function canMakeOpenFour({ patterns, position }: SearchBoard, color: number): boolean {
  return patterns.canMake(color, isBoundByFouls(position.ruleset.rules, color) ? ONE_OPEN_FOUR : TWO_FOURS);
}

/** A five that could be broken does not win, but it forces all the same. One whose last stone poofs does not. */
function threatensFive(board: SearchBoard, color: number): boolean {
  const { patterns } = board;
  return (
    patterns.canMake(color, FIVE_PAIR) &&
    board.seemingWins(color).some((cell) => !isFlanked(patterns.at(cell, color)))
  );
}

interface Moves {
  add(play: Play): void;
}

/** Adds the moves worth a look. Past the horizon those are only forcing moves and answers. */
export function addCandidates(
  moves: Moves,
  board: SearchBoard,
  pressure: Pressure,
  isPastHorizon: boolean,
): void {
  if (board.isBonusTurn) {
    for (const cell of board.position.ruleset.bonusCells) moves.add(cell);
    return moves.add(SKIP_PLAY);
  }
  addStones(moves, board, pressure, isPastHorizon);
  for (const cell of powerCells(board)) moves.add(POWER_PLAY + cell);
}

function addStones(moves: Moves, board: SearchBoard, pressure: Pressure, isPastHorizon: boolean): void {
  const { patterns, position, mover } = board;
  if (pressure === WIN_THREAT) {
    for (const cell of answersToWins(board)) moves.add(cell);
  } else if (pressure === OPEN_THREAT || isPastHorizon) {
    const own = patterns.sharp[mover];
    const other = patterns.sharp[opponentOf(mover)];
    for (let y = 0; y < own.length; y++) {
      for (let bits = pressure === CALM ? own[y] : own[y] | other[y]; bits !== 0; bits &= bits - 1) {
        const cell = cellAt(lowestBit(bits), y);
        if (pressure === CALM ? isForcing(board, cell) : answersOpenThreat(board, cell)) moves.add(cell);
      }
    }
  } else if (position.turn.opening) {
    for (const cell of likelyCells(position)) moves.add(cell);
  } else {
    const near = spread(takenCells(position), 2, emptyCells(position));
    for (let y = 0; y < near.length; y++)
      for (let bits = near[y]; bits !== 0; bits &= bits - 1) moves.add(cellAt(lowestBit(bits), y));
  }
}

function answersOpenThreat({ patterns, mover }: SearchBoard, cell: Cell): boolean {
  return isSharp(patterns.at(cell, mover)) || makesFour(patterns.at(cell, opponentOf(mover)));
}

function isForcing(board: SearchBoard, cell: Cell): boolean {
  const pattern = board.patterns.at(cell, board.mover);
  const threatensLastCapture =
    threatsMade(pattern) > 0 && board.stonesToWin(board.mover) <= board.position.ruleset.longestCapture;
  return makesFour(pattern) || stonesTaken(pattern) > 0 || threatensLastCapture;
}
