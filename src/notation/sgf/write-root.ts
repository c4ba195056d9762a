import { gridOf } from '../../board/grid.js';
import type { Size } from '../../board/point.js';
import { onOneLine } from '../../record/marks.js';
import { mainLine } from '../../record/tree.js';
import { lastOf } from '../../support/arrays.js';
import type { Outgoing } from '../site/outgoing.js';
import { nameOfNumber, numberOfName } from '../site/games.js';
import { type Form, isoDate, only, siteDate, siteRating, siteTimeControl } from '../site/forms.js';
import { resultText } from '../../record/result.js';
import { readResult } from '../tags/results.js';
import { rulesText } from '../tags/rules-text.js';
import { readYesOrNo, RULES, SETUP } from '../tags/tags.js';
import {
  ANY_TAGS,
  FILLERS,
  OWN_TAG_PROPERTIES,
  PROPERTY_NAME,
  ROOT_PROPERTIES,
  SIMPLE_TEXTS,
  TAG_PROPERTIES,
  TEXT_PROPERTIES,
} from './properties.js';
import { sortByLegality } from './legal.js';
import { isResultKept, resultTag, tagOfSeconds } from './root.js';
import { stoneProperties } from './setup.js';
import { STANDARD_GOMOKU, standardNameOf } from '../tags/standard-rules.js';
import type { Property } from './syntax.js';

/** Standard SGF, PenteDB's dialect, or that dialect with all that PenteDB itself insists on. */
export type Dialect = 'standard' | 'site' | 'pentedb';

const PROPERTY_OF_TAG = new Map([...TAG_PROPERTIES].map(([property, tag]) => [tag, property]));
/** Our Player 1 is White, and PenteDB's is whoever starts. */
const OTHER_PLAYERS: Partial<Record<string, string>> = { PW: 'PB', PB: 'PW', WR: 'BR', BR: 'WR' };
const SAID_ELSEWHERE = ['Game', 'Rated', 'Result'];

/** What PenteDB needs before it opens a game or a tree. */
const PLACEHOLDERS = { DT: '01/01/1970', WR: '0', BR: '0', RE: 'Draw', GN: 'Untitled', US: 'Unknown' };

/** By dialect and property: the value as its readers need it, or `undefined` if it has no such form. */
const FORMS: Readonly<Record<Dialect, Partial<Record<string, Form>>>> = {
  // The head has written any time that it can say in seconds.
  standard: { DT: isoDate, TM: () => undefined },
  site: {},
  pentedb: {
    DT: siteDate,
    TM: siteTimeControl,
    WR: siteRating,
    BR: siteRating,
    GN: only(/\S/),
    US: only(/\S/),
  },
};

/** All but the charset, the comment and the riders. */
export function rootProperties(record: Outgoing, dialect: Dialect, hasVariations: boolean): Property[] {
  const tags = new Map(record.fileTags);
  for (const name of SAID_ELSEWHERE) tags.delete(name);
  const properties =
    dialect === 'standard' ? standardHead(record, tags) : siteHead(record, tags, dialect, hasVariations);

  const others: string[] = [];
  const fillers: string[] = [];
  const offered = [...tags].map(([tag, value]) => ({
    tag,
    value,
    ...asProperty(record, dialect, tag, value),
  }));
  const { legal } = sortByLegality(
    Object.fromEntries(offered.map(({ name, values }) => [name, values])),
    gridOf(record.rules),
    'root',
  );
  for (const { tag, value, name, isRenamed } of offered) {
    const values = legal.get(name);
    const isChanged = isRenamed || values?.join('\n') !== value;
    if (isChanged) others.push(tag, value);
    if (values === undefined) continue;
    properties.push([name, values]);
    if (isChanged) fillers.push(name);
  }
  if (dialect !== 'standard' && readResult(resultTag(siteResult(record))) !== record.result) {
    others.push('Result', resultText(record.result));
    fillers.push('RE');
  }
  for (const [name, value] of dialect === 'pentedb' ? Object.entries(PLACEHOLDERS) : []) {
    if (properties.some(([known]) => known === name)) continue;
    properties.push([name, [value]]);
    fillers.push(name);
  }
  if (dialect === 'pentedb' && record.result === 'unknown' && 'Result' in record.tags)
    others.push('Result', resultText('unknown'));
  if (others.length > 0) properties.push([ANY_TAGS, others]);
  if (fillers.length > 0) properties.push([FILLERS, fillers]);
  return properties;
}

/** It has no values if the dialect has no property for the tag, or no form for its value. */
function asProperty(
  { rules }: Outgoing,
  dialect: Dialect,
  tag: string,
  value: string,
): { name: string; values: string[]; isRenamed: boolean } {
  const isOwnName = PROPERTY_NAME.test(tag) && !ROOT_PROPERTIES.includes(tag);
  const usual = isOwnName ? tag : PROPERTY_OF_TAG.get(tag);
  if (usual === undefined) return { name: '', values: [], isRenamed: false };

  const swapsPlayers = dialect !== 'standard' && rules.colors[0] === 'black';
  const name = (swapsPlayers && OTHER_PLAYERS[usual]) || usual;
  const isRenamed = name !== usual;
  const form = FORMS[dialect][name];
  const written = form ? form(value) : value;
  if (written === undefined) return { name: '', values: [], isRenamed };
  if (SIMPLE_TEXTS.includes(name)) return { name, values: [onOneLine(written)], isRenamed };
  const isList = isOwnName && !TEXT_PROPERTIES.includes(name);
  return { name, values: isList ? written.split('\n') : [written], isRenamed };
}

