import { extname } from 'node:path';
import type { Lettering } from '../board/lettering.js';
import { parseAction, resolveRules, type Rules, variants } from '../index.js';
import {
  encodeGame,
  type GameRecord,
  readRecords,
  replay,
  writePgn,
  writePsq,
  writeSgf,
} from '../notation/index.js';
import { listText } from '../notation/moves/write-moves.js';
import { MOVE_TIME } from '../notation/psq/lines.js';
import { findGames } from '../notation/read.js';
import { rulesText } from '../notation/tags/rules-text.js';
import { mainLine, visitAll } from '../record/tree.js';
import type { Format } from './options.js';
import { jsonLine } from './terminal.js';

const LOSSY: Partial<Record<Format, string>> = {
  moves: 'a list of moves',
  link: 'a link',
  psq: 'a .psq file',
};
const LOSSES = ['variations', 'comments', 'marks', 'tags', 'results', 'choices and endings'] as const;
/** These repeat what a record's rules and result say. */
const DERIVED_TAGS = ['Game', 'Rated', 'Result'];
const MOST_RULES_NAMED = 4;

export function formatOfFile(file: string): Format {
  return (
    (['sgf', 'psq', 'json'] as const).find((format) => extname(file).toLowerCase() === `.${format}`) ?? 'pgn'
  );
}

/** Writes the games of one output, and keeps track of what its format cannot hold. */
export class GameWriter {
  readonly #lost = new Set<(typeof LOSSES)[number]>();
  /** For each game, the value of `--rules` that reads it back, or '' if it needs none. */
  readonly #rules = new Set<string>();
  #isRenjuStyle = false;
  #games = 0;
  /** The lists that were written, and the rules of the last one. */
  #lists = '';
  #listRules: Rules | undefined;

  constructor(readonly format: Format) {}

  /** The text ends so that the next game can follow it. */
  write(record: GameRecord, lettering: Lettering = 'pente'): string {
    const text = this.#textOf(record, lettering);
    this.#games++;
    if (this.format in LOSSY)
      this.#noteLosses(record, this.format === 'psq' ? readRecords(text)[0] : undefined);
    return text;
  }

  /** What a person has to know about all that was written. */
  notes(): string[] {
    const lost = LOSSES.filter((loss) => this.#lost.has(loss));
    const rules = [...this.#rules].map((text) => text && `--rules ${/[ ,]/.test(text) ? `"${text}"` : text}`);
    const flags = [
      rules.length === 1 && rules[0],
      this.#isRenjuStyle && '--style renju',
      this.format === 'moves' && !this.#doLinesShowGames() && '--one-game-per-line',
    ].filter(Boolean);
    const choices = rules.slice(0, MOST_RULES_NAMED).map((flag) => flag || '--rules standard');
    return [
      lost.length > 0 && `Left out, because ${LOSSY[this.format]} cannot hold them: ${lost.join(', ')}.`,
      flags.length > 0 && `To read it back, add: ${flags.join(' ')}`,
      rules.length > 1 &&
        `The games have ${rules.length} kinds of rules. To read one back, add its own, such as: ${choices.join(' or ')}`,
    ].filter((note) => note !== false);
  }

  /** Only the reader can say whether it will take each line for a game. */
  #doLinesShowGames(): boolean {
    if (this.#games < 2) return true;
    if (this.#rules.size > 1) return false;
    const style = this.#isRenjuStyle ? 'renju' : 'points';
    let count = 0;
    const games = findGames(this.#lists, {
      rules: this.#listRules,
      style,
      maxBytes: Infinity,
      maxActions: Infinity,
      onError: () => {
        count = NaN;
      },
    })[Symbol.iterator]();
    while (!games.next().done) count++;
    return count === this.#games;
  }

  #textOf(record: GameRecord, lettering: Lettering): string {
    switch (this.format) {
      case 'pgn':
        return `${writePgn(record).trimEnd()}\r\n\r\n`;
      case 'sgf':
        return `${writeSgf(record).trimEnd()}\n`;
      case 'psq':
        if (this.#games > 0) throw new Error('a .psq file holds one game: choose it with --game');
        return writePsq(record);
      case 'json':
        return recordJson(record);
      case 'link':
        return `${encodeGame(replay(record))}\n`;
      case 'moves':
        return this.#listOf(record, lettering);
    }
  }

  #listOf(record: GameRecord, lettering: Lettering): string {
    if (record.setup) throw new Error('a list of moves cannot hold a set-up position');
    const rules = resolveRules(record.rules);
    const actions = mainLine(record.root).map(({ action }) => parseAction(action));
    if (actions.length === 0) throw new Error('a list of moves cannot hold a game with no moves');
    // One file has one lettering, which is that of its first game.
    if (this.#games === 0) this.#isRenjuStyle = lettering === 'renju';
    const list = `${listText(actions, rules, this.#isRenjuStyle ? 'renju' : 'points')}\n`;
    this.#lists += list;
    this.#listRules = rules;
    return list;
  }

  /** `psq` is the game as it reads back from that format. */
  #noteLosses(record: GameRecord, psq: GameRecord | undefined): void {
    const lost = this.#lost;
    if (record.root.comment) lost.add('comments');
    for (const { node, index } of visitAll(record.root)) {
      if (index > 0) lost.add('variations');
      if (node.comment) lost.add('comments');
      if (Object.keys(node.properties ?? {}).some((name) => !psq || name !== MOVE_TIME)) lost.add('marks');
      if (psq && node.action.type !== 'place') lost.add('choices and endings');
    }
    const isLostTag = ([name, value]: [string, string]): boolean =>
      !DERIVED_TAGS.includes(name) && psq?.tags[name] !== value;
    if (Object.entries(record.tags).some(isLostTag)) lost.add('tags');
    if (
      !lost.has('results') &&
      record.result !== 'unknown' &&
      record.result !== (psq?.result ?? resultOnBoard(record))
    )
      lost.add('results');

    const rules = resolveRules(record.rules);
    const rulesRead: Rules = psq?.rules ?? (this.format === 'link' ? rules : variants.standard);
    this.#rules.add(rulesText(rules) === rulesText(rulesRead) ? '' : rulesText(rules));
  }
}

function resultOnBoard(record: GameRecord): GameRecord['result'] {
  try {
    const { outcome } = replay(record);
    return outcome ? (outcome.winner ?? 'draw') : 'unknown';
  } catch {
    // The command reports an illegal game by itself.
    return 'unknown';
  }
}

/** `JSON.stringify` recurses, and a game nests as deep as it is long. */
function recordJson({ root, ...rest }: GameRecord): string {
  const opening = (fields: object): string => jsonLine({ ...fields, children: [] }).slice(0, -']}\n'.length);
  const parts = [`${jsonLine(rest).slice(0, -'}\n'.length)},"root":`, opening({ comment: root.comment })];
  let open = 0;
  for (const {
    node: { action, comment, properties },
    depth,
    index,
  } of visitAll(root)) {
    parts.push(']}'.repeat(open + 1 - depth), index > 0 ? ',' : '', opening({ action, comment, properties }));
    open = depth;
  }
  return `${parts.join('')}${']}'.repeat(open + 1)}}\n`;
}
