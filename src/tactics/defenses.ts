import { type Bitboard, cellsOf, has, spread, union, withCells } from '../board/bitboard.js';
import { type Cell, inReadingOrder } from '../board/cell.js';
import { takenCells } from '../board/layers.js';
import { cellsCapturing, findCaptures } from '../rules/captures.js';
import { isTimeToPlace, legalCells } from '../rules/legality.js';
import { afterChoice, afterPlacement, afterPowerStone } from '../rules/play.js';
import { asIfToMove, hasLongRun, NOBODY, type Position } from '../rules/position.js';
import { emptyBonusCells, mayPlacePowerStone } from '../rules/power-stones.js';
import { capturingMoves } from './captures.js';
import { hasLocalEffects } from './traits.js';
import {
  hasWinningTurn,
  powerStoneWinsAt,
  powerWinCandidates,
  winCandidates,
  winningCells,
  winsAt,
} from './wins.js';

/** The cells on which an ordinary stone wins, draws, or leaves the next color without a winning turn. */
export function defendingCells(position: Position): Cell[] {
  return cellsOf(legalCells(position)).filter(defenseTest(position));
}

/** Says whether a legal cell is one of `defendingCells`. */
export function defenseTest(position: Position): (cell: Cell) => boolean {
  const { grid } = position.ruleset;
  const reply = replyTo(position);
  const powerWins = powerWinCandidates(reply).filter((cell) => powerStoneWinsAt(reply, cell));
  const baitable = baitableCells(reply);
  const defends = testByPlaying(position, winCandidates(reply), powerWins, baitable);
  if (!areLoneStonesAlike(position)) return defends;

  const powerWinCells = powerWins.length > 0 ? [...powerWins, ...emptyBonusCells(reply)] : [];
  const unlike = withCells(union(spread(takenCells(position), 1, grid.full), baitable), powerWinCells);
  let loneVerdict: boolean | undefined;
  return (cell) => (has(unlike, cell) ? defends(cell) : (loneVerdict ??= defends(cell)));
}

/** Whether a stone that touches no other is as good as a pass: it can neither ban, poof nor break the reply. */
function areLoneStonesAlike(position: Position): boolean {
  return hasLocalEffects(position) && !hasLongRun(position);
}

/**
 * Where a new stone may be taken by the last capture of the game, made by a bonus stone with the power
 * stone as its flank or as the rest of the pair. The fourth of that row is a stone that is there already.
 */
function baitableCells(reply: Position): Bitboard {
  const { grid, bonusCells, captureTarget } = reply.ruleset;
  if (!mayPlacePowerStone(reply)) return grid.blank;
  const { color } = reply.turn;
  // The power stone may capture, which can empty a bonus cell. It and the new stone each add a pair at most.
  const firstPairs = Math.max(0, ...capturingMoves(reply).map(({ groups }) => groups.length));
  const mayWin = (cell: Cell): boolean =>
    reply.captured[color] + 2 * (firstPairs + findCaptures(reply, color, cell).length + 2) >= captureTarget;
  return spread(withCells(grid.blank, bonusCells.filter(mayWin)), 2, spread(takenCells(reply), 2, grid.full));
}

function testByPlaying(
  position: Position,
  threats: readonly Cell[],
  powerThreats: readonly Cell[],
  baitable: Bitboard,
): (cell: Cell) => boolean {
  return (cell) => {
    const after = afterPlacement(position, cell);
    const isQuiet = after.captured === position.captured && !hasLongRun(after);
    if (!isQuiet || !isTimeToPlace(after) || has(baitable, cell))
      return isSafeFor(after, position.turn.color);

    // A stone that takes nothing adds no threat, except that it may be captured itself.
    const wins = (reply: Cell): boolean => winsAt(after, reply);
    const winsWithPower = (reply: Cell): boolean => powerStoneWinsAt(after, reply);
    if (threats.some(wins) || powerThreats.some(winsWithPower)) return false;
    return !cellsCapturing(after, cell).some((reply) => wins(reply) || winsWithPower(reply));
  };
}

/** Adds the cells where a power stone's turn wins, and those where it defends if nothing else does. */
export function defendingTurns(position: Position): Cell[] {
  const ordinary = defendingCells(position);
  if (!mayPlacePowerStone(position) || !isTimeToPlace(position)) return ordinary;
  const legal = cellsOf(legalCells(position));
  // If a bonus cell wins by itself, the power stone may go almost anywhere.
  const isAnywhere = emptyBonusCells(position).some((cell) => winsAt(position, cell));
  const wins = (isAnywhere ? legal : powerWinCandidates(position)).filter((cell) =>
    powerStoneWinsAt(position, cell),
  );
  const cells = inReadingOrder([...ordinary, ...wins]);
  if (cells.length > 0) return cells;

  // Away from every stone and bonus cell a power stone blocks nothing, so its turn is no better than an ordinary stone.
  const anchors = withCells(takenCells(position), position.ruleset.bonusCells);
  const baitable = baitableCells(replyTo(position));
  const active = union(spread(anchors, 1, position.ruleset.grid.full), baitable);
  return legal.filter((cell) => has(active, cell)).filter(powerDefenseTest(position));
}

/** Says whether a turn with its power stone on a legal cell wins, draws, or leaves the other color without a winning turn. */
export function powerDefenseTest(position: Position): (cell: Cell) => boolean {
  const threats = winningCells(replyTo(position));
  return (cell) => isSafeFor(afterPowerStone(position, cell), position.turn.color, threats);
}

/** After a stone of `color`, which may still have its bonus stone to place or skip. `threats` are tried first, to save time. */
export function isSafeFor(after: Position, color: number, threats: readonly Cell[] = []): boolean {
  if (after.ending !== null) return after.ending.winner === color || after.ending.winner === NOBODY;
  if (after.turn.phase !== 'bonus')
    return !threats.some((cell) => winsAt(after, cell)) && !hasWinningTurn(after);
  const skipped = afterChoice(after, 'skip');
  // Against a win with one stone, a bonus stone that touches no other can do nothing.
  const isThreatened = skipped.ending === null && threats.some((cell) => winsAt(skipped, cell));
  if (!isThreatened && isSafeFor(skipped, color)) return true;
  const useful = isThreatened
    ? spread(takenCells(after), 1, after.ruleset.grid.full)
    : after.ruleset.grid.full;
  return emptyBonusCells(after).some(
    (cell) => has(useful, cell) && isSafeFor(afterPlacement(after, cell), color, threats),
  );
}

/** As if the color to move had passed. */
function replyTo(position: Position): Position {
  return asIfToMove(position, position.turn.next.color);
}
