import { cellsOf, spread, union } from '../../board/bitboard.js';
import type { Cell } from '../../board/cell.js';
import { takenCells } from '../../board/layers.js';
import { cellsCapturing } from '../../rules/captures.js';
import { isBoundByFouls } from '../../rules/fouls.js';
import { emptyCells, opponentOf, withStone } from '../../rules/position.js';
import { likelyCells } from '../board/moves.js';
import {
  FIVE,
  FOUR,
  isFlanked,
  isSharp,
  makesFour,
  OPEN_FOUR,
  stonesTaken,
  threatsMade,
} from '../board/patterns.js';
import type { SearchBoard } from '../board/search-board.js';

/** What the color to move has to answer. */
export type Pressure = typeof CALM | typeof OPEN_THREAT | typeof WIN_THREAT;
export const CALM = 0;
/** The other color could make an open four, or two fours. */
export const OPEN_THREAT = 1;
export const WIN_THREAT = 2;

export function pressureOn(board: SearchBoard): Pressure {
  const foe = opponentOf(board.mover);
  if (board.isThreatened() || threatensFive(board, foe)) return WIN_THREAT;
  // Two fours are a foul for the first color, where there are fouls.
  const mayDouble = !isBoundByFouls(board.position.ruleset.rules, foe);
  return board.patterns.canMake(foe, OPEN_FOUR) || (mayDouble && board.patterns.canMake(foe, FOUR, FOUR))
    ? OPEN_THREAT
    : CALM;
}

/** A five that could be broken does not win, but it forces all the same. One whose last stone poofs does not. */
function threatensFive(board: SearchBoard, color: number): boolean {
  const { patterns } = board;
  return (
    patterns.canMake(color, FIVE) &&
    board.seemingWins(color).some((cell) => !isFlanked(patterns.at(cell, color)))
  );
}

/** The empty cells worth a look. Past the horizon those are only forcing moves and answers. */
export function candidateCells(board: SearchBoard, pressure: Pressure, isPastHorizon: boolean): Cell[] {
  const { patterns, position, mover } = board;
  const foe = opponentOf(mover);
  if (pressure === WIN_THREAT) return [...board.parries(), ...cellsThatSpoilWins(board)];
  if (pressure === OPEN_THREAT) {
    return cellsOf(union(patterns.sharp[mover], patterns.sharp[foe])).filter(
      (cell) => isSharp(patterns.at(cell, mover)) || makesFour(patterns.at(cell, foe)),
    );
  }
  if (isPastHorizon) return cellsOf(patterns.sharp[mover]).filter((cell) => isForcing(board, cell));
  return position.turn.opening
    ? likelyCells(position)
    : cellsOf(spread(takenCells(position), 2, emptyCells(position)));
}

/** Where a stone flanks the point of the other color's win, so that its stone there would poof or be banned. */
function cellsThatSpoilWins(board: SearchBoard): Cell[] {
  const { position, mover } = board;
  if (position.ruleset.rules.selfCapture === 'safe') return [];
  const foe = opponentOf(mover);
  return board.wins(foe).flatMap((win) => cellsCapturing(withStone(position, foe, win, position.turn), win));
}

function isForcing(board: SearchBoard, cell: Cell): boolean {
  const pattern = board.patterns.at(cell, board.mover);
  const threatensLastCapture =
    threatsMade(pattern) > 0 && board.stonesToWin(board.mover) <= board.position.ruleset.longestCapture;
  return makesFour(pattern) || stonesTaken(pattern) > 0 || threatensLastCapture;
}
