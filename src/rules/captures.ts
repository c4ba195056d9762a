import { type Cell, type Directions, firstStep, ray, withoutFirst } from '../board/cell.js';
import { layerAt, ringOfOthers } from '../board/layers.js';
import { ring } from '../board/runs.js';
import { friendsOf, NOBODY, type Position } from './position.js';
import { powerStoneShields } from './power-stones.js';

/** The stones taken in one direction, running outward from the placed stone. */
export type Group = readonly Cell[];

const NO_GROUPS: readonly Group[] = [];

/** What `color` would capture by placing on `cell`. */
export function findCaptures(position: Position, color: number, cell: Cell): readonly Group[] {
  let groups = NO_GROUPS;
  let opposed = ringOfOthers(position, color, cell, 1);
  for (let length = 2; length <= position.ruleset.longestCapture; length++) {
    opposed &= ringOfOthers(position, color, cell, length);
    if (opposed === 0) break;
    const flanked = opposed & ring(friendsOf(position, color), cell, length + 1);
    if (flanked !== 0) groups = withGroups(groups, position, color, cell, flanked, length);
  }
  return groups;
}

function withGroups(
  found: readonly Group[],
  position: Position,
  color: number,
  cell: Cell,
  flanked: Directions,
  length: number,
): Group[] {
  const groups = found.slice();
  for (let directions = flanked; directions !== 0; directions = withoutFirst(directions)) {
    const step = firstStep(directions);
    const group = ray(cell + step, step, length);
    if (!mixShields(position, group) && !powerStoneShields(position, color, cell, step)) groups.push(group);
  }
  return groups;
}

function mixShields(position: Position, group: Group): boolean {
  if (position.ruleset.rules.mixedCaptures) return false;
  return group.some((cell) => layerAt(position, cell) !== layerAt(position, group[0]));
}

/** The color that has reached the target with more captures than every other, or `NOBODY`. */
export function winnerByCaptures({ captured, ruleset }: Position): number {
  let winner = NOBODY;
  let needed = ruleset.captureTarget;
  for (let color = 0; color < captured.length; color++) {
    if (captured[color] < needed) continue;
    const isTie = captured.indexOf(captured[color]) < color;
    winner = isTie ? NOBODY : color;
    needed = captured[color];
  }
  return winner;
}
