import { gridOf, nameOf } from '../../board/grid.js';
import { locate, type Size, tidyName } from '../../board/point.js';
import { Game } from '../../game/game.js';
import type { GameRecord } from '../../record/record.js';
import type { Rules } from '../../rules/options.js';
import { resolveRules } from '../../rules/resolve.js';
import { quote } from '../../support/input.js';
import type { Point } from '../../support/point-name.js';
import { nameOfNumber, numberOfName } from '../site/site-games.js';
import { Header } from '../tags/header.js';
import { resultText } from '../tags/results.js';
import { readYesOrNo, RULES } from '../tags/tags.js';
import type { Scanner } from '../text/scanner.js';
import {
  ANY_TAGS,
  OWN_TAG_PROPERTIES,
  ROOT_PROPERTIES,
  STANDARD_GOMOKU,
  standardGomoku,
  TAG_PROPERTIES,
} from './properties.js';
import type { SgfNode } from './syntax.js';

/** The even number after each is its speed game. */
const OTHER_GAMES = new Map([
  [1, 'Go'],
  [113, 'Connect6'],
  [119, 'Go'],
  [121, 'Go'],
  [123, 'Go'],
]);

/** Reads a tree's first node into a record with no moves. */
export function readRoot(scanner: Scanner, root: SgfNode, override: Rules | undefined): GameRecord {
  const valueOf = (name: string): string | undefined => root.properties.get(name)?.values[0].trim();
  const placeOf = (name: string): number => (root.properties.get(name) ?? root).index;
  const header = new Header(scanner);

  const number = Number(valueOf('GM') ?? 101);
  const name = number === STANDARD_GOMOKU ? 'Gomoku' : nameOfNumber(number);
  if (name === undefined && override === undefined) {
    const game = OTHER_GAMES.get(number - 1 + (number % 2)) ?? 'another game';
    scanner.fail(`GM ${quote(valueOf('GM'))} is ${game}, not a kind of Pente or Gomoku`, placeOf('GM'));
  }
  if (name !== undefined) header.add('Game', name, placeOf('GM'));
  if (name !== undefined && number > numberOfName(name)) header.add('GM', String(number), placeOf('GM'));
  // An analysis tree has no RU, and may break the tournament rule.
  header.add('Rated', readYesOrNo(valueOf('RU')) ? 'Y' : 'N', placeOf('RU'));
  addTags(header, root);

  const size = scanner.blame(placeOf('SZ'), () =>
    readSize(valueOf('SZ'), number === STANDARD_GOMOKU ? 15 : 19),
  );
  const isFromSite = override === undefined && !(RULES in header.own);
  const record = header.toRecord(isFromSite && number === STANDARD_GOMOKU ? standardGomoku(size) : override);
  if (isFromSite && (size.width !== record.rules.width || size.height !== record.rules.height)) {
    record.rules = scanner.blame(placeOf('SZ'), () => resolveRules({ ...record.rules, ...size }));
  }
  if (readYesOrNo(valueOf('RU')) === undefined) delete record.tags.Rated;
  record.setup ??= scanner.blame(root.index, () => readStones(root, record.rules));
  if (record.setup === undefined) delete record.setup;
  return record;
}

function addTags(header: Header, { properties }: SgfNode): void {
  for (const [name, { values, index }] of properties) {
    const text = values.join('\n');
    const ownTag = OWN_TAG_PROPERTIES.get(name);
    if (ownTag !== undefined) header.add(ownTag, text, index, true);
    else if (name === 'RE') header.add('Result', resultTag(text), index);
    else if (TAG_PROPERTIES.has(name) || !ROOT_PROPERTIES.includes(name))
      header.add(TAG_PROPERTIES.get(name) ?? name, text, index);
    else if (name === ANY_TAGS) {
      if (values.length % 2 === 1) header.scanner.fail(`${ANY_TAGS} needs a value after each name`, index);
      for (let at = 0; at < values.length; at += 2) header.add(values[at], values[at + 1], index);
    }
  }
}

/** Standard SGF adds how the game was won, as in `B+Resign`. */
function resultTag(text: string): string {
  const word = text.trim().toLowerCase().replace(/\+.*/s, '');
  if (word === 'w' || word === 'b') return resultText(word === 'w' ? 'white' : 'black');
  if (word === 'draw' || word === '0') return resultText('draw');
  return word === 'void' || word === '' ? resultText('unknown') : text;
}

function readSize(text: string | undefined, usual: number): Size {
  const [width, height = width] = text === undefined ? [usual] : text.split(':').map(Number);
  const rules = width === usual && height === usual ? undefined : resolveRules({ width, height });
  return { width: rules?.width ?? usual, height: rules?.height ?? usual };
}

/** Standard SGF's set-up: added stones, and who starts. */
function readStones({ properties }: SgfNode, rules: Rules): GameRecord['setup'] {
  if (!['AB', 'AW', 'PL'].some((name) => properties.has(name))) return undefined;
  const [first, second] = rules.colors;
  const pointsOf = (name: string): string[] =>
    (properties.get(name)?.values ?? []).map((text) => readSgfPoint(text, rules) ?? text);
  const turn = properties.get('PL')?.values[0].trim().toUpperCase() === 'W' ? second : first;
  const stones = { [first]: pointsOf('AB'), [second]: pointsOf('AW') };
  const isUsualStart = turn === first && !properties.has('AB') && !properties.has('AW');
  return isUsualStart ? undefined : Game.fromPosition({ stones, turn }, rules).toSetup();
}

/** `K10`, or standard SGF's two letters from the top left. */
export function readSgfPoint(text: string, size: Size): Point | undefined {
  const letters = text.trim().toLowerCase();
  if (!/^[a-z]{2}$/.test(letters)) return tidyName(text);
  const cell = locate(size, { x: letters.charCodeAt(0) - 97, y: letters.charCodeAt(1) - 97 });
  return cell < 0 ? undefined : nameOf(gridOf(size), cell);
}
