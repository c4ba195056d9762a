import type { Grid } from '../../board/grid.js';
import { GLYPH_NAMES } from '../../record/glyphs.js';
import { ARROW, LABEL, SHAPE_NAMES } from '../../record/marks.js';
import type { Properties } from '../../record/record.js';
import { readSgfArea, sgfLetters } from '../../record/sgf-points.js';
import { GAME_INFO, SIMPLE_TEXTS, UNREADABLE } from './properties.js';

// What FF[4] allows in one node. A record can hold more, after an edit, a merge or a careless program.

/** A node's properties in two parts, which together say all that it says. */
export interface Sorted {
  readonly legal: Map<string, string[]>;
  readonly surplus: [name: string, value: string][];
}

const NONE = /^$/;
const DOUBLE = /^[12]$/;
const NUMBER = /^[+-]?\d+$/;
const REAL = /^[+-]?\d+(?:\.\d+)?$/;
const LETTERED_AREA = /^([a-z]{2})(?::(?!\1)[a-z]{2})?$/;
const ONE_LINE = /^[^\r\n]*$/;

/** The properties that take one value, with its form. */
// prettier-ignore
const SINGLE_VALUES = new Map<string, RegExp>([
  ...SIMPLE_TEXTS.map((name): [string, RegExp] => [name, ONE_LINE]),
  ['TE', DOUBLE], ['BM', DOUBLE], ['IT', NONE], ['DO', NONE], ['KO', NONE],
  ['DM', DOUBLE], ['GB', DOUBLE], ['GW', DOUBLE], ['UC', DOUBLE], ['HO', DOUBLE],
  ['V', REAL], ['BL', REAL], ['WL', REAL], ['KM', REAL],
  ['OB', NUMBER], ['OW', NUMBER], ['MN', NUMBER], ['PM', NUMBER], ['ST', NUMBER], ['HA', NUMBER],
  ['FG', ONE_LINE], ['AP', ONE_LINE],
]);

/** A node has at most one property from each of these. */
const RIVALS = [GLYPH_NAMES, ['DM', 'GB', 'GW', 'UC']];
const ONLY_WITH_MOVE = [...GLYPH_NAMES, 'KO', 'MN', 'BL', 'WL', 'OB', 'OW'];
// prettier-ignore
const ONLY_ON_ROOT = [
  ...GAME_INFO, 'PL', 'AP', 'CA', 'ST', 'SZ', 'AN', 'BT', 'CP', 'GC', 'GN', 'HA', 'KM', 'ON', 'OT', 'SO', 'US', 'WT',
];
const AREAS = [...SHAPE_NAMES, 'SL', 'DD', 'VW'];
const LINES = [ARROW, 'LN'];

export function sortByLegality(properties: Properties, grid: Grid, place: 'root' | 'move'): Sorted {
  const sorted: Sorted = { legal: new Map(), surplus: [] };
  const misplaced = place === 'root' ? ONLY_WITH_MOVE : ONLY_ON_ROOT;
  const taken = new Set<string>();
  for (const [name, values = []] of Object.entries(properties)) {
    const isMisplaced = misplaced.includes(name) || UNREADABLE.includes(name);
    const isList = AREAS.includes(name) || LINES.includes(name) || name === LABEL;
    const items = isList ? values.flatMap((value) => itemsOf(name, value, grid)) : values;
    for (const value of isList ? new Set(items) : items) {
      const slot = isMisplaced ? null : slotOf(name, value, grid);
      if (slot === null || (slot !== undefined && taken.has(slot))) {
        sorted.surplus.push([name, value]);
        continue;
      }
      if (slot !== undefined) taken.add(slot);
      const legal = sorted.legal.get(name) ?? [];
      legal.push(value);
      sorted.legal.set(name, legal);
    }
    // Where every point can stay, so can the rectangles.
    const isAllKept = AREAS.includes(name) && sorted.legal.get(name)?.length === items.length;
    if (isAllKept && values.every((value) => LETTERED_AREA.test(value))) sorted.legal.set(name, values);
  }
  return sorted;
}

/** Each point of a rectangle by itself, and every point in SGF's two letters. Anything else stays as it is. */
function itemsOf(name: string, value: string, grid: Grid): string[] {
  const lettersOf = (text: string): string[] => readSgfArea(text, grid).map(sgfLetters);
  if (AREAS.includes(name)) {
    const points = lettersOf(value);
    return points.length > 0 ? points : [value];
  }
  const [first, second] = halvesOf(value);
  if (second === undefined) return [value];
  const [from = first] = lettersOf(first);
  const isPoint = name !== LABEL && !second.includes(':');
  const [to = second] = isPoint ? lettersOf(second) : [];
  return [`${from}:${to}`];
}

/** Names what no other value of the node may fill again. It is `null` for an illegal value, and `undefined` if any number may stand. */
function slotOf(name: string, value: string, grid: Grid): string | null | undefined {
  const isPoint = (text = ''): boolean => /^[a-z]{2}$/.test(text) && readSgfArea(text, grid).length === 1;
  const [first, second] = halvesOf(value);
  if (SHAPE_NAMES.includes(name)) return isPoint(value) ? `shape ${value}` : null;
  if (AREAS.includes(name)) return isPoint(value) || (value === '' && name !== 'SL') ? undefined : null;
  if (name === LABEL)
    return isPoint(first) && second !== undefined && ONE_LINE.test(second) ? `label ${first}` : null;
  if (LINES.includes(name)) return isPoint(first) && isPoint(second) && first !== second ? undefined : null;

  const form = SINGLE_VALUES.get(name);
  if (form === undefined) return undefined;
  return form.test(value) ? (RIVALS.find((names) => names.includes(name))?.[0] ?? name) : null;
}

function halvesOf(value: string): [string, string?] {
  const colon = value.indexOf(':');
  return colon < 0 ? [value] : [value.slice(0, colon), value.slice(colon + 1)];
}
