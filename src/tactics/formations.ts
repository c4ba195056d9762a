import { type Bitboard, cellsOf, has, spread } from '../board/bitboard.js';
import { AXES, type Cell, type Step } from '../board/cell.js';
import { isTaken } from '../board/layers.js';
import { pastRun, runLength, runThrough } from '../board/runs.js';
import { isWinningLength, winsAlong } from '../rules/lines.js';
import { emptyCells, friendsOf, isEmpty, type Position } from '../rules/position.js';

/** A four or a three along an axis, and the cells that would promote it. */
export interface Formation {
  readonly kind: 'open-four' | 'split-four' | 'four' | 'open-three' | 'split-three';
  readonly axis: Step;
  readonly stones: readonly Cell[];
  readonly gains: readonly Cell[];
}

/** An empty cell, and an axis along which it may promote some stones. */
type Site = readonly [gain: Cell, axis: Step];
type Found = Omit<Formation, 'kind'>;

/** A color's fours, then its threes. */
export function formationsOf(position: Position, color: number): Formation[] {
  if (position.ending !== null) return [];
  const own = friendsOf(position, color);
  const sites: Site[] = [];
  for (const gain of cellsOf(spread(own, 1, emptyCells(position)))) {
    for (const axis of AXES) if (mayPromote(position, own, gain, axis)) sites.push([gain, axis]);
  }
  return formationsAt(position, color, sites);
}

/** Those that lie on the whole lines through `cell`, along the given axes. */
export function formationsInLine(
  position: Position,
  color: number,
  cell: Cell,
  axes: readonly Step[],
): Formation[] {
  const own = friendsOf(position, color);
  const { full } = position.ruleset.grid;
  const sites: Site[] = [];
  for (const axis of axes) {
    for (let gain = pastRun(full, cell, -axis) + axis; has(full, gain); gain += axis) {
      if (!isTaken(position, gain) && mayPromote(position, own, gain, axis)) sites.push([gain, axis]);
    }
  }
  return formationsAt(position, color, sites);
}

export function isSameFormation(a: Formation, b: Formation): boolean {
  return a.kind === b.kind && isPartOf(a, b);
}

function mayPromote({ ruleset }: Position, own: Bitboard, gain: Cell, axis: Step): boolean {
  return runLength(own, gain, axis) >= ruleset.rules.lineLength - 1;
}

function formationsAt(position: Position, color: number, sites: readonly Site[]): Formation[] {
  const fours = gather(sites, (gain, axis) => foursCompletedBy(position, color, gain, axis));
  const threes = gather(sites, (gain, axis) => threesOpenedBy(position, color, gain, axis));
  return [
    ...fours.map((four) =>
      withKind(four.gains.length === 2 ? 'open-four' : hasGap(four) ? 'split-four' : 'four', four),
    ),
    ...threes
      .filter((three) => !fours.some((four) => isPartOf(three, four)))
      .map((three) => withKind(hasGap(three) ? 'split-three' : 'open-three', three)),
  ];
}

function withKind(kind: Formation['kind'], { axis, stones, gains }: Found): Formation {
  return { kind, axis, stones, gains };
}

/** Asks which stones each site would promote, and gathers the gains by those stones. */
function gather(sites: readonly Site[], promoted: (gain: Cell, axis: Step) => Cell[][]): Found[] {
  const found: (Found & { gains: Cell[] })[] = [];
  for (const [gain, axis] of sites) {
    for (const stones of promoted(gain, axis)) {
      const next = { axis, stones, gains: [gain] };
      const known = found.find((other) => isPartOf(next, other));
      if (known) known.gains.push(gain);
      else found.push(next);
    }
  }
  return found;
}

/** A gain that makes an overline completes several fours. */
function foursCompletedBy(position: Position, color: number, gain: Cell, axis: Step): Cell[][] {
  if (!winsAlong(position, color, gain, axis)) return [];
  const { lineLength } = position.ruleset.rules;
  const run = runThrough(friendsOf(position, color), gain, axis);
  return run
    .map((_, start) => run.slice(start, start + lineLength))
    .filter((line) => line.length === lineLength && line.includes(gain))
    .map((line) => line.filter((cell) => cell !== gain));
}

function threesOpenedBy(position: Position, color: number, gain: Cell, axis: Step): Cell[][] {
  const { ruleset } = position;
  const own = friendsOf(position, color);
  const length = runLength(own, gain, axis);
  const winsAtEnd = (step: Step): boolean => {
    const end = pastRun(own, gain, step);
    const beyond = (pastRun(own, end, step) - end) / step;
    return isEmpty(position, end) && isWinningLength(ruleset, color, length + beyond);
  };
  const isOpen = length === ruleset.rules.lineLength - 1 && winsAtEnd(axis) && winsAtEnd(-axis);
  return isOpen ? [runThrough(own, gain, axis).filter((cell) => cell !== gain)] : [];
}

function hasGap({ axis, stones }: Found): boolean {
  return stones.some((cell, index) => cell !== stones[0] + index * axis);
}

function isPartOf(part: Found, whole: Found): boolean {
  return part.axis === whole.axis && part.stones.every((cell) => whole.stones.includes(cell));
}
