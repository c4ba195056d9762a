import { cellsOf } from '../../board/bitboard.js';
import type { Cell } from '../../board/cell.js';
import type { Move } from '../../game/move.js';
import { legalCells } from '../../rules/legality.js';
import type { Position } from '../../rules/position.js';
import { mayPlacePowerStone } from '../../rules/power-stones.js';
import { defenseTest } from '../../tactics/defenses.js';
import { likelyCells, powerMove, SKIP } from '../board/moves.js';
import type { Search } from './scores.js';

const WIDTH = 40;
const OFFERS = 24;

/** The moves to choose among, the most promising first. If any stone stops a win at once, they all do. */
export function firstMoves(position: Position, search: Search): Move[] {
  const likely = search.order(likelyCells(position));
  const safe = safeCells(position, likely);
  const cells = safe.length > 0 ? safe : likely.slice(0, WIDTH);
  if (position.turn.phase === 'bonus') return safe.length > 0 ? cells : [SKIP, ...cells];
  if (!mayPlacePowerStone(position)) return cells;
  const powerMoves = (safe.length > 0 ? cells.slice(0, 3) : likely).map((cell) => powerMove(position, cell));
  return [...cells, ...powerMoves];
}

/** With power stones each test is costly, so it makes as few as it can. */
function safeCells(position: Position, likely: readonly Cell[]): Cell[] {
  const defends = defenseTest(position);
  const safe: Cell[] = [];
  for (const cell of likely) if (safe.length < WIDTH && defends(cell)) safe.push(cell);
  if (safe.length > 0) return safe;
  return cellsOf(legalCells(position))
    .filter((cell) => !likely.includes(cell) && defends(cell))
    .slice(0, WIDTH);
}

/** Stones for a swap opening. An even position may need a bad one, so they come from all over the board. */
export function offerMoves(position: Position, luck: (move: Move) => number): Move[] {
  const sample = (cells: Cell[]): Cell[] => cells.sort((a, b) => luck(a) - luck(b)).slice(0, OFFERS / 2);
  return [...new Set([...sample(likelyCells(position)), ...sample(cellsOf(legalCells(position)))])];
}
