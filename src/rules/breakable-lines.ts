import { has } from '../board/bitboard.js';
import { type Cell, inReadingOrder, STEPS } from '../board/cell.js';
import { layer } from '../board/layers.js';
import { pastRun } from '../board/runs.js';
import { findCaptures } from './captures.js';
import { findViolation } from './legality.js';
import { type Line, winningLines } from './lines.js';
import { isEmpty, opponentOf, type Position } from './position.js';

/** The legal replies of the color to move that capture a stone of its opponent's `lines`. */
export function breakingCells(position: Position, lines: readonly Line[]): Cell[] {
  const { color } = position.turn;
  const owners = layer(position, opponentOf(color));
  const replies: Cell[] = [];
  for (const line of lines) {
    for (const stone of line) {
      for (const step of STEPS) {
        // A stone is captured from one end of a run that it lies in, with a flank at the other.
        if (!has(layer(position, color), pastRun(owners, stone, -step))) continue;
        const reply = pastRun(owners, stone, step);
        const takesStone =
          isEmpty(position, reply) &&
          findCaptures(position, color, reply).some((group) => group.includes(stone));
        if (takesStone && !findViolation(position, reply)) replies.push(reply);
      }
    }
  }
  return inReadingOrder(replies);
}

/** The winning lines of `color` that nobody gets a chance to capture across. */
export function decisiveLines(position: Position, color: number): Line[] {
  const lines = winningLines(position, color);
  const mayBeBroken = position.ruleset.rules.breakableLines && color !== position.turn.color;
  return mayBeBroken ? lines.filter((line) => breakingCells(position, [line]).length === 0) : lines;
}

/** The lines that the color to move has to break. */
export function pendingLines(position: Position): Line[] {
  const isPending = position.hasLongRun && position.ending === null && position.ruleset.rules.breakableLines;
  return isPending ? winningLines(position, opponentOf(position.turn.color)) : [];
}
