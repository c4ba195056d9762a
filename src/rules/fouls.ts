import { type Bitboard, toggled } from '../board/bitboard.js';
import { AXES, type Cell, type Step } from '../board/cell.js';
import { layer } from '../board/layers.js';
import { countBusyAxes } from '../board/masks.js';
import { pastRun, runLength } from '../board/runs.js';
import type { Rules } from './options.js';
import { type Ban, type Foul, isEmpty, nearOwnStones, type Position } from './position.js';

// Renju's fouls, in the terms of the Renju International Federation. Black is the first color.

/** Black's stones, and the cells that were empty before any stone under test went down. */
interface Board {
  readonly black: Bitboard;
  readonly isVacant: (cell: Cell) => boolean;
}

const BLACK = 0;

export const FOULS: Ban = {
  binds: (rules, color) => rules.fouls === 'forbidden' && isBoundByFouls(rules, color),
  violation: findFoul,
  suspects: (position) => nearOwnStones(position, 2),
};

export function isBoundByFouls(rules: Rules, color: number): boolean {
  return rules.fouls !== 'none' && color === BLACK;
}

/** The foul that a black stone on `cell`, which is empty, would be. */
export function findFoul(position: Position, cell: Cell): Foul | null {
  const black = layer(position, BLACK);
  // Every foul needs two more black stones close by on one axis.
  if (countBusyAxes(black, cell) === 0) return null;
  const verdict = verdictOf({ black, isVacant: (other) => isEmpty(position, other) }, cell);
  return verdict === 'five' ? null : verdict;
}

/** The first of these that applies decides. */
function verdictOf(board: Board, cell: Cell): 'five' | Foul | null {
  const lengths = AXES.map((axis) => runLength(board.black, cell, axis));
  if (lengths.includes(5)) return 'five';
  if (lengths.some((length) => length > 5)) return 'overline';
  if (AXES.reduce((fours, axis) => fours + countFours(board, cell, axis), 0) >= 2) return 'double-four';
  if (countBusyAxes(board.black, cell) < 2) return null;

  const placed = withBlackStone(board, cell);
  return AXES.filter((axis) => isThree(placed, cell, axis)).length >= 2 ? 'double-three' : null;
}

/** A four is a point that makes exactly five. The two ends of a straight four count as one. */
function countFours(board: Board, cell: Cell, axis: Step): number {
  const points = Number(endMakesFive(board, cell, axis)) + Number(endMakesFive(board, cell, -axis));
  return points === 2 && isStraightFour(board, cell, axis) ? 1 : points;
}

/** Four in a row, each end of which makes exactly five. */
function isStraightFour(board: Board, cell: Cell, axis: Step): boolean {
  return (
    runLength(board.black, cell, axis) === 4 &&
    endMakesFive(board, cell, axis) &&
    endMakesFive(board, cell, -axis)
  );
}

/** One more stone makes a straight four, and that stone is neither a five nor a foul itself. */
function isThree(board: Board, cell: Cell, axis: Step): boolean {
  return [axis, -axis].some((step) => {
    const end = pastRun(board.black, cell, step);
    return board.isVacant(end) && isStraightFour(board, end, axis) && verdictOf(board, end) === null;
  });
}

/** Whether a stone on one end of the run through `cell` would bring it to exactly five. */
function endMakesFive({ black, isVacant }: Board, cell: Cell, step: Step): boolean {
  const end = pastRun(black, cell, step);
  const length = (pastRun(black, end, step) - pastRun(black, cell, -step)) / step - 1;
  return length === 5 && isVacant(end);
}

function withBlackStone({ black, isVacant }: Board, cell: Cell): Board {
  return { black: toggled(black, cell), isVacant };
}
