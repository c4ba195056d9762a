import { type Cell, firstStep, ray, withoutFirst } from '../board/cell.js';
import { layerAt, otherLayers } from '../board/layers.js';
import { ring } from '../board/runs.js';
import { friendsOf, NOBODY, type Position } from './position.js';
import { powerStoneShields } from './power-stones.js';

/** The stones taken in one direction, running outward from the placed stone. */
export type Group = readonly Cell[];

const NO_GROUPS: readonly Group[] = [];

/** What `color` would capture by placing on `cell`. */
export function findCaptures(position: Position, color: number, cell: Cell): readonly Group[] {
  const friends = friendsOf(position, color);
  const others = otherLayers(position, color);
  let groups = NO_GROUPS;
  let opposed = ring(others, cell, 1);
  for (let length = 2; opposed !== 0 && length <= position.ruleset.longestCapture; length++) {
    opposed &= ring(others, cell, length);
    let flanked = opposed & ring(friends, cell, length + 1);
    for (; flanked !== 0; flanked = withoutFirst(flanked)) {
      const step = firstStep(flanked);
      const group = ray(cell + step, step, length);
      if (mixShields(position, group) || powerStoneShields(position, color, cell, step)) continue;
      groups = groups === NO_GROUPS ? [group] : [...groups, group];
    }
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
