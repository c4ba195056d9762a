import { has } from '../board/bitboard.js';
import { AXES, type Cell, inReadingOrder } from '../board/cell.js';
import { layer } from '../board/layers.js';
import { pastRun, runLength, runThrough } from '../board/runs.js';
import { type Ban, nearOwnStones, opponentOf, type Position } from './position.js';

export const SELF_CAPTURE: Ban = {
  binds: (rules) => rules.selfCapture === 'forbidden',
  violation: (position, cell) =>
    flankedStones(position, position.turn.color, cell).length > 0 ? 'self-capture' : null,
  suspects: (position) => nearOwnStones(position, 1),
};

/** The stones of every run that a stone on `cell` would complete between two opposing stones. */
export function flankedStones(position: Position, color: number, cell: Cell): Cell[] {
  const own = layer(position, color);
  const opposing = layer(position, opponentOf(color));
  let stones: Cell[] = [];
  for (const axis of AXES) {
    const isFlanked = has(opposing, pastRun(own, cell, axis)) && has(opposing, pastRun(own, cell, -axis));
    if (isFlanked && position.ruleset.rules.captureLengths.includes(runLength(own, cell, axis))) {
      stones = inReadingOrder([...stones, ...runThrough(own, cell, axis)]);
    }
  }
  return stones;
}