// Each head takes out of `tags` the ones that it says itself.

function standardHead(record: Outgoing, tags: Map<string, string>): Property[] {
  const { name, isExact } = standardNameOf(record.rules) as { name: string; isExact: boolean };
  const properties: Property[] = [
    ['GM', [String(STANDARD_GOMOKU)]],
    sizeProperty(record.rules),
    ['RU', [name]],
  ];
  const detailed = takeDetailedResult(record, tags);
  if (detailed !== undefined || record.result !== 'unknown' || 'Result' in record.tags)
    properties.push(['RE', [detailed ?? standardResult(record)]]);
  const seconds = takeSeconds(tags);
  if (seconds !== undefined) properties.push(['TM', [seconds]]);
  const own = new Map(record.own);
  own.delete(RULES);
  if (!isExact) own.set(RULES, rulesText(record.rules));
  if (record.setup === undefined) return [...properties, ...ownProperties(own)];

  const stones = stoneProperties(record);
  if (stones.isWhole) own.delete(SETUP);
  return [...properties, ...stones.properties, ...ownProperties(own)];
}

function siteHead(
  record: Outgoing,
  tags: Map<string, string>,
  dialect: Dialect,
  hasVariations: boolean,
): Property[] {
  const { rules, result, fileTags, tags: given } = record;
  const siteNumber = numberOfName(fileTags.get('Game') ?? '');
  const givenNumber = Number(tags.get('GM'));
  const keepsNumber = nameOfNumber(givenNumber) === nameOfNumber(siteNumber) && tags.delete('GM');
  const properties: Property[] = [
    ['GM', [String(keepsNumber ? givenNumber : siteNumber)]],
    sizeProperty(rules),
  ];

  // With no RU, a tree reads as unrated.
  if ('Rated' in given || !('Game' in given) || rules.opening === 'tournament') {
    properties.push(['RU', [(readYesOrNo(fileTags.get('Rated')) ?? true) ? 'Rated' : 'Unrated']]);
  }
  const detailed = takeDetailedResult(record, tags);
  if (detailed !== undefined) tags.set('RE', detailed);
  if (result !== 'unknown' || ('Result' in given && dialect !== 'pentedb')) {
    properties.push(['RE', [siteResult(record)]]);
  }
  // PenteDB drops a tree that is marked neither as a game nor as an analysis.
  if (!tags.has('DBNM') && !tags.has('TV'))
    properties.push(hasVariations ? ['TV', ['1.0']] : ['DBNM', ['pente-rules']]);
  return [...properties, ...ownProperties(record.own)];
}

/** The first player wins as W, whatever its color. */
function siteResult({ result, rules: { colors } }: Outgoing): string {
  if (result === 'draw') return 'Draw';
  return result === colors[0] ? 'W' : result === colors[1] ? 'B' : resultText(result);
}

function sizeProperty({ width, height }: Size): Property {
  return ['SZ', [width === height ? String(width) : `${width}:${height}`]];
}

function ownProperties(own: ReadonlyMap<string, string>): Property[] {
  return [...OWN_TAG_PROPERTIES]
    .filter(([, tag]) => own.has(tag))
    .map(([name, tag]) => [name, [own.get(tag) as string]]);
}

/** The time of a game, if it reads back as the tag that it came from. */
function takeSeconds(tags: Map<string, string>): string | undefined {
  for (const seconds of [String(Number(tags.get('TimeControl')) * 60), tags.get('TM') ?? '']) {
    const [tag, value] = tagOfSeconds(seconds);
    if (!/^\d+(?:\.\d+)?$/.test(seconds) || tags.get(tag) !== value) continue;
    tags.delete(tag);
    return seconds;
  }
  return undefined;
}

/** The record's own result wins over a tag that says another. */
function takeDetailedResult({ result }: Outgoing, tags: Map<string, string>): string | undefined {
  const text = tags.get('RE') ?? '';
  if (!isResultKept(text)) return undefined;
  const said = readResult(resultTag(text));
  // Words that say no known result contradict nothing, so they stay as a tag.
  if (said === result || said !== 'unknown') tags.delete('RE');
  return said === result ? text : undefined;
}

function standardResult({ result, root }: Outgoing): string {
  if (result === 'unknown' || result === 'draw') return result === 'draw' ? '0' : '?';
  const last = lastOf(mainLine(root))?.action;
  const how = last?.type === 'resign' ? { resignation: 'R', timeout: 'T', forfeit: 'F' }[last.reason] : '';
  return `${result === 'black' ? 'B' : 'W'}+${how}`;
}
