import type { Cell } from '../../board/cell.js';
import { locate } from '../../board/point.js';
import type { Move } from '../../game/move.js';
import { afterChoice, afterPlacement, afterPowerStone } from '../../rules/play.js';
import type { Position } from '../../rules/position.js';
import { powerMove, SKIP } from './moves.js';

/** A move as one integer, for queues and tables. An ordinary stone is its cell. */
export type Play = number;

/** Added to a cell, for a power stone there. */
export const POWER_PLAY = 1 << 10;
export const PLAY_BITS = 11;
/** No board has this cell. */
export const SKIP_PLAY = POWER_PLAY - 1;

export function cellOf(play: Play): Cell {
  return play & (POWER_PLAY - 1);
}

export function isOrdinary(play: Play): boolean {
  return play < SKIP_PLAY;
}

/** `move` is a stone, a power stone or a skip. */
export function playOf({ ruleset }: Position, move: Move): Play {
  if (typeof move === 'number') return move;
  return move.type === 'place' ? POWER_PLAY + locate(ruleset.rules, move.point) : SKIP_PLAY;
}

export function moveOf(position: Position, play: Play): Move {
  if (isOrdinary(play)) return play;
  return play === SKIP_PLAY ? SKIP : powerMove(position, cellOf(play));
}

export function afterPlay(position: Position, play: Play): Position {
  if (isOrdinary(play)) return afterPlacement(position, play);
  return play === SKIP_PLAY ? afterChoice(position, 'skip') : afterPowerStone(position, cellOf(play));
}
