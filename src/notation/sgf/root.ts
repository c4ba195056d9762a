import type { Size } from '../../board/point.js';
import type { GameRecord } from '../../record/record.js';
import type { Rules } from '../../rules/options.js';
import { resized, resolveRules, type RulesOptions } from '../../rules/resolve.js';
import { quote } from '../../support/input.js';
import { sameJson } from '../../support/json.js';
import { nameOfNumber, numberOfName, SITE_GAMES } from '../site/games.js';
import { Header } from '../tags/header.js';
import type { Reading } from '../reading.js';
import { resultText } from '../../record/result.js';
import { readResult } from '../tags/results.js';
import { isBlank, readYesOrNo } from '../tags/tags.js';
import type { Scanner } from '../text/scanner.js';
import { folded, visible } from '../text/tidy.js';
import {
  ANY_TAGS,
  FILLERS,
  GAME_INFO,
  OWN_TAG_PROPERTIES,
  ROOT_PROPERTIES,
  STONE_EDITS,
  TAG_PROPERTIES,
} from './properties.js';
import { readStones } from './setup.js';
import { STANDARD_GOMOKU, standardRulesNamed } from '../tags/standard-rules.js';
import type { SgfProperty } from './syntax.js';

/** What describes a whole tree. */
export interface Preamble {
  /** Where the tree starts in the text. */
  readonly index: number;
  /** Those of the nodes before the first move, and any game information from further down the main line. */
  readonly properties: readonly SgfProperty[];
  readonly firstMove: SgfProperty | undefined;
}

const GO = 1;
/** The even number after each is its speed game. */
const OTHER_GAMES = new Map([
  [GO, 'Go'],
  [113, 'Connect6'],
  [119, 'Go'],
  [121, 'Go'],
  [123, 'Go'],
]);

/** A record with no moves. */
export function readRoot(scanner: Scanner, preamble: Preamble, reading: Reading): GameRecord {
  const root = new Root(scanner, preamble);
  const header = new Header(scanner);
  const override = root.value('SZ') === undefined ? reading.rules : root.givenRulesOnBoard(reading);
  const hasOwnRules = override !== undefined || root.value('XR') !== undefined;
  const number = root.gameNumber(hasOwnRules, override);
  const isStandard = number === STANDARD_GOMOKU;
  const name = isStandard ? 'Gomoku' : nameOfNumber(number);
  if (name !== undefined) header.add('Game', name, root.placeOf('GM'));
  if (name !== undefined && number > numberOfName(name)) header.add('GM', String(number), root.placeOf('GM'));
  // An analysis tree has no RU, and may break the tournament rule.
  const isRated = readYesOrNo(root.value('RU'));
  header.add('Rated', isRated ? 'Y' : 'N', root.placeOf('RU'));
  root.addTags(header, isStandard);

  const size = root.size(isStandard ? 15 : 19);
  const options = hasOwnRules ? undefined : root.ruleOptions(isStandard);
  const record = header.toRecord(options ? resolveRules({ ...options, ...size }) : override);
  if (!hasOwnRules && (size.width !== record.rules.width || size.height !== record.rules.height)) {
    record.rules = scanner.blame(root.placeOf('SZ'), () => resized(record.rules, size));
  }
  if (isRated === undefined) delete record.tags.Rated;

  // In PenteDB's games, a W with no stones before it is a lost first move.
  const maySayWhoStarts =
    isStandard || preamble.properties.some((property) => STONE_EDITS.includes(property.name));
  const setup =
    record.setup ??
    readStones(
      scanner,
      preamble.properties,
      maySayWhoStarts ? preamble.firstMove?.name : undefined,
      record.rules,
    );
  return setup === undefined ? record : { ...record, setup };
}

class Root {
  readonly #scanner: Scanner;
  readonly #index: number;
  readonly #properties = new Map<string, SgfProperty>();
  /** Whether points are like `jj`, as in standard SGF, and not like PenteDB's `K10`. */
  readonly #hasLetterPoints: boolean;

  constructor(scanner: Scanner, { properties, index, firstMove }: Preamble) {
    const stones = [...properties.filter(({ name }) => STONE_EDITS.includes(name)), firstMove];
    this.#hasLetterPoints = stones.some((stone) =>
      /^[a-z]{2}\b/i.test(visible(stone?.values[0] ?? '').trim()),
    );
    this.#scanner = scanner;
    this.#index = index;
    for (const property of properties) this.#add(property);
    for (const name of this.#properties.get(FILLERS)?.values ?? []) this.#properties.delete(name);
  }

