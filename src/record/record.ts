import { isGame, readGame, startOf } from '../game/access.js';
import { type Action, parseAction } from '../game/actions.js';
import type { Game } from '../game/game.js';
import type { Setup } from '../game/setup.js';
import type { Color, Rules } from '../rules/options.js';
import { resolveRules, type RulesInput } from '../rules/resolve.js';
import { mustBe, readFields, readList, readOneOf } from '../support/input.js';

/**
 * One game of a file, with its variations: plain data that you may edit.
 * @category Records
 */
export interface GameRecord {
  /** Under their PGN names, from any format. On writing, `rules` and `result` win over tags that say the same. */
  tags: Record<string, string>;
  /** The rules that the game is played by. */
  rules: Rules;
  /** The starting position, for a game that began from one. */
  setup?: Setup;
  /** As recorded, which the board need not show: many real games end off it. */
  result: Color | 'draw' | 'unknown';
  /** The start of the game: a comment before the first move, and the first moves. */
  root: { comment?: string; children: RecordNode[] };
}

/**
 * One action in a record's tree.
 * @category Records
 */
export interface RecordNode {
  /** What was played. */
  action: Action;
  /** A remark on it. */
  comment?: string;
  /** The SGF properties that the library does not interpret. Only SGF keeps them. */
  properties?: Record<string, string[]>;
  /** What was played next. The first is the main line, and the others are variations. */
  children: RecordNode[];
}

export type Result = GameRecord['result'];
export type Parent = GameRecord['root'];

const CODE = 'invalid-argument';

/**
 * A record of a game, whose result is the game's outcome.
 *
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { toRecord } from 'pente-rules/notation';
 *
 * const record = toRecord(Game.create().place('K10').resign(1), { Event: 'Club night' });
 * record.result; // => 'white'
 * ```
 * @category Records
 */
export function toRecord(game: Game, tags: Record<string, string> = {}): GameRecord {
  const { setup, actions } = readGame(game).toJSON();
  const children = actions.reduceRight<RecordNode[]>((rest, action) => [{ action, children: rest }], []);
  const result = game.outcome === null ? 'unknown' : (game.outcome.winner ?? 'draw');
  return { tags: checkTags(tags), rules: game.rules, ...(setup && { setup }), result, root: { children } };
}

/** A shallow copy of a record that the caller may have edited. Its nodes are checked as they are visited. */
export function checkRecord(value: unknown): GameRecord {
  const { tags, rules, setup, result, root } = readFields(CODE, 'a record', value);
  if (rules === undefined) throw mustBe(CODE, "a record's rules", 'an object', rules);
  const resolved = resolveRules(rules as RulesInput);
  return {
    tags: tags as GameRecord['tags'],
    rules: resolved,
    setup: setup as Setup | undefined,
    result: readOneOf<Result>(CODE, "a record's result", result, [...resolved.colors, 'draw', 'unknown']),
    root: checkParent(root),
  };
}

/** What a writer is given, as records. */
export function checkSource(source: unknown): GameRecord[] {
  if (isGame(source)) return [toRecord(source)];
  let items: unknown[];
  try {
    items = readList(CODE, 'source', source);
  } catch {
    items = [source];
  }
  return items.map((item) => {
    const record = isGame(item) ? toRecord(item) : checkRecord(item);
    return { ...record, tags: checkTags(record.tags) };
  });
}

function checkTags(value: unknown): Record<string, string> {
  const entries = Object.entries(readFields(CODE, 'tags', value));
  return Object.fromEntries(entries.map(([name, text]) => [name, checkText('each tag', text)]));
}

export function checkText(what: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw mustBe(CODE, what, 'a string', value);
}

function checkParent(value: unknown): Parent {
  const { comment, children } = readFields(CODE, 'a node', value);
  return {
    comment: comment === undefined ? undefined : checkText('a comment', comment),
    children: readList(CODE, "a node's children", children) as RecordNode[],
  };
}

/** A shallow copy, with a tidy action. */
export function checkNode(value: unknown): RecordNode {
  const parent = checkParent(value);
  const { action, properties } = value as RecordNode;
  return { ...parent, action: parseAction(action), properties };
}

/** How many colors come before the one that starts, which a set-up can make more than 0. */
export function firstPlyOf(record: GameRecord): number {
  return record.rules.colors.indexOf(startOf(record).turn);
}
