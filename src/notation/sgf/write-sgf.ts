import { type Grid, gridOf } from '../../board/grid.js';
import { locate } from '../../board/point.js';
import type { Game } from '../../game/game.js';
import { firstPlyOf, type GameRecord, type Parent, type RecordNode } from '../../record/record.js';
import { sgfLetters } from '../../record/sgf-points.js';
import { mustBe, readOneOf, readMappedOptions } from '../../support/input.js';
import type { Point } from '../../support/point-name.js';
import { type Outgoing, writeEach } from '../site/outgoing.js';
import { escapeText, needsEscape } from '../text/escapes.js';
import { IS_ESCAPED, isKeptProperty, moveLetter, NODE_PROPERTIES, RIDERS, SURPLUS } from './properties.js';
import { sortByLegality } from './legal.js';
import { outlineRiders } from './riders.js';
import { standardNameOf } from '../tags/standard-rules.js';
import { type Property, propertyText } from './syntax.js';
import { type Dialect, rootProperties } from './write-root.js';

const CODE = 'invalid-argument';
const BEYOND_ASCII = /[^ -~\t\n]/;

/**
 * Writes SGF, to be saved as UTF-8. Gomoku and Renju come out as standard SGF, and all other games in
 * PenteDB's dialect. This library's extra properties appear only where a game needs them.
 *
 * @param options - `dialect: 'pentedb'` always uses that dialect, and adds placeholders for the date,
 * ratings, result and names that PenteDB will not open a file without.
 * @throws `invalid-argument` for a record that is not well formed.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { readRecords, replay, writeSgf } from 'pente-rules/notation';
 *
 * const sgf = writeSgf(Game.fromMoves(['K10', 'L9'], 'keryo'));
 * replay(readRecords(sgf)[0]).rules.capturedStonesToWin; // => 15
 * ```
 * @category Writing
 */
export function writeSgf(
  source: Game | GameRecord | readonly (Game | GameRecord)[],
  options?: { readonly dialect?: 'pentedb' | undefined },
): string;
/**
 * This form lets you pass the function straight to `map`.
 * @category Writing
 */
export function writeSgf(source: Game | GameRecord | readonly (Game | GameRecord)[]): string;
export function writeSgf(
  source: Game | GameRecord | readonly (Game | GameRecord)[],
  options?: unknown,
): string {
  const { dialect } = readMappedOptions(options, ['dialect']);
  const forced =
    dialect === undefined ? undefined : readOneOf(CODE, 'dialect', dialect, ['pentedb'] as const);
  return writeEach(source, (record) =>
    treeText(record, forced ?? (standardNameOf(record.rules) ? 'standard' : 'site')),
  ).join('\n');
}

function treeText(record: Outgoing, dialect: Dialect): string {
  const grid = gridOf(record.rules);
  const write = (format: (property: Property) => string): string => {
    const { stones, outline } = outlineRiders(record.root, (rider) => annotationsOf(rider, grid));
    const moves = movesText(record, stones, dialect, format);
    const root = [
      ...rootProperties(record, dialect, moves.endsWith(')')),
      ...annotationsOf(record.root, grid, outline),
    ];
    return `${root.map(format).join('')}\n${moves}`;
  };
  // PenteDB takes these for structure, in any value of a property but the first.
  const reservedAt = (index: number): RegExp | undefined =>
    dialect === 'pentedb' && index > 0 ? /[();]/ : undefined;
  let holdsReserved = false;
  let body = write((property) => {
    holdsReserved ||= property[1].some((value, index) => reservedAt(index)?.test(value));
    return propertyText(property);
  });
  if (holdsReserved || (BEYOND_ASCII.test(body) && needsEscape(body))) {
    body =
      propertyText([IS_ESCAPED, ['Y']]) +
      write(([name, values]) =>
        propertyText([name, values.map((value, index) => escapeText(value, reservedAt(index)))]),
      );
  }
  // ASCII is the same in the charset that PenteDB writes.
  return `(;FF[4]CA[${BEYOND_ASCII.test(body) ? 'UTF-8' : 'ISO-8859-1'}]${body})\n`;
}

function movesText(
  record: Outgoing,
  first: readonly RecordNode[],
  dialect: Dialect,
  format: (property: Property) => string,
): string {
  const grid = gridOf(record.rules);
  const ridersAnnotations = (rider: RecordNode): Property[] => annotationsOf(rider, grid);
  const pieces: string[] = [];
  const tasks: ({ node: RecordNode; ply: number } | '(' | ')')[] = [];
  function queue(nodes: readonly RecordNode[], ply: number): void {
    if (nodes.length === 1) tasks.push({ node: nodes[0], ply });
    else for (const node of [...nodes].reverse()) tasks.push(')', { node, ply }, '(');
  }

  queue(first, firstPlyOf(record));
  for (let task = tasks.pop(); task !== undefined; task = tasks.pop()) {
    if (typeof task === 'string') {
      pieces.push(task);
      continue;
    }
    const { node, ply } = task;
    const { point } = node.action as { point: Point };
    const cell = dialect === 'standard' ? locate(record.rules, point) : -1;
    const { stones, outline } = outlineRiders(node, ridersAnnotations);
    pieces.push(
      `;${moveLetter(ply)}[${cell < 0 ? point : sgfLetters(cell)}]${annotationsOf(node, grid, outline).map(format).join('')}\n`,
    );
    queue(stones, ply + 1);
  }
  return pieces.join('');
}

function annotationsOf(
  { comment, properties }: Parent & Pick<RecordNode, 'properties'>,
  grid: Grid,
  outline: readonly string[] = [],
): Property[] {
  const list = properties ? legalProperties(properties, grid) : [];
  if (comment !== undefined) list.push(['C', [comment]]);
  if (outline.length > 0) list.push([RIDERS, outline]);
  return list;
}

function legalProperties(properties: Record<string, string[]>, grid: Grid): Property[] {
  const kept = Object.fromEntries(Object.entries(properties).map(keptProperty));
  const { legal, surplus } = sortByLegality(kept, grid, 'move');
  if (surplus.length === 0) return [...legal];
  return [...legal, [SURPLUS, surplus.map(([name, value]) => `${name}=${value}`)]];
}

/** A name or an empty list must not be able to forge a move or break the file. */
function keptProperty([name, values]: [string, string[]]): [string, string[]] {
  if (isKeptProperty(name)) return [name, values.length > 0 ? values : ['']];
  throw mustBe(CODE, "a property's name", `capital letters, other than ${NODE_PROPERTIES.join(', ')}`, name);
}
