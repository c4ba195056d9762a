import { cellsOf, spread } from '../board/bitboard.js';
import { AXES, type Cell } from '../board/cell.js';
import { otherLayers, takenCells } from '../board/layers.js';
import { pairDirections } from '../board/masks.js';
import { countInReach } from '../board/runs.js';
import { legalCells } from '../rules/legality.js';
import { afterPlacement } from '../rules/play.js';
import { asIfToMove, friendsOf, type Position } from '../rules/position.js';
import { sameJson } from '../support/json.js';
import { type CapturingMove, capturingMoves } from './captures.js';
import { type Formation, formationsInLine, formationsOf, isSameFormation } from './formations.js';

/** What a color threatens, if it were to place now. */
interface Threats {
  readonly formations: readonly Formation[];
  readonly captures: readonly CapturingMove[];
}

/** A move, and the threats that it adds. */
export interface ForkingMove extends Threats {
  readonly cell: Cell;
}

/** The moves that make a fork without ending the game, in reading order. */
export function forkingMoves(position: Position): ForkingMove[] {
  const { color } = position.turn;
  const old: Threats = {
    formations: formationsOf(position, color),
    captures: capturingMoves(asIfToMove(position, color)),
  };
  const forks: ForkingMove[] = [];
  // A stone changes nothing more than two steps from every other, unless lines are so short that it is a three alone.
  const { lineLength } = position.ruleset.rules;
  const legal = legalCells(position);
  for (const cell of cellsOf(lineLength > 3 ? spread(takenCells(position), 2, legal) : legal)) {
    const threats = threatsAfter(position, cell);
    const formations = threats.formations.filter(
      (now) => !old.formations.some((then) => isSameFormation(now, then)),
    );
    const captures = threats.captures.filter((now) => !old.captures.some((then) => isSameCapture(now, then)));
    if (isFork({ formations, captures })) forks.push({ cell, formations, captures });
  }
  return forks;
}

const NO_THREATS: Threats = { formations: [], captures: [] };

/** At least the threats that a stone on `cell` changes. */
function threatsAfter(before: Position, cell: Cell): Threats {
  const { color } = before.turn;
  const { rules, hasPowerStones } = before.ruleset;
  const after = afterPlacement(before, cell);
  if (after.ending !== null) return NO_THREATS;

  // A stone that takes nothing changes only the shapes in line with it, and the captures that it flanks.
  const own = friendsOf(before, color);
  const isQuiet = after.captured === before.captured;
  const axes = AXES.filter((axis) => countInReach(own, cell, axis, rules.lineLength) >= rules.lineLength - 3);
  const changesCaptures =
    !isQuiet || hasPowerStones || pairDirections(otherLayers(before, color), cell) !== 0;
  if (axes.length === 0 && !changesCaptures) return NO_THREATS;
  return {
    formations: isQuiet ? formationsInLine(after, color, cell, axes) : formationsOf(after, color),
    captures: changesCaptures ? capturingMoves(asIfToMove(after, color)) : [],
  };
}

function isSameCapture(a: CapturingMove, b: CapturingMove): boolean {
  return a.cell === b.cell && sameJson(a.groups, b.groups);
}

/** Two threats that one stone on a shared gain does not stop. */
function isFork({ formations, captures }: Threats): boolean {
  const stoppers = [
    ...formations.map(({ kind, gains }) => (kind === 'open-four' ? [] : gains)),
    ...captures.map(({ cell }) => [cell]),
  ];
  return stoppers.length >= 2 && !stoppers[0].some((cell) => stoppers.every((cells) => cells.includes(cell)));
}
