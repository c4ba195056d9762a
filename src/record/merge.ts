import { startOf } from '../game/access.js';
import { PenteError } from '../support/errors.js';
import { readList } from '../support/input.js';
import { omitting, sameJson } from '../support/json.js';
import { rootAnnotations, withRootAnnotations } from './annotations.js';
import { GLYPH_NAMES, glyphOf } from './glyphs.js';
import {
  checkNode,
  checkProperties,
  checkRecord,
  type GameRecord,
  type Parent,
  type RecordNode,
} from './record.js';
import { pinResult, unpinResult, withResultOfMainLine } from './result.js';
import { addChild, checkNoLoop } from './tree.js';

const CODE = 'invalid-argument';

/**
 * Merges records into one tree, with the first record as its main line. A shared move appears once. Its
 * comments, marks and other properties are joined, and the first glyph is kept. Tags and the result are kept
 * if all the records agree on them. Otherwise the result is what the main line's moves show. A branch that
 * only one record has is shared with it, so adding one game to a large tree is quick.
 *
 * @throws `invalid-argument` for an empty list, or records with different rules or set-ups.
 * @example
 * ```ts
 * import { mergeRecords, readRecords, writePgn } from 'pente-rules/notation';
 *
 * const book = mergeRecords(readRecords('1. K10 L9\n1. K10 L10'));
 * writePgn(book).includes('1. K10 L9 (1... L10)'); // => true
 * ```
 * @category Study
 */
export function mergeRecords(records: readonly GameRecord[]): GameRecord {
  const all = readList(CODE, 'records', records).map(checkRecord);
  if (all.length === 0) throw new PenteError(CODE, 'there are no records to merge');
  const [first, ...others] = all;
  const { rules, setup, result, tags } = first;
  const { key } = startOf(first);
  for (const [index, record] of all.entries()) {
    if (!sameJson(record.rules, rules))
      throw new PenteError(CODE, `records[${index}] has other rules than the first`);
    if (startOf(record).key !== key)
      throw new PenteError(CODE, `records[${index}] has another set-up than the first`);
  }

  const annotations = joinedProperties(all.map(rootAnnotations));
  const agreed = Object.entries(tags).filter(([name, value]) =>
    all.every((record) => record.tags[name] === value),
  );
  const isResultAgreed = others.every((record) => record.result === result);
  // Another record may have a variation that plays on from the end of the first.
  const keepsResult = isResultAgreed && result !== 'unknown';
  const sources = keepsResult ? [pinResult(first), ...others] : all;
  const merged: GameRecord = {
    tags: withRootAnnotations(Object.fromEntries(agreed), annotations),
    rules,
    ...(setup && { setup }),
    result,
    root: mergeTrees(sources.map(({ root }) => root)),
  };
  if (!isResultAgreed) return withResultOfMainLine(merged);
  return keepsResult ? unpinResult(merged) : merged;
}

function mergeTrees(roots: readonly Parent[]): Parent {
  const root = emptyParent(roots);
  const waiting = [{ target: root, sources: roots, depth: 0 }];
  const path: Parent[] = [];
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    checkNoLoop(path, next.sources[0], next.depth);
    for (const sources of childrenByAction(next.sources)) {
      const node = addChild(next.target, sources.length === 1 ? sources[0] : emptyNode(sources));
      if (sources.length > 1) waiting.push({ target: node, sources, depth: next.depth + 1 });
    }
  }
  return root;
}

function childrenByAction(parents: readonly Parent[]): Iterable<RecordNode[]> {
  const groups = new Map<string, RecordNode[]>();
  for (const child of parents.flatMap(({ children }) => children)) {
    const { action, properties } = checkNode(child);
    if (properties !== undefined) checkProperties(properties);
    const key = JSON.stringify(action);
    const group = groups.get(key) ?? [];
    group.push(child);
    groups.set(key, group);
  }
  return groups.values();
}

function emptyParent(sources: readonly Parent[]): Parent {
  const comments = sources.flatMap(({ comment }) => comment ?? []);
  return { ...(comments.length > 0 && { comment: joinedComments(comments) }), children: [] };
}

/** Line by line, because a comment may itself come from an earlier merge. */
function joinedComments([first, ...others]: readonly string[]): string {
  const lines = first.split('\n');
  const seen = new Set(lines);
  for (const comment of others) {
    const fresh = comment.split('\n').filter((line) => line === '' || !seen.has(line));
    if (fresh.every((line) => line === '')) continue;
    for (const line of fresh) {
      lines.push(line);
      seen.add(line);
    }
  }
  return lines.join('\n');
}

function emptyNode(sources: readonly RecordNode[]): RecordNode {
  const properties = joinedProperties(sources.map((node) => checkProperties(node.properties)));
  return {
    action: sources[0].action,
    ...(Object.keys(properties).length > 0 && { properties }),
    ...emptyParent(sources),
  };
}

/** The values of each property add up, but only the first glyph stays. */
function joinedProperties(sources: readonly Record<string, string[]>[]): Record<string, string[]> {
  const firstWithGlyph = sources.findIndex((source) => glyphOf(source) !== undefined);
  const joined = new Map<string, Set<string>>();
  sources.forEach((source, index) => {
    for (const [name, values] of Object.entries(
      index > firstWithGlyph ? omitting(source, GLYPH_NAMES) : source,
    )) {
      const known = joined.get(name) ?? new Set();
      for (const value of values) known.add(value);
      joined.set(name, known);
    }
  });
  return Object.fromEntries(Array.from(joined, ([name, values]) => [name, [...values]]));
}
