import type { Grid } from '../../board/grid.js';
import { ownName, shownName } from '../../board/lettering.js';
import { COLUMNS, tidyName } from '../../board/point.js';
import { startOf } from '../../game/access.js';
import type { GameRecord, RecordNode } from '../../record/record.js';
import type { Rules } from '../../rules/options.js';
import { readOneOf } from '../../support/input.js';
import type { Point } from '../../support/point-name.js';
import { visible } from '../text/tidy.js';
import { offsetsText, readOffsets } from './offsets.js';
import { isOnlyRelative, readRelative, relativeText } from './relative.js';

/**
 * How a list writes points.
 *
 * - `points`: names such as `K10`, with no column I.
 * - `relative`: steps from the center as in Pente books, such as `L1U3`.
 * - `renju`: columns lettered with i, as Gomoku and Renju players write them. `i9` is this library's J9.
 * - `columns`: under gravity, column numbers from 1, such as `4453`.
 * - `offsets`: Gomocup's steps right and down from the center, such as `8,-3`.
 * @category Reading
 */
export type MoveStyle = 'points' | 'relative' | 'renju' | 'columns' | 'offsets';

const STYLES: readonly MoveStyle[] = ['points', 'relative', 'renju', 'columns', 'offsets'];

const WRITTEN_IN_CAPITALS = /^(?:(?:Power:)?[A-Z]\d+|(?!Power)[A-Z][a-z]+:\w+)$/;

export function readStyle(style: unknown): MoveStyle | undefined {
  return style === undefined ? style : readOneOf('invalid-argument', 'style', style, STYLES);
}

/** The style that a move can only be in, if that is not ours. */
export function styleShownBy(move: string, { gravity, captureLengths }: Rules): MoveStyle | undefined {
  if (isOnlyRelative(move)) return 'relative';
  if (gravity && /^\d+$/.test(move)) return 'columns';
  return captureLengths.length === 0 && /^i\d+$/i.test(move) ? 'renju' : undefined;
}

/** Whether a list is spelled just as `writeMoves` spells points. */
export function isOurSpelling(list: string): boolean {
  return visible(list)
    .trim()
    .split(/,\s+/)
    .every((word) => WRITTEN_IN_CAPITALS.test(word));
}

/** A point in the style of `columns` has row 0, until `dropStones` gives it one. */
export function readPoint(text: string, style: MoveStyle, grid: Grid): Point | undefined {
  switch (style) {
    case 'points':
      return tidyName(text);
    case 'relative':
      return readRelative(text, grid);
    case 'offsets':
      return readOffsets(text, grid);
    case 'renju':
      return /^z/i.test(text) ? undefined : tidyName(ownName(text, 'renju'));
    case 'columns':
      return /^[1-9]\d?$/.test(text) && Number(text) <= grid.width
        ? tidyName(`${COLUMNS[Number(text) - 1]}0`)
        : undefined;
  }
}

export function pointText(point: Point, style: MoveStyle, grid: Grid): string {
  const x = COLUMNS.indexOf(point[0]);
  switch (style) {
    case 'points':
      return point;
    case 'relative':
      return relativeText(point, grid);
    case 'offsets':
      return offsetsText(point, grid);
    case 'renju':
      return shownName(point, 'renju').toLowerCase();
    case 'columns':
      return String(x + 1);
  }
}

export function expectedMove(style: MoveStyle, { width, height }: Grid): string {
  if (style === 'relative')
    return `a relative move, such as L1U3, from a center of the ${width}×${height} board`;
  if (style === 'offsets') return `a pair of offsets, such as 2,-1, on the ${width}×${height} board`;
  return style === 'columns' ? `a column from 1 to ${width}` : 'a move, such as K10, or a result';
}

/** Puts each stone of a list of columns on top of its column. */
export function dropStones(record: GameRecord): void {
  const { board } = startOf(record);
  const heights = board[0].map((_, x) => board.filter((row) => row[x] !== null).length);
  // A number is a column whose stone is taken out again, once all that follows it is done.
  const tasks: (RecordNode | number)[] = [...record.root.children];
  for (let task = tasks.pop(); task !== undefined; task = tasks.pop()) {
    if (typeof task === 'number') {
      heights[task]--;
      continue;
    }
    if (task.action.type === 'place') {
      const x = COLUMNS.indexOf(task.action.point[0]);
      task.action = { type: 'place', point: `${COLUMNS[x]}${++heights[x]}` as Point };
      tasks.push(x);
    }
    for (const child of task.children) tasks.push(child);
  }
}
