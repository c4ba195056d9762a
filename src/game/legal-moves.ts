import { difference, spread, union } from '../board/bitboard.js';
import { entriesOutside, type Grid } from '../board/grid.js';
import { takenCells } from '../board/layers.js';
import { blockedCells, isTimeToPlace } from '../rules/legality.js';
import type { Position } from '../rules/position.js';
import { mayPlacePowerStone } from '../rules/power-stones.js';
import { type Choice, choicesIn } from '../rules/turns.js';
import type { Point } from '../support/point-name.js';
import { type Action, placement } from './actions.js';

const ordinaryPlacements = new WeakMap<Grid, readonly Action[]>();
const powerPlacements = new WeakMap<Grid, readonly Action[]>();

/** A frozen action for each point, in reading order. Every list of actions shares them. */
export function placementsOn(grid: Grid, power: boolean): readonly Action[] {
  const tables = power ? powerPlacements : ordinaryPlacements;
  let table = tables.get(grid);
  if (table === undefined) {
    table = grid.names.map((point) => Object.freeze(placement(point, power)));
    tables.set(grid, table);
  }
  return table;
}

export function legalPoints(position: Position, near?: number): Point[] {
  if (!isTimeToPlace(position)) return [];
  const { grid } = position.ruleset;
  const blocked = blockedCells(position);
  if (near === undefined) return entriesOutside(grid.names, grid, blocked);

  const far = difference(grid.full, spread(takenCells(position), near, grid.full));
  const close = entriesOutside(grid.names, grid, union(blocked, far));
  return close.length > 0 ? close : entriesOutside(grid.names, grid, blocked);
}

export function legalChoices({ ending, ruleset, turn }: Position): Choice[] {
  return ending === null ? choicesIn(ruleset.rules, turn) : [];
}

export function legalActions(position: Position): Action[] {
  const actions = isTimeToPlace(position) ? legalPlacements(position) : [];
  for (const choice of legalChoices(position)) actions.push({ type: 'choose', choice });
  return actions;
}

function legalPlacements(position: Position): Action[] {
  const { grid } = position.ruleset;
  const blocked = blockedCells(position);
  const ordinary = entriesOutside(placementsOn(grid, false), grid, blocked);
  if (!mayPlacePowerStone(position)) return ordinary;
  return ordinary.concat(entriesOutside(placementsOn(grid, true), grid, blocked));
}
