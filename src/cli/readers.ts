import { Game, resolveRules } from '../index.js';
import { rulesOnBoard } from '../notation/given-rules.js';
import { decodeGame, type GameRecord, type MoveStyle, toRecord } from '../notation/index.js';
import { findGames } from '../notation/read.js';
import type { Options } from './options.js';

export interface ReadGame {
  readonly record: GameRecord;
  /** The line that it starts on. */
  readonly line?: number;
  readonly style?: MoveStyle;
  /** The move that its link points at. */
  readonly at?: number;
}

export type Found = ReadGame | Error;

/** What `encodeGame` gives, alone or in the address of the example board. Digits alone are a list of columns. */
export const LINK = /^(?:\S*#(?:\S*&)?game=[\w-]+\S*|(?!\d+$)1[\w-]{5,})$/;
const JSON_START = /^(\[\s*)?\{\s*"\w+"\s*:/;

/** The games of any record format, or of the JSON and the links that `convert` writes. */
export function gamesIn(text: string, options: Options): Iterable<Found> {
  const start = text.trimStart();
  const json = JSON_START.exec(start);
  if (!json && !LINK.test(start.split(/[\r\n]/, 1)[0].trim())) return recordsIn(text, options);
  if (!['points', 'renju', undefined].includes(options.style))
    return [
      new Error(`--style ${options.style} is for lists of moves, and this is ${json ? 'JSON' : 'a link'}`),
    ];
  const lines = text.replace(/\r\n?/g, '\n');
  if (!json) return eachPart(lines.split(/^/m), readLink, options);
  return eachPart(json[1] ? [lines] : lines.split(/^(?=\{)/m), readJson, options);
}

function* eachPart(
  parts: string[],
  read: (part: string) => (() => ReadGame)[],
  options: Options,
): Generator<Found> {
  let line = 1;
  const failure = (error: unknown): Error =>
    Object.assign(new Error(`line ${line}: ${(error as Error).message}`), { line });
  for (const part of parts) {
    let readers: (() => ReadGame)[] = [];
    try {
      if (part.trim() !== '') readers = read(part.trim());
    } catch (error) {
      yield failure(error);
    }
    for (const reader of readers) {
      try {
        yield { ...withGivenRules(reader(), options), line: readers.length === 1 ? line : undefined };
      } catch (error) {
        yield failure(error);
      }
    }
    line += part.split('\n').length - 1;
  }
}

/** As for any other file, `--rules` stands in for the game's own, and the board keeps its size. */
function withGivenRules(found: ReadGame, { rules }: Options): ReadGame {
  if (rules === undefined) return found;
  return {
    ...found,
    record: { ...found.record, rules: rulesOnBoard(rules, resolveRules(found.record.rules)) },
  };
}

/** A save or a record, or an array of them. */
function readJson(text: string): (() => ReadGame)[] {
  return [JSON.parse(text) as object].flat().map((value) => () => ({
    record: 'root' in Object(value) ? (value as GameRecord) : toRecord(Game.fromJSON(value)),
  }));
}

function readLink(text: string): (() => ReadGame)[] {
  return [() => (text.includes('#') ? readAddress(text) : { record: toRecord(decodeGame(text)) })];
}

function readAddress(address: string): ReadGame {
  const fields = new URLSearchParams(address.slice(address.indexOf('#') + 1));
  // A chat program may leave a bracket or a full stop on the last field.
  const field = (name: string): string | undefined => fields.get(name)?.replace(/[^\w-].*/, '');
  const game = decodeGame(field('game') ?? '');
  const record = toRecord(game);

  const given = field('result') ?? record.result;
  const results = game.isOver ? [record.result] : ([...game.rules.colors, 'draw', 'unknown'] as const);
  const result = results.find((known) => known === given);
  if (result === undefined) throw new Error(`the link's result is "${given}", not ${results.join(' or ')}`);

  const at = field('at');
  if (at !== undefined && !/^\d+$/.test(at))
    throw new Error(`the link's at is "${at}", not a number of moves`);
  return { record: { ...record, result }, at: at === undefined ? at : Number(at) };
}

function* recordsIn(text: string, options: Options): Generator<Found> {
  const errors: Error[] = [];
  try {
    for (const found of findGames(text, {
      rules: options.rules,
      style: options.style,
      oneGamePerLine: options['no-one-game-per-line'] ? false : options['one-game-per-line'],
      maxBytes: Infinity,
      maxActions: options['max-actions'],
      onError: (error) => errors.push(error),
    })) {
      yield* errors.splice(0);
      yield found;
    }
  } catch (error) {
    errors.push(new Error((error as Error).message));
  }
  yield* errors;
}
