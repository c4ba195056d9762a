import { type Grid, nameOf, namesOf } from '../board/grid.js';
import { locate } from '../board/point.js';
import { readCell } from '../game/arguments.js';
import { PenteError } from '../support/errors.js';
import { mustBe, readFields, readList, readOneOf } from '../support/input.js';
import { omitting } from '../support/json.js';
import type { Point } from '../support/point-name.js';
import { checkText, type Properties } from './record.js';
import { readSgfArea, readSgfPoint, sgfLetters } from './sgf-points.js';

/**
 * A shape or a label on a point. `color` is any CSS color. It is for pictures, and a record cannot hold it.
 * @category Study
 */
export type Mark =
  | {
      readonly point: Point;
      readonly shape: 'circle' | 'square' | 'triangle' | 'cross';
      readonly color?: string | undefined;
    }
  | { readonly point: Point; readonly label: string; readonly color?: string | undefined };

/**
 * A mark that a record can hold.
 * @inline
 */
export type PlainMark = Mark & { readonly color?: undefined };

const SHAPE_PROPERTIES = { circle: 'CR', square: 'SQ', triangle: 'TR', cross: 'MA' } as const;
export const LABEL = 'LB';
export const ARROW = 'AR';
const SHAPES = Object.keys(SHAPE_PROPERTIES) as (keyof typeof SHAPE_PROPERTIES)[];
const CODE = 'invalid-argument';

interface NamedArrow {
  readonly from: Point;
  readonly to: Point;
  readonly color?: string;
}

export const SHAPE_NAMES: readonly string[] = Object.values(SHAPE_PROPERTIES);
export const MARK_PROPERTIES: readonly string[] = [...SHAPE_NAMES, LABEL];

/** A tidy copy of a caller's marks. */
export function readMarks(value: unknown, grid: Grid): Mark[] {
  return readList(CODE, 'marks', value).map((item) => {
    const {
      point: input,
      shape,
      label,
      color,
    } = readFields(CODE, 'a mark', item, ['point', 'shape', 'label', 'color']);
    const point = nameOf(grid, readCell(grid, input));
    if (label === undefined)
      return { point, shape: readOneOf(CODE, "a mark's shape", shape, SHAPES), ...readColor(color) };
    if (shape !== undefined) throw new PenteError(CODE, 'a mark has a shape or a label, not both');
    if (typeof label !== 'string' || /[\r\n]/.test(label))
      throw mustBe(CODE, "a mark's label", 'one line of text', label);
    return { point, label, ...readColor(color) };
  });
}

/** A tidy copy of a caller's arrows. */
export function readArrows(value: unknown, grid: Grid): NamedArrow[] {
  return readList(CODE, 'arrows', value).map((item) => {
    const { from, to, color } = readFields(CODE, 'an arrow', item, ['from', 'to', 'color']);
    return {
      from: nameOf(grid, readCell(grid, from)),
      to: nameOf(grid, readCell(grid, to)),
      ...readColor(color),
    };
  });
}

function readColor(color: unknown): { color?: string } {
  return color === undefined ? {} : { color: checkText('a color', color) };
}

/** As with marks, a value that names no two points stays in the record. */
export function arrowsOf(properties: Properties, grid: Grid): NamedArrow[] {
  return (properties[ARROW] ?? []).flatMap((value) => {
    const ends = value.split(':').map((end) => locate(grid, readSgfPoint(end, grid)));
    return ends.length === 2 && ends.every((cell) => cell >= 0)
      ? { from: nameOf(grid, ends[0]), to: nameOf(grid, ends[1]) }
      : [];
  });
}

/** A copy, in which `arrows` take the place of all others. */
export function withArrows(
  properties: Properties,
  arrows: readonly NamedArrow[],
  grid: Grid,
): Record<string, string[]> {
  const kept = omitting(properties, [ARROW]) as Record<string, string[]>;
  const values = arrows.map(({ from, to }) =>
    [from, to].map((end) => sgfLetters(locate(grid, end))).join(':'),
  );
  return values.length === 0 ? kept : { ...kept, [ARROW]: values };
}

/** A value that names no point of this board stays in the record, but is no mark. */
export function marksOf(properties: Properties, grid: Grid): PlainMark[] {
  const pointsIn = (text: string): Point[] => namesOf(grid, readSgfArea(text, grid));
  return markValues(properties).flatMap(([name, value]): PlainMark[] => {
    const shape = SHAPES.find((known) => SHAPE_PROPERTIES[known] === name);
    if (shape !== undefined) return pointsIn(value).map((point) => ({ point, shape }));
    const colon = value.indexOf(':');
    const label = onOneLine(value.slice(colon + 1));
    return colon < 0 ? [] : pointsIn(value.slice(0, colon)).map((point) => ({ point, label }));
  });
}

/** In SGF's simple text, such as a label or a name, a line end is a space. */
export function onOneLine(text: string): string {
  return text.replace(/\r\n|[\r\n]/g, ' ');
}

/** Each value of a mark's property, with that property's name. */
function markValues(properties: Properties): [string, string][] {
  return Object.entries(properties).flatMap(([name, values = []]) =>
    MARK_PROPERTIES.includes(name) ? values.map((value): [string, string] => [name, value]) : [],
  );
}

/** A copy, in which `marks` take the place of all others. */
export function withMarks(
  properties: Properties,
  marks: readonly Mark[],
  grid: Grid,
): Record<string, string[]> {
  const result = omitting(properties, MARK_PROPERTIES) as Record<string, string[]>;
  for (const mark of marks) {
    const letters = sgfLetters(locate(grid, mark.point));
    if ('label' in mark) (result[LABEL] ??= []).push(`${letters}:${mark.label}`);
    else (result[SHAPE_PROPERTIES[mark.shape]] ??= []).push(letters);
  }
  return result;
}
