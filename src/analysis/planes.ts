import type { Bitboard } from '../board/bitboard.js';
import { lowestBit } from '../board/cell.js';
import type { Size } from '../board/point.js';
import { layer } from '../board/layers.js';
import { lastOpeningPly, OPENINGS } from '../rules/openings.js';
import { type Position, POWER_LAYER, type Ruleset } from '../rules/position.js';
import { hasLeft } from '../rules/turns.js';

// People train networks on these, so a plane never moves and never changes its meaning. `docs/bots.md` lists them.

/** What a plane shows of a position: some stones, or one value on every point. */
export type Plane = (position: Position) => Bitboard | number;

export function planesOf({ rules, hasPowerStones, longestCapture, captureTarget }: Ruleset): Plane[] {
  const colorCount = rules.colors.length;
  const { choiceAfter, deferredChoiceAfter } = OPENINGS[rules.opening];
  const openingSteps = Math.max(lastOpeningPly(rules, false), lastOpeningPly(rules, true)) + 1;
  /** From the color to move on. */
  const forEachColor = (read: (position: Position, color: number) => Bitboard | number): Plane[] =>
    rules.colors.map((_, later) => (position) => read(position, (position.turn.color + later) % colorCount));

  const planes = forEachColor(layer);
  if (hasPowerStones) {
    planes.push((position) => layer(position, POWER_LAYER));
    planes.push(...forEachColor(({ powerLeft }, color) => powerLeft[color] / rules.powerStones));
    planes.push(({ turn }) => Number(turn.phase === 'bonus'));
  }
  if (longestCapture > 1 && captureTarget < Infinity) planes.push(...forEachColor(nearnessToTarget));
  if (colorCount > 2) planes.push(...forEachColor(({ turn }, color) => Number(hasLeft(turn, color))));
  if (openingSteps > 0) planes.push(({ turn }) => (turn.opening ? (turn.opening.ply + 1) / openingSteps : 0));
  if (choiceAfter !== undefined) planes.push(({ turn }) => Number(turn.phase === 'choose'));
  if (deferredChoiceAfter !== undefined) planes.push(({ turn }) => Number(turn.opening?.deferred ?? false));
  planes.push(({ turn }) => turn.color / (colorCount - 1));
  planes.push(({ ending }) => Number(ending !== null));
  return planes;
}

/** Play goes on after a tie beyond the target, so a plain share of the target could exceed 1. */
function nearnessToTarget({ captured, ruleset }: Position, color: number): number {
  const missing = Math.max(ruleset.captureTarget, ...captured) - captured[color];
  return 1 / (1 + missing);
}

/** Sets each entry for a cell of `board` to 1. The entry for the top left cell is `start`. */
export function markCells(
  out: Uint8Array | Float32Array,
  start: number,
  { width }: Size,
  board: Bitboard,
): void {
  for (let y = 0; y < board.length; y++) {
    for (let bits = board[y]; bits !== 0; bits &= bits - 1) out[start + y * width + lowestBit(bits)] = 1;
  }
}
