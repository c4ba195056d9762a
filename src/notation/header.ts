import { quote } from '../input.js';
import type { Rules } from '../rules/options.js';
import { readPosition, writePosition } from './position.js';
import { type GameRecord, startOf } from './record.js';
import { readResult, resultText } from './results.js';
import { readRulesText, rulesText } from './rules-text.js';
import type { Scanner } from './scanner.js';
import { countDifferences, gameNamed, rulesOf, SITE_GAMES } from './site-games.js';
import { isBlank, knownTag, OWN_TAGS, readYesOrNo, RULES, SETUP, setTag, SWAPPED } from './tags.js';

// What a game's tags mean. SGF's root properties come and go through the same tags.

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
    if (Object.hasOwn(tags, name) && tags[name] !== value) {
      this.scanner.fail(`the tag ${quote(name)} is given twice, with different values`, index);
    }
    setTag(tags, name, value);
    this.#places.push([name, index]);
  }

  /** `override` stands in for whatever the tags say of the rules. */
  toRecord(override: Rules | undefined): GameRecord {
    const { tags, own, scanner } = this;
    const { [RULES]: customRules, [SETUP]: position } = own;
    const rules =
      override ??
      (customRules === undefined
        ? this.#siteRules()
        : scanner.blame(this.#placeOf(RULES), () => readRulesText(customRules)));
    this.#yesOrNo(SWAPPED);

    const record: GameRecord = { tags, rules, result: 'unknown', root: { children: [] } };
    const result = 'Result' in tags ? readResult(tags.Result) : 'unknown';
    if (result === undefined || !canEndAs(rules, result))
      this.#refuse('Result', 'is not a result of this game, such as "1-0" or "?"');
    record.result = result;
    if (position !== undefined)
      record.setup = scanner.blame(this.#placeOf(SETUP), () => readPosition(position, rules).toSetup());
    return record;
  }

  #siteRules(): Rules {
    const { Game: name = '' } = this.tags;
    const game = isBlank(name) ? SITE_GAMES[0] : gameNamed(name);
    if (game === undefined) this.#refuse('Game', "is not one of pente.org's kinds of Pente or its Gomoku");
    return rulesOf(game, this.#yesOrNo('Rated') ?? true);
  }

  #yesOrNo(name: string): boolean | undefined {
    const answer = readYesOrNo(this.tags[name]);
    if (answer === undefined && name in this.tags && !isBlank(this.tags[name]))
      this.#refuse(name, 'is neither yes nor no');
    return answer;
  }

  #refuse(name: string, problem: string): never {
    return this.scanner.fail(`${name} ${quote(this.tags[name])} ${problem}`, this.#placeOf(name));
  }

  #placeOf(name: string): number {
    return this.#places.find(([other]) => other === name)?.[1] ?? this.scanner.index;
  }
}

export function canEndAs(rules: Rules, result: GameRecord['result']): boolean {
  return result === 'draw' || result === 'unknown' || rules.colors.includes(result);
}

/** A record's tags, corrected to say what its rules and result do, and the library's own that it needs. */
export function tagsToWrite(record: GameRecord): { tags: Map<string, string>; own: Map<string, string> } {
  const given = withUsualNames(record.tags);
  const { name, isRated, isExact } = closestSiteGame(record.rules, given);
  const tags = given.has('Game') ? given : new Map([['Game', name], ...given]);
  tags.set('Game', name);

  const saysRated = readYesOrNo(given.get('Rated'));
  const isRatedKnown =
    saysRated === undefined
      ? isRated && tags === given && isBlank(given.get('Rated') ?? '')
      : saysRated === isRated;
  if (!isRatedKnown) tags.set('Rated', isRated ? 'Y' : 'N');
  if (readResult(tags.get('Result') ?? 'none') !== record.result)
    tags.set('Result', resultText(record.result));

  const own = new Map<string, string>();
  if (!isExact) own.set(RULES, rulesText(record.rules));
  if (record.setup !== undefined) own.set(SETUP, writePosition(startOf(record)));
  return { tags, own };
}

/** Spells known tags as the site does, unless two would then share a name. */
function withUsualNames(tags: Record<string, string>): Map<string, string> {
  const renamed = new Map<string, string>();
  for (const [name, value] of Object.entries(tags)) {
    const usual = knownTag(name) ?? name;
    const isTaken = renamed.has(usual) || Object.hasOwn(tags, usual) || OWN_TAGS.includes(usual);
    renamed.set(isTaken ? name : usual, value);
  }
  return renamed;
}

/** Among games that are as close, the one that the tags already name wins. */
function closestSiteGame(
  rules: Rules,
  tags: Map<string, string>,
): { name: string; isRated: boolean; isExact: boolean } {
  const givenName = tags.get('Game') ?? '';
  const givenGame = gameNamed(givenName);
  // A free opening is closer to an unrated game, whose moves the site would accept.
  const givenRating = readYesOrNo(tags.get('Rated')) ?? rules.opening !== 'free';
  let closest = { name: givenName, isRated: givenRating, differences: Infinity };
  for (const game of givenGame ? [givenGame, ...SITE_GAMES] : SITE_GAMES) {
    for (const isRated of [givenRating, !givenRating]) {
      if (closest.differences === 0) break;
      const differences = countDifferences(rules, rulesOf(game, isRated));
      if (differences < closest.differences)
        closest = { name: game === givenGame ? givenName : game.name, isRated, differences };
    }
  }
  return { ...closest, isExact: closest.differences === 0 };
}
