import { type Cell, cellAt, xOf, yOf } from '../board/cell.js';
import { locate, type Size } from '../board/point.js';
import type { Position } from '../rules/position.js';
import { type Dice, isLucky, pick, pickCell } from './dice.js';

// Shapes that the players draw together: runs that join, and groups flanked several at once. Some
// are a stone too long or too short, or cross an edge, so that they only look like a line or a capture.

/** A stone that a figure needs. */
export interface Stroke {
  readonly cell: Cell;
  readonly color: number;
}

export interface Figure {
  /** In any order. */
  readonly strokes: readonly Stroke[];
  /** The stone that completes it, which goes down last. */
  readonly finish: Stroke;
}

const SKETCHERS = { run: sketchRun, flanks: sketchFlanks, squeeze: sketchSqueeze };

export type FigureKind = keyof typeof SKETCHERS;

/** Stones by their steps from the finish. */
type Outline = { readonly dx: number; readonly dy: number; readonly color: number }[];

// prettier-ignore
const DIRECTIONS = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

export function drawFigure(kind: FigureKind, owner: number, position: Position, dice: Dice): Figure {
  const { rules } = position.ruleset;
  const anywhere = pickCell(rules, dice);
  const finish = isLucky(25, dice) ? cellAt(pick([0, rules.width - 1], dice), yOf(anywhere)) : anywhere;
  const sketch = SKETCHERS[kind](owner, position, dice);
  const seam = pick([null, 0, 1, 1, 1], dice);
  const strokes = sketch.flatMap(({ dx, dy, color }) => {
    const cell = wrapped(rules, xOf(finish) + dx, yOf(finish) + dy, seam);
    return cell < 0 || cell === finish ? [] : [{ cell, color }];
  });
  return { strokes, finish: { cell: finish, color: owner } };
}

/** Two runs that the finish joins. */
function sketchRun(color: number, { ruleset }: Position, dice: Dice): Outline {
  const { lineLength } = ruleset.rules;
  const [dx, dy] = pick(DIRECTIONS, dice);
  const length = lineLength + pick([0, 0, 1, 2], dice);
  const behind = dice(length - lineLength, lineLength - 1);
  return Array.from({ length }, (_, index) => ({
    dx: dx * (index - behind),
    dy: dy * (index - behind),
    color,
  }));
}

/** Groups of other colors that run out from the finish, each to one of the owner's stones. More of them near the target. */
function sketchFlanks(owner: number, { ruleset, captured }: Position, dice: Dice): Outline {
  const { colors } = ruleset.rules;
  const isNearTarget = captured[owner] + 2 * ruleset.longestCapture >= ruleset.captureTarget;
  const directions = new Set(
    Array.from({ length: isNearTarget ? dice(3, 4) : dice(1, 3) }, () => pick(DIRECTIONS, dice)),
  );
  return [...directions].flatMap(([dx, dy]) => {
    const length = pick([2, 2, 2, 2, 2, 2, 3, 1], dice);
    return Array.from({ length: length + 1 }, (_, index) => ({
      dx: dx * (index + 1),
      dy: dy * (index + 1),
      color: index === length ? owner : (owner + dice(1, colors.length - 1)) % colors.length,
    }));
  });
}

/** A run that the finish completes between two stones of the next color. */
function sketchSqueeze(owner: number, { ruleset }: Position, dice: Dice): Outline {
  const [dx, dy] = pick(DIRECTIONS, dice);
  const length = pick([2, 2, 3], dice);
  const other = (owner + 1) % ruleset.rules.colors.length;
  return Array.from({ length: length + 2 }, (_, index) => ({
    dx: dx * (index - 1),
    dy: dy * (index - 1),
    color: index === 0 || index > length ? other : owner,
  }));
}

/** Beyond an edge, a figure stops, or goes on from the opposite one: `seam` rows lower after the right side. */
function wrapped(size: Size, x: number, y: number, seam: number | null): Cell {
  if (seam === null) return locate(size, { x, y });
  const laps = Math.floor(x / size.width);
  const row = y + laps * seam;
  return locate(size, { x: x - laps * size.width, y: row - Math.floor(row / size.height) * size.height });
}
