import { gridOf } from '../board/grid.js';
import type { PointInput } from '../board/point.js';
import { PenteError } from '../support/errors.js';
import { readFields, readOneOf } from '../support/input.js';
import { omitting } from '../support/json.js';
import type { Point } from '../support/point-name.js';
import { type Glyph, GLYPH_NAMES, glyphOf, GLYPHS, withGlyph } from './glyphs.js';
import { LEADING_LINES } from './lead.js';
import {
  ARROW,
  arrowsOf,
  MARK_PROPERTIES,
  marksOf,
  type PlainMark,
  readArrows,
  readMarks,
  withArrows,
  withMarks,
} from './marks.js';
import { type Path, readRoute, type Route, withEnd } from './path.js';
import {
  checkProperties,
  checkTags,
  checkText,
  type GameRecord,
  type Parent,
  type RecordNode,
} from './record.js';

/**
 * The comment, glyph, marks and arrows of a position. An empty field is left out.
 * @category Study
 */
export interface Annotations {
  /** Any text. */
  comment?: string;
  /** A verdict on the move that led here. */
  glyph?: Glyph;
  /** Shapes and labels on points, grouped by their kind. */
  marks?: PlainMark[];
  /** Arrows between points. */
  arrows?: { from: Point; to: Point }[];
}

const CODE = 'invalid-argument';
const PROPERTY_NAMES = [...GLYPH_NAMES, ...MARK_PROPERTIES, ARROW];

/**
 * The comment, glyph, marks and arrows at the end of a path.
 *
 * @throws `invalid-argument` if the path leads nowhere.
 * @example
 * ```ts
 * import { annotationsAt, readRecords } from 'pente-rules/notation';
 *
 * const [record] = readRecords('1. K10 L9?! {too near}');
 * annotationsAt(record, [0, 0]); // => { comment: 'too near', glyph: '?!' }
 * ```
 * @category Study
 */
export function annotationsAt(record: GameRecord, path: Path): Annotations {
  const route = readRoute(record, path);
  const { comment } = route.end;
  const properties = propertiesAt(route);
  const glyph = glyphOf(properties);
  const grid = gridOf(route.record.rules);
  const marks = marksOf(properties, grid);
  const arrows = arrowsOf(properties, grid);
  return {
    ...(comment !== undefined && { comment }),
    ...(glyph && { glyph }),
    ...(marks.length > 0 && { marks }),
    ...(arrows.length > 0 && { arrows }),
  };
}

/**
 * Changes the annotations at the end of a path. A field that you leave out stays, and `null` clears it.
 *
 * @throws `invalid-argument` for a bad change or a path that leads nowhere, or a bad point's own code.
 * @example
 * ```ts
 * import { annotate, readRecords, writePgn } from 'pente-rules/notation';
 *
 * const record = annotate(readRecords('1. K10 L9')[0], [0, 0], { glyph: '!', comment: 'solid' });
 * writePgn(record).includes('L9! {solid}'); // => true
 * ```
 * @category Study
 */
export function annotate(
  record: GameRecord,
  path: Path,
  changes: {
    readonly comment?: string | null | undefined;
    readonly glyph?: Glyph | null | undefined;
    readonly marks?: readonly PlainMark[] | null | undefined;
    readonly arrows?:
      | readonly { readonly from: PointInput; readonly to: PointInput; readonly color?: undefined }[]
      | null
      | undefined;
  },
): GameRecord {
  const route = readRoute(record, path);
  const grid = gridOf(route.record.rules);
  const { comment, glyph, marks, arrows } = readFields(CODE, 'the changes', changes, [
    'comment',
    'glyph',
    'marks',
    'arrows',
  ]);

  let properties = propertiesAt(route);
  if (glyph !== undefined)
    properties = withGlyph(properties, readOneOf(CODE, 'glyph', glyph, [...GLYPHS, null]));
  if (marks !== undefined)
    properties = withMarks(properties, checkNoColor(readMarks(marks ?? [], grid)), grid);
  if (arrows !== undefined)
    properties = withArrows(properties, checkNoColor(readArrows(arrows ?? [], grid)), grid);

  const end: Parent & Pick<RecordNode, 'properties'> = { ...route.end };
  if (comment === null) {
    delete end.comment;
    delete properties[LEADING_LINES];
  } else if (comment !== undefined) {
    end.comment = checkText('a comment', comment);
  }

  if (route.path.length === 0)
    return { ...route.record, tags: withRootAnnotations(record.tags, properties), root: end };
  if (Object.keys(properties).length > 0) end.properties = properties;
  else delete end.properties;
  return withEnd(route, end);
}

function checkNoColor<Item extends { readonly color?: string }>(items: Item[]): Item[] {
  if (items.every(({ color }) => color === undefined)) return items;
  throw new PenteError(CODE, 'a record cannot hold the color of a mark or an arrow');
}

function propertiesAt({ record, path, end }: Route): Record<string, string[]> {
  return path.length === 0 ? rootAnnotations(record) : checkProperties((end as RecordNode).properties);
}

/** The root keeps its glyph and marks among the tags, with a line for each value. */
export function rootAnnotations({ tags }: GameRecord): Record<string, string[]> {
  const entries = Object.entries(checkTags(tags)).filter(([name]) => PROPERTY_NAMES.includes(name));
  return Object.fromEntries(entries.map(([name, text]) => [name, text.split('\n')]));
}

export function withRootAnnotations(
  tags: GameRecord['tags'],
  properties: Record<string, string[]>,
): GameRecord['tags'] {
  const entries = Object.entries(properties).map(([name, values]) => [name, values.join('\n')] as const);
  return { ...omitting(tags, PROPERTY_NAMES), ...Object.fromEntries(entries) };
}
