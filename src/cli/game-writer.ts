import type { Lettering } from '../board/lettering.js';
import { resolveRules, type Rules, variants } from '../index.js';
import { type GameRecord, readRecords, replay } from '../notation/index.js';
import type { MoveStyle } from '../notation/moves/style.js';
import { MOVE_TIME } from '../notation/psq/lines.js';
import { findGames } from '../notation/read.js';
import { rulesText } from '../notation/tags/rules-text.js';
import { visitAll } from '../record/tree.js';
import { type FormatName, FORMATS } from './formats.js';

const LOSSES = ['variations', 'comments', 'marks', 'tags', 'results', 'choices and endings'] as const;
/** These repeat what a record's rules and result say. */
const DERIVED_TAGS = ['Game', 'Rated', 'Result'];
const MOST_RULES_NAMED = 4;

/** Writes the games of one output, and keeps track of what its format cannot hold. */
export class GameWriter {
  readonly #lost = new Set<(typeof LOSSES)[number]>();
  /** For each game, the value of `--rules` that reads it back, or '' if it needs none. */
  readonly #rules = new Set<string>();
  /** One list has one lettering, which is that of its first game. */
  #style: MoveStyle = 'points';
  #games = 0;
  /** The lists that were written, and the rules of the last one. */
  #lists = '';
  #listRules: Rules | undefined;

  constructor(readonly format: FormatName) {}

  /** The text ends so that the next game can follow it. */
  write(record: GameRecord, lettering: Lettering = 'pente'): string {
    const { write, lossyName, holdsOneGame } = FORMATS[this.format];
    const isFirst = this.#games === 0;
    if (holdsOneGame && !isFirst) throw new Error(`${lossyName} holds one game: choose it with --game`);
    if (isFirst && this.format === 'moves') this.#style = lettering === 'renju' ? 'renju' : 'points';
    const text = write(record, this.#style);
    this.#games++;
    if (this.format === 'moves') {
      this.#lists += text;
      this.#listRules = resolveRules(record.rules);
    }
    if (lossyName) this.#noteLosses(record, this.format === 'psq' ? readRecords(text)[0] : undefined);
    return text;
  }

  /** What a person has to know about all that was written. */
  notes(): string[] {
    const lost = LOSSES.filter((loss) => this.#lost.has(loss));
    const rules = [...this.#rules].map((text) => text && `--rules ${/[ ,]/.test(text) ? `"${text}"` : text}`);
    const flags = [
      rules.length === 1 && rules[0],
      this.#style === 'renju' && '--style renju',
      this.format === 'moves' && !this.#doLinesShowGames() && '--one-game-per-line',
    ].filter(Boolean);
    const choices = rules.slice(0, MOST_RULES_NAMED).map((flag) => flag || '--rules standard');
    return [
      lost.length > 0 &&
        `Left out, because ${FORMATS[this.format].lossyName} cannot hold them: ${lost.join(', ')}.`,
      flags.length > 0 && `To read it back, add: ${flags.join(' ')}`,
      rules.length > 1 &&
        `The games have ${rules.length} kinds of rules. To read one back, add its own, such as: ${choices.join(' or ')}`,
    ].filter((note) => note !== false);
  }

  /** Only the reader can say whether it will take each line for a game. */
  #doLinesShowGames(): boolean {
    if (this.#games < 2) return true;
    if (this.#rules.size > 1) return false;
    let count = 0;
    const games = findGames(this.#lists, {
      rules: this.#listRules,
      style: this.#style,
      maxBytes: Infinity,
      maxActions: Infinity,
      onError: () => {
        count = NaN;
      },
    })[Symbol.iterator]();
    while (!games.next().done) count++;
    return count === this.#games;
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
