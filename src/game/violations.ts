import type { Cell } from '../board/cell.js';
import { nameOf } from '../board/grid.js';
import { OPENINGS } from '../rules/openings.js';
import type { Position, Violation } from '../rules/position.js';
import { Refused } from '../support/refused.js';

/** Puts a broken rule into words. */
export function violationRefusal(position: Position, cell: Cell, violation: Violation): Refused {
  const point = nameOf(position.ruleset.grid, cell);
  return new Refused(violation, `${point} ${explanation(position, violation)}`, point);
}

function explanation({ ruleset: { rules, grid }, turn }: Position, violation: Violation): string {
  const color = rules.colors[turn.color];
  switch (violation) {
    case 'occupied':
      return 'is occupied: choose an empty point';
    case 'no-power-stone':
      return `must take an ordinary stone: ${turn.phase === 'bonus' ? 'a bonus stone is never a power stone' : `${color} has no power stone`}`;
    case 'not-a-bonus-point':
      return 'is not a bonus point: place on one, or choose "skip"';
    case 'floating':
      return 'is floating: a stone must be on the bottom edge or on another stone';
    case 'center-required':
      return `is not the center: the first stone must go on ${nameOf(grid, grid.center)}`;
    case 'too-close-to-center': {
      const { distance = 0, crossDistance } = OPENINGS[rules.opening];
      const cross = crossDistance ? `, or ${crossDistance} along its row or column` : '';
      return `is too close to the center: ${color}'s second stone must be at least ${distance} points from ${nameOf(grid, grid.center)}${cross}`;
    }
    case 'self-capture':
      return 'would leave its own stones flanked, which is forbidden';
    case 'double-three':
      return 'would make two open threes, which is forbidden';
    case 'double-four':
      return `would make two fours, which is forbidden to ${color}`;
    case 'overline':
      return `would make six or more in a row, which is forbidden to ${color}`;
  }
}
