import { cellsOf, union } from '../../board/bitboard.js';
import { type Cell, xOf, yOf } from '../../board/cell.js';
import { cellsCapturing, findCaptures } from '../../rules/captures.js';
import { opponentOf, withStone } from '../../rules/position.js';
import { FARTHEST_IN_LINE, isSharp, stonesTaken } from '../board/patterns.js';
import type { SearchBoard } from '../board/search-board.js';

/** The ordinary stones that may answer the other color's threat to win. */
export function answersToWins(board: SearchBoard): Cell[] {
  if (!board.isFirm) return [...board.parries(), ...cellsThatSpoilWins(board)];
  const wins = board.wins(opponentOf(board.mover));
  if (wins.length === 0) return answersToPowerTurn(board);
  // A capture costs several times as much to make as to look at, and most miss the threat.
  return board
    .parries()
    .filter((cell) => wins.every((win) => cell === win || capturesInLine(board, cell, win)));
}

/** Whether a stone on `cell` captures one that may be part of a five or a capture on `win`. */
function capturesInLine({ patterns, position, mover }: SearchBoard, cell: Cell, win: Cell): boolean {
  if (stonesTaken(patterns.at(cell, mover)) === 0) return false;
  return findCaptures(position, mover, cell).some((group) => group.some((stone) => isInLine(stone, win)));
}

function isInLine(a: Cell, b: Cell): boolean {
  const across = Math.abs(xOf(a) - xOf(b));
  const down = Math.abs(yOf(a) - yOf(b));
  return (across === down || across * down === 0) && Math.max(across, down) <= FARTHEST_IN_LINE;
}

/** Either stone of such a turn can be blocked, and both of their cells are sharp. */
function answersToPowerTurn({ patterns, mover }: SearchBoard): Cell[] {
  return cellsOf(union(patterns.sharp[0], patterns.sharp[1])).filter(
    (cell) => stonesTaken(patterns.at(cell, mover)) > 0 || isSharp(patterns.at(cell, opponentOf(mover))),
  );
}

/** Where a stone flanks the point of a win, so that the winning stone would poof or be banned. */
function cellsThatSpoilWins(board: SearchBoard): Cell[] {
  const { position, mover } = board;
  if (position.ruleset.rules.selfCapture === 'safe') return [];
  const foe = opponentOf(mover);
  return board.wins(foe).flatMap((win) => cellsCapturing(withStone(position, foe, win, position.turn), win));
}
