import { bit, has } from '../board/bitboard.js';
import { type Cell, STEPS } from '../board/cell.js';
import { layerAt, otherLayers } from '../board/layers.js';
import { friendsOf, NOBODY, type Position } from './position.js';
import { powerStoneShields } from './power-stones.js';

/** The stones taken in one direction, running outward from the placed stone. */
export type Group = readonly Cell[];

/** What `color` would capture by placing on `cell`. */
export function findCaptures(position: Position, color: number, cell: Cell): Group[] {
  const friends = friendsOf(position, color);
  const others = otherLayers(position, color);
  let groups: Group[] = [];
  for (let direction = 0; direction < 8; direction++) {
    const step = STEPS[direction];
    if ((bit(others, cell + step) & bit(others, cell + 2 * step)) === 0) continue;
    const group = [cell + step, cell + 2 * step];
    // A power stone is in both sets, and ends a group as a flank.
    if (has(others, cell + 3 * step) && !has(friends, cell + 3 * step)) group.push(cell + 3 * step);
    const isFlanked =
      group.length <= position.ruleset.longestCapture && has(friends, cell + (group.length + 1) * step);
    if (isFlanked && !mixShields(position, group) && !powerStoneShields(position, color, cell, step)) {
      // A push would reserve room for seventeen.
      groups = groups.length > 0 ? [...groups, group] : [group];
    }
  }
  return groups;
}

function mixShields(position: Position, group: Group): boolean {
  return (
    !position.ruleset.rules.mixedCaptures &&
    group.some((cell) => layerAt(position, cell) !== layerAt(position, group[0]))
  );
}

/** The color that has reached the target with more captures than every other, or `NOBODY`. */
export function winnerByCaptures({ captured, ruleset }: Position): number {
  const target = ruleset.rules.capturedStonesToWin ?? Infinity;
  const most = captured.reduce((a, b) => Math.max(a, b));
  return most >= target && captured.indexOf(most) === captured.lastIndexOf(most)
    ? captured.indexOf(most)
    : NOBODY;
}
