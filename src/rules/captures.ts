import { has } from '../board/bitboard.js';
import { type Cell, STEPS } from '../board/cell.js';
import { layerAt, otherLayers } from '../board/layers.js';
import { firstStep, pairDirections } from '../board/masks.js';
import { pastRun } from '../board/runs.js';
import { friendsOf, isEmpty, NOBODY, type Position } from './position.js';
import { powerStoneShields } from './power-stones.js';

/** The stones taken in one direction, running outward from the placed stone. */
export type Group = readonly Cell[];

/** What `color` would capture by placing on `cell`, which is empty. */
export function findCaptures(position: Position, color: number, cell: Cell): Group[] {
  const friends = friendsOf(position, color);
  const others = otherLayers(position, color);
  const groups: Group[] = [];
  for (let directions = pairDirections(others, cell); directions !== 0; directions &= directions - 1) {
    const step = firstStep(directions);
    const group = [cell + step, cell + 2 * step];
    // A power stone is in both sets, and ends a group as a flank.
    if (has(others, cell + 3 * step) && !has(friends, cell + 3 * step)) group.push(cell + 3 * step);
    const isFlanked =
      group.length <= position.ruleset.longestCapture && has(friends, cell + (group.length + 1) * step);
    if (isFlanked && !mixShields(position, group) && !powerStoneShields(position, color, cell, step))
      groups.push(group);
  }
  return groups;
}

function mixShields(position: Position, group: Group): boolean {
  return (
    !position.ruleset.rules.mixedCaptures &&
    group.some((cell) => layerAt(position, cell) !== layerAt(position, group[0]))
  );
}

/** The empty cells from which the color to move would capture `stone`, whether or not it may play there. */
export function cellsCapturing(position: Position, stone: Cell): Cell[] {
  const { color } = position.turn;
  const friends = friendsOf(position, color);
  const others = otherLayers(position, color);
  const cells: Cell[] = [];
  for (const step of STEPS) {
    // A group is taken from one end, with a flank at the other.
    let flank = stone - step;
    while (has(others, flank) && !has(friends, flank)) flank -= step;
    if (!has(friends, flank)) continue;
    const cell = pastRun(others, stone, step);
    if (isEmpty(position, cell) && findCaptures(position, color, cell).some((group) => group.includes(stone)))
      cells.push(cell);
  }
  return cells;
}

/** The color that has reached the target with more captures than every other, or `NOBODY`. */
export function winnerByCaptures({ captured, ruleset }: Position): number {
  const most = captured.reduce((a, b) => Math.max(a, b));
  if (most < ruleset.captureTarget) return NOBODY;
  const leader = captured.indexOf(most);
  return captured.includes(most, leader + 1) ? NOBODY : leader;
}
