import type { GameRecord } from '../../record/record.js';
import type { Rules } from '../../rules/options.js';
import { resolveRules } from '../../rules/resolve.js';
import { quote } from '../../support/input.js';
import { hasOwn } from '../../support/json.js';
import { readPosition } from '../position/position.js';
import { gameNamed, rulesOf, SITE_GAMES } from '../site/games.js';
import type { Scanner } from '../text/scanner.js';
import { readResult } from './results.js';
import { readRulesText } from './rules-text.js';
import { isBlank, readYesOrNo, RULES, setTag, SETUP, SWAPPED } from './tags.js';

// What a game's tags mean. SGF's root properties are read as the same tags.

/** The tags of a game that is being read. */
export class Header {
  readonly tags: Record<string, string> = {};
  /** This library's own tags, which a record does not keep. */
  readonly own: Record<string, string | undefined> = {};
  /** Where each tag is in the file. */
  readonly #places: [string, number][] = [];

  constructor(readonly scanner: Scanner) {}

  add(name: string, value: string, index: number, isOwn = false): void {
    const tags = isOwn ? (this.own as Record<string, string>) : this.tags;
    if (hasOwn(tags, name) && tags[name] !== value) {
      this.scanner.fail(`the tag ${quote(name)} is given twice, with different values`, index);
    }
    setTag(tags, name, value);
    this.#places.push([name, index]);
  }

  /** `override` stands in for whatever the tags say of the rules. */
  toRecord(override: Rules | undefined): GameRecord {
    const { tags, own } = this;
    const { [RULES]: customRules, [SETUP]: position } = own;
    const rules =
      override ??
      (customRules === undefined
        ? this.#siteRules()
        : this.blame(RULES, () => resolveRules(readRulesText(customRules))));
    this.#yesOrNo(SWAPPED);

    const record: GameRecord = { tags, rules, result: 'unknown', root: { children: [] } };
    const result = 'Result' in tags ? readResult(tags.Result) : 'unknown';
    if (result === undefined || !canEndAs(rules, result))
      this.refuse('Result', 'is not a result of this game, such as "1-0" or "?"');
    record.result = result;
    if (position !== undefined)
      record.setup = this.blame(SETUP, () => readPosition(position, rules).toSetup());
    return record;
  }

  #siteRules(): Rules {
    const { Game: name = '' } = this.tags;
    const game = isBlank(name) ? SITE_GAMES[0] : gameNamed(name);
    if (game === undefined) this.refuse('Game', "is not one of pente.org's kinds of Pente or its Gomoku");
    return rulesOf(game, this.#yesOrNo('Rated') ?? true);
  }

  #yesOrNo(name: string): boolean | undefined {
    const answer = readYesOrNo(this.tags[name]);
    if (answer === undefined && name in this.tags && !isBlank(this.tags[name]))
      this.refuse(name, 'is neither yes nor no');
    return answer;
  }

  blame<Value>(name: string, work: () => Value): Value {
    return this.scanner.blame(this.#placeOf(name), work);
  }

  refuse(name: string, problem: string): never {
    return this.scanner.fail(
      `${name} ${quote(this.own[name] ?? this.tags[name])} ${problem}`,
      this.#placeOf(name),
    );
  }

  #placeOf(name: string): number {
    return this.#places.find(([other]) => other === name)?.[1] ?? this.scanner.index;
  }
}

export function canEndAs(rules: Rules, result: GameRecord['result']): boolean {
  return result === 'draw' || result === 'unknown' || rules.colors.includes(result);
}
