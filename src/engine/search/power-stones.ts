import { cellsOf, has } from '../../board/bitboard.js';
import { type Cell, STEPS } from '../../board/cell.js';
import { opponentOf } from '../../rules/position.js';
import {
  FARTHEST_IN_LINE,
  isSharp,
  makesFour,
  makesThree,
  stonesTaken,
  threatsMade,
} from '../board/patterns.js';
import type { SearchBoard } from '../board/search-board.js';
import { gainOf, urgency } from '../board/urgency.js';

// What the patterns say about a turn of two stones: a power stone, and then an ordinary one on a bonus cell.

const PAIR = 2;

/** In the order of moves, about an open three. */
const POWER_COST = 350;

/** Whether such a turn seems to win. It misses a last capture of the power stone itself, so it is no proof. */
export function seemsToWinWithPower(board: SearchBoard, color: number): boolean {
  const { patterns, position } = board;
  if (position.powerLeft[color] === 0) return false;
  const needed = board.stonesToWin(color);
  for (const cell of position.ruleset.bonusCells) {
    const pattern = patterns.at(cell, color);
    if (makesFour(pattern)) return true;
    const taken = stonesTaken(pattern);
    const canTakeAnother = threatsMade(pattern) > 0 || (taken > 0 && patterns.capturable(color) > taken);
    if (canTakeAnother && taken + PAIR >= needed) return true;
  }
  return false;
}

/**
 * The cells worth a power stone. It is spent for the bonus stone's sake, so there are none until a
 * bonus cell matters. Then it joins that cell's line, or does something sharp of its own.
 */
export function powerCells(board: SearchBoard): Cell[] {
  const { patterns, position, mover } = board;
  if (position.powerLeft[mover] === 0) return [];
  const lively = position.ruleset.bonusCells.filter((cell) => {
    const own = patterns.at(cell, mover);
    return makesThree(own) || isSharp(own) || isSharp(patterns.at(cell, opponentOf(mover)));
  });
  if (lively.length === 0) return [];

  const cells = new Set(cellsOf(patterns.sharp[mover]));
  for (const bonus of lively) {
    for (const step of STEPS) {
      for (let distance = 1; distance <= FARTHEST_IN_LINE; distance++) {
        const cell = bonus + distance * step;
        if (has(position.ruleset.grid.full, cell) && makesThree(patterns.at(cell, mover))) cells.add(cell);
      }
    }
  }
  return [...cells].filter((cell) => lively.some((bonus) => bonus !== cell));
}

/** As `urgency`, for a power stone and the best bonus stone after it. The other color gains from it too. */
export function powerUrgency({ patterns, position, mover }: SearchBoard, cell: Cell): number {
  let bonus = 0;
  for (const other of position.ruleset.bonusCells)
    if (other !== cell) bonus = Math.max(bonus, urgency(patterns, other, mover));
  const gift = gainOf(patterns, patterns.at(cell, opponentOf(mover))) >> 1;
  return gainOf(patterns, patterns.at(cell, mover)) - gift + bonus - POWER_COST;
}