  #add({ name, values, index }: SgfProperty): void {
    const known = this.#properties.get(name);
    if (known === undefined) this.#properties.set(name, { name, values: [...values], index });
    else if (!GAME_INFO.includes(name) && name !== 'GM' && name !== 'SZ')
      for (const value of values) known.values.push(value);
    else if (!sameJson(known.values, values))
      this.#scanner.fail(`${name} is given twice, with different values`, index);
  }

  value(name: string): string | undefined {
    const text = this.#properties.get(name)?.values[0];
    return text && visible(text).trim();
  }

  placeOf(name: string): number {
    return this.#properties.get(name)?.index ?? this.#index;
  }

  givenRulesOnBoard(reading: Reading): Rules | undefined {
    const size = this.size(19);
    return this.#scanner.blame(this.placeOf('SZ'), () => reading.rulesOn(size));
  }

  gameNumber(hasOwnRules: boolean, override: Rules | undefined): number {
    const text = this.value('GM');
    const isGomoku =
      standardRulesNamed(this.value('RU') ?? '') !== undefined ||
      (this.#hasLetterPoints && override?.captureLengths.length === 0);
    if (isGomoku && (text === undefined || Number(text) === GO)) return STANDARD_GOMOKU;
    if (text === undefined) {
      if (hasOwnRules || (!this.#hasLetterPoints && sameJson(this.size(19), { width: 19, height: 19 })))
        return SITE_GAMES[0].number;
      this.#scanner.fail(
        'there is no GM to say what game this is: add GM[4] for Gomoku, or pass the rules option',
        this.placeOf('SZ'),
      );
    }
    const number = Number(text);
    if (number === STANDARD_GOMOKU || hasOwnRules || nameOfNumber(number) !== undefined) return number;
    const game = OTHER_GAMES.get(number - 1 + (number % 2)) ?? 'another game';
    return this.#scanner.fail(
      `GM ${quote(text)} is ${game}, not a kind of Pente or Gomoku`,
      this.placeOf('GM'),
    );
  }

  size(usual: number): Size {
    const [width, height = width] = this.value('SZ')?.split(':').map(Number) ?? [usual];
    if (width !== usual || height !== usual)
      this.#scanner.blame(this.placeOf('SZ'), () => resolveRules({ width, height }));
    return { width, height };
  }

  /** For standard SGF. PenteDB's rules come from its tags. */
  ruleOptions(isStandard: boolean): RulesOptions | undefined {
    const text = this.value('RU') ?? '';
    if (isBlank(text) || readYesOrNo(text) !== undefined)
      return isStandard ? { variant: 'gomoku' } : undefined;
    const known = isStandard ? 'Standard, Freestyle or Renju' : 'Rated or Unrated';
    return (
      (isStandard ? standardRulesNamed(text) : undefined) ??
      this.#scanner.fail(
        `RU ${quote(text)} is not ${known}: correct it, or pass the rules option`,
        this.placeOf('RU'),
      )
    );
  }

  addTags(header: Header, isStandard: boolean): void {
    for (const { name, values, index } of this.#properties.values()) {
      const text = values.join('\n');
      const ownTag = OWN_TAG_PROPERTIES.get(name);
      if (ownTag !== undefined) header.add(ownTag, text, index, true);
      else if (name === 'RE') header.add('Result', resultTag(text), index);
      else if (name === 'TM' && isStandard) header.add(...tagOfSeconds(text), index);
      else if (TAG_PROPERTIES.has(name) || !ROOT_PROPERTIES.includes(name))
        header.add(TAG_PROPERTIES.get(name) ?? name, text, index);
      else if (name === ANY_TAGS) {
        if (values.length % 2 === 1) this.#scanner.fail(`${ANY_TAGS} needs a value after each name`, index);
        for (let at = 0; at < values.length; at += 2) header.add(values[at], values[at + 1], index);
      }
    }
    const result = this.value('RE') ?? '';
    if (isResultKept(result)) header.tags.RE ??= result;
  }
}

/** Standard SGF's `TM` is in seconds. `TimeControl` is in whole minutes, so any other time keeps SGF's name. */
export function tagOfSeconds(text: string): [name: string, value: string] {
  const minutes = /^\d{1,9}(?:\.0+)?$/.test(text.trim()) ? Number(text) / 60 : NaN;
  return Number.isInteger(minutes) ? ['TimeControl', String(minutes)] : ['TM', text];
}

/** A record keeps `RE` as a tag if it says how the game ended, as `B+R` does, or is in unknown words. */
export function isResultKept(text: string): boolean {
  return /^(?:[BW]\+.|void$)/i.test(text) || knownResultTag(text) === undefined;
}

/** As PGN spells it. */
export function resultTag(text: string): string {
  return knownResultTag(text) ?? resultText('unknown');
}

function knownResultTag(text: string): string | undefined {
  const word = folded(text).replace(/\+.*/, '');
  if (word === 'w' || word === 'b') return resultText(word === 'w' ? 'white' : 'black');
  if (word === 'draw' || word === '0') return resultText('draw');
  if (word === 'void' || word === '') return resultText('unknown');
  return readResult(text) === undefined ? undefined : text;
}
