import { createReadStream, existsSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { Game } from '../index.js';
import { decodeGame, type GameRecord, iterateRecords, replay, toRecord } from '../notation/index.js';
import type { Call } from './command.js';
import type { FlagName, Options } from './options.js';

export const INPUT_FLAGS: readonly FlagName[] = [
  'game',
  'rules',
  'style',
  'one-game-per-line',
  'encoding',
  'max-bytes',
  'max-actions',
];

/** One game of the input. */
export interface Entry {
  readonly record: GameRecord;
  readonly file?: string;
  /** Its place in its file, from 1. Broken games count too. */
  readonly number: number;
  /** Its file and its number, for messages. */
  readonly label: string;
  /** The move that its link points at. */
  readonly at?: number;
}

type Found = Pick<Entry, 'record' | 'at'> | Error;

const USUAL_MAX_BYTES = 64 * 1024 * 1024;
/** What `encodeGame` gives, alone or in the address of the example board. Digits alone are a list of columns. */
const LINK = /^(?:\S*#game=([\w-]+)(?:&at=(\d+))?\S*|(?!\d+$)(1[\w-]{5,}))$/;
const FILE_NAME = /[\\/][^\d]|\.[a-z]{2,}$/i;
const JSON_START = /^\{\s*"\w+"\s*:/;

/** Calls `use` for one game at a time. A game that is broken, or that `use` rejects, is reported and the rest go on. */
export async function forEachGame(call: Call, use: (entry: Entry) => Promise<void> | void): Promise<void> {
  const { inputs, options, terminal } = call;
  const isOneList = inputs.every((input) => !isFile(input) && !LINK.test(input));
  for (const input of isOneList ? [inputs.join(' ')] : inputs) {
    const file = isFile(input) && input !== '-' ? input : undefined;
    const prefix = file === undefined ? '' : `${file}: `;
    let number = 0;
    for (const found of await gamesOf(input, call)) {
      const isWanted = (options.game ?? number + 1) === ++number;
      const label = `${prefix}game ${number}`;
      if (found instanceof Error && (isWanted || !('line' in found))) terminal.fail(prefix + found.message);
      if (found instanceof Error || !isWanted) continue;
      try {
        terminal.progress(label);
        await use({ ...found, file, number, label });
      } catch (error) {
        // A failed write is no fault of this game.
        if ('syscall' in (error as Error)) throw error;
        terminal.fail(`${label}: ${(error as Error).message}`);
      }
      if (number === options.game) break;
    }
    if (number < (options.game ?? 0))
      terminal.fail(`${prefix}there is no game ${options.game}: the input has ${number}`);
  }
}

/** The position that `--at` or a link asks for, or else the last one. */
export function positionOf({ record, at }: Entry, options: Options): Game {
  const game = replay(record);
  const moves = options.at ?? at ?? game.history.length;
  if (moves > game.history.length)
    throw new Error(`there is no move ${moves}: the game has ${game.history.length}`);
  return game.at(moves);
}

/** What a line of JSON starts with, to say which game it is about. */
export function placeOf({ file, number }: Entry): { file?: string; game: number } {
  return { file, game: number };
}

function isFile(input: string): boolean {
  return input === '-' || existsSync(input) || (FILE_NAME.test(input) && !LINK.test(input));
}

async function gamesOf(input: string, { options, terminal }: Call): Promise<Iterable<Found>> {
  if (!isFile(input)) return gamesIn(input, input, options);
  try {
    const stream = input === '-' ? terminal.streams.stdin : createReadStream(input);
    const bytes = await bytesOf(stream, options['max-bytes'] ?? USUAL_MAX_BYTES);
    return gamesIn(bytes, new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes), options);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return [
      new Error(
        code === 'ENOENT' ? 'there is no such file' : code === 'EISDIR' ? 'this is a folder' : message,
      ),
    ];
  }
}

async function bytesOf(stream: Readable, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > maxBytes)
      throw new Error(`the input is over ${maxBytes} bytes: raise --max-bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** It also reads the JSON and the links that `convert` writes. */
function gamesIn(input: string | Uint8Array, text: string, options: Options): Iterable<Found> {
  const start = text.trimStart();
  if (JSON_START.test(start)) return eachPart(text, /^(?=\{)/m, readJson);
  return LINK.test(start.split(/[\r\n]/, 1)[0].trim())
    ? eachPart(text, /^/m, readLink)
    : recordsIn(input, options);
}

function* eachPart(text: string, separator: RegExp, read: (part: string) => Found): Generator<Found> {
  let line = 1;
  for (const part of text.split(separator)) {
    try {
      if (part.trim() !== '') yield read(part.trim());
    } catch (error) {
      yield Object.assign(new Error(`line ${line}: ${(error as Error).message}`), { line });
    }
    line += part.split('\n').length - 1;
  }
}

function readJson(text: string): Found {
  const value = JSON.parse(text) as object;
  return { record: 'format' in value ? toRecord(Game.fromJSON(value)) : (value as GameRecord) };
}

function readLink(text: string): Found {
  const [, code = text, at] = (LINK.exec(text) ?? []) as (string | undefined)[];
  return { record: toRecord(decodeGame(code)), at: at === undefined ? at : Number(at) };
}

function* recordsIn(input: string | Uint8Array, options: Options): Generator<Found> {
  const errors: Error[] = [];
  try {
    for (const record of iterateRecords(input, {
      rules: options.rules,
      style: options.style,
      oneGamePerLine: options['one-game-per-line'],
      encoding: options.encoding,
      maxBytes: options['max-bytes'],
      maxActions: options['max-actions'],
      onError: (error) => errors.push(error),
    })) {
      yield* errors.splice(0);
      yield { record };
    }
  } catch (error) {
    errors.push(new Error((error as Error).message));
  }
  yield* errors;
}
