import { difference, spread, union } from '../board/bitboard.js';
import { namesOutside } from '../board/grid.js';
import { takenCells } from '../board/layers.js';
import { blockedCells, isTimeToPlace } from '../rules/legality.js';
import type { Position } from '../rules/position.js';
import { mayPlacePowerStone } from '../rules/power-stones.js';
import { type Choice, choicesIn } from '../rules/turns.js';
import type { Point } from '../support/point-name.js';
import { type Action, placement } from './actions.js';

export function legalPoints(position: Position, near?: number): Point[] {
  if (!isTimeToPlace(position)) return [];
  const { grid } = position.ruleset;
  const blocked = blockedCells(position);
  if (near === undefined) return namesOutside(grid, blocked);

  const far = difference(grid.full, spread(takenCells(position), near, grid.full));
  const close = namesOutside(grid, union(blocked, far));
  return close.length > 0 ? close : namesOutside(grid, blocked);
}

export function legalChoices({ ending, ruleset, turn }: Position): Choice[] {
  return ending === null ? choicesIn(ruleset.rules, turn) : [];
}

export function legalActions(position: Position): Action[] {
  const points = legalPoints(position);
  const placements = (power: boolean): Action[] => points.map((point) => placement(point, power));
  return [
    ...placements(false),
    ...(mayPlacePowerStone(position) ? placements(true) : []),
    ...legalChoices(position).map((choice): Action => ({ type: 'choose', choice })),
  ];
}
