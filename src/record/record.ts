import { isGame, readGame, startOf } from '../game/access.js';
import { type Action, parseAction } from '../game/actions.js';
import type { Game } from '../game/game.js';
import type { Setup } from '../game/setup.js';
import type { Color, Rules } from '../rules/options.js';
import { resolveRules, type RulesInput } from '../rules/resolve.js';
import {
  asData,
  checkSpelling,
  type Fields,
  hasMember,
  mustBe,
  readFields,
  readList,
  readOneOf,
  unexpected,
} from '../support/input.js';
import { orThrow } from '../support/refused.js';

/**
 * One game of a file, with its variations: plain data that you may edit.
 * @category Records
 */
export interface GameRecord {
  /**
   * Information such as the players and the date, under PGN's names. When you write a record, `rules` and
   * `result` override any tags that disagree.
   */
  tags: Record<string, string>;
  /** The rules that the game is played by. */
  rules: Rules;
  /** The starting position, for a game that began from one. */
  setup?: Setup | undefined;
  /** The result that the file gives. Many real games end without a win on the board. */
  result: Color | 'draw' | 'unknown';
  /** The start of the game: a comment before the first move, and the first moves. */
  root: { comment?: string | undefined; children: RecordNode[] };
}

/**
 * One action in a record's tree.
 * @category Records
 */
export interface RecordNode {
  /** What was played. */
  action: Action;
  /** A remark on it. */
  comment?: string | undefined;
  /** Its SGF properties. Both SGF and PGN keep them, except that PGN leaves out PenteDB's `HASH` and `ROT`. */
  properties?: Record<string, string[]> | undefined;
  /** What was played next. The first is the main line, and the others are variations. */
  children: RecordNode[];
}

export type Result = GameRecord['result'];
export type Parent = GameRecord['root'];
export type Properties = Partial<Record<string, string[]>>;

const CODE = 'invalid-argument';

/**
 * A record of a game, whose result is the game's outcome.
 *
 * @throws `invalid-argument` if `game` is not a `Game`, or for a bad tag.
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
  const fields = readFields(CODE, 'a record', value);
  checkSpelling(CODE, 'a record', fields, ['tags', 'rules', 'setup', 'result', 'root']);
  const { tags, rules, setup, result, root } = fields;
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

/** A writer is given one game or record, or a list. */
export function sourceItems(source: unknown): unknown[] {
  return hasMember(source, 'length') ? readList(CODE, 'source', source) : [source];
}

export function checkSourceItem(item: unknown): GameRecord {
  if (isGame(item)) return toRecord(item);
  const record = checkRecord(item);
  return { ...record, tags: checkTags(record.tags) };
}

export function checkTags(value: unknown): Record<string, string> {
  return orThrow(
    asData(CODE, 'tags', value, (tags) => {
      const wrong = Object.values(tags).findIndex((text) => typeof text !== 'string');
      return wrong < 0
        ? ({ ...tags } as Record<string, string>)
        : unexpected(CODE, 'each tag', 'a string', Object.values(tags)[wrong]);
    }),
  );
}

export function checkText(what: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw mustBe(CODE, what, 'a string', value);
}

function copyNodeFields({ action, comment, properties, children }: Fields): Fields {
  return { action, comment, properties, children };
}

function checkParent(value: unknown): Parent {
  const { comment, children } = orThrow(asData(CODE, 'a node', value, copyNodeFields));
  return { comment: checkComment(comment), children: checkChildren(children) };
}

/** A shallow copy, with a tidy action. */
export function checkNode(value: unknown): RecordNode {
  const { action, comment, properties, children } = orThrow(asData(CODE, 'a node', value, copyNodeFields));
  return {
    comment: checkComment(comment),
    children: checkChildren(children),
    action: parseAction(action),
    properties: properties as RecordNode['properties'],
  };
}

function checkComment(comment: unknown): string | undefined {
  return comment === undefined ? undefined : checkText('a comment', comment);
}

function checkChildren(children: unknown): RecordNode[] {
  return readList(CODE, "a node's children", children) as RecordNode[];
}

/** A copy of a node's properties. */
export function checkProperties(properties: unknown): Record<string, string[]> {
  const entries = Object.entries(
    readFields(CODE, "a node's properties", properties === undefined ? {} : properties),
  );
  return Object.fromEntries(
    entries.map(([name, values]) => [
      name,
      readList(CODE, `the values of ${name}`, values).map((value) =>
        checkText(`each value of ${name}`, value),
      ),
    ]),
  );
}

/** How many colors come before the one that starts, which a set-up can make more than 0. */
export function firstPlyOf(record: GameRecord): number {
  return record.setup === undefined ? 0 : record.rules.colors.indexOf(startOf(record).turn);
}
