import { cellsOf, has, spread } from '../board/bitboard.js';
import { type Cell, inReadingOrder } from '../board/cell.js';
import { takenCells } from '../board/layers.js';
import { cellsCapturing } from '../rules/captures.js';
import { isTimeToPlace, legalCells } from '../rules/legality.js';
import { afterChoice, afterPlacement, afterPowerStone } from '../rules/play.js';
import { asIfToMove, hasLongRun, NOBODY, type Position } from '../rules/position.js';
import { emptyBonusCells, mayPlacePowerStone } from '../rules/power-stones.js';
import { hasLocalEffects } from './traits.js';
import { hasWinningTurn, powerStoneWinsAt, winCandidates, winsAt } from './wins.js';

/** The cells on which an ordinary stone wins, draws, or leaves the next color without a winning turn. */
export function defendingCells(position: Position): Cell[] {
  return cellsOf(legalCells(position)).filter(defenseTest(position));
}

/** Says whether a legal cell is one of `defendingCells`. */
export function defenseTest(position: Position): (cell: Cell) => boolean {
  const defends = testByPlaying(position);
  if (!areLoneStonesAlike(position)) return defends;
  const besideStones = spread(takenCells(position), 1, position.ruleset.grid.full);
  let loneVerdict: boolean | undefined;
  return (cell) => (has(besideStones, cell) ? defends(cell) : (loneVerdict ??= defends(cell)));
}

/** Whether a stone that touches no other is as good as a pass: it can neither ban, poof nor break the reply. */
function areLoneStonesAlike(position: Position): boolean {
  return hasLocalEffects(position) && !position.ruleset.hasPowerStones && !hasLongRun(position);
}

function testByPlaying(position: Position): (cell: Cell) => boolean {
  const { color, next } = position.turn;
  const standingThreats = winCandidates(asIfToMove(position, next.color));
  return (cell) => {
    const after = afterPlacement(position, cell);
    const isQuiet = after.captured === position.captured && !hasLongRun(after);
    if (!isQuiet || !isTimeToPlace(after) || mayPlacePowerStone(after)) return isSafeFor(after, color);

    // A stone that takes nothing adds no threat, except that it may be captured itself.
    const wins = (reply: Cell): boolean => winsAt(after, reply);
    return !standingThreats.some(wins) && !cellsCapturing(after, cell).some(wins);
  };
}

/** Adds the cells where a power stone's turn wins, and those where it defends if nothing else does. */
export function defendingTurns(position: Position): Cell[] {
  const ordinary = defendingCells(position);
  if (!mayPlacePowerStone(position)) return ordinary;
  const legal = cellsOf(legalCells(position));
  const cells = inReadingOrder([...ordinary, ...legal.filter((cell) => powerStoneWinsAt(position, cell))]);
  return cells.length > 0
    ? cells
    : legal.filter((cell) => isSafeFor(afterPowerStone(position, cell), position.turn.color));
}

/** After a stone of `color`, which may still have its bonus stone to place or skip. */
function isSafeFor(after: Position, color: number): boolean {
  if (after.ending !== null) return after.ending.winner === color || after.ending.winner === NOBODY;
  if (after.turn.phase !== 'bonus') return !hasWinningTurn(after);
  return (
    isSafeFor(afterChoice(after, 'skip'), color) ||
    emptyBonusCells(after).some((cell) => isSafeFor(afterPlacement(after, cell), color))
  );
}
