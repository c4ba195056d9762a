import { createReadStream, existsSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { type Lettering, shownMessage } from '../board/lettering.js';
import { type Game, isPenteError } from '../index.js';
import { replay, walk } from '../notation/index.js';
import { decode } from '../notation/text/decode.js';
import { MAX_BYTES } from '../support/limits.js';
import type { Call } from './command.js';
import type { FlagName, Options } from './options.js';
import { type Found, gamesIn, LINK, type ReadGame } from './readers.js';

export const INPUT_FLAGS: readonly FlagName[] = [
  'game',
  'rules',
  'style',
  'one-game-per-line',
  'no-one-game-per-line',
  'encoding',
  'max-bytes',
  'max-actions',
];

/** One game of the input. */
export interface Entry extends ReadGame {
  readonly file?: string;
  /** Its place in its file, from 1. Broken games count too. */
  readonly number: number;
  /** Its file and its number, for messages. */
  readonly label: string;
  /** An answer is lettered as the question was. */
  readonly lettering: Lettering;
}

const FILE_NAME = /[\\/][^\d]|\.[a-z]{2,}$/i;
/** The library's messages name its options, which are flags here. */
const FLAG_NAMES: readonly [RegExp, string][] = [
  [/the (rules|encoding) option/, '--$1'],
  [/the style "renju"(.*)or "points"/, '--style renju$1or --style points'],
  [/oneGamePerLine as false or true/, '--no-one-game-per-line or --one-game-per-line'],
  [/raise maxActions/, 'raise --max-actions'],
  [/raise maxBytes/, 'raise --max-bytes'],
];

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
      if (found instanceof Error && (isWanted || !('line' in found)))
        terminal.fail(
          prefix + FLAG_NAMES.reduce((text, [name, flag]) => text.replace(name, flag), found.message),
        );
      if (found instanceof Error || !isWanted) continue;
      const lettering = (found.style ?? options.style) === 'renju' ? 'renju' : 'pente';
      try {
        terminal.progress(label);
        await use({ ...found, file, number, label, lettering });
      } catch (error) {
        // A failed write is no fault of this game.
        if ('syscall' in (error as Error)) throw error;
        const line = isFile(input) && found.line !== undefined ? ` (line ${found.line})` : '';
        terminal.fail(
          `${label}${line}: ${isPenteError(error) ? shownMessage(error.message, lettering) : (error as Error).message}`,
        );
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

/** Throws for an illegal move in any line. */
export function checkLegal({ record }: Entry): void {
  const steps = walk(record, {
    onError(error, path) {
      if (path.some((index) => index > 0)) error.message = `in a variation, ${error.message}`;
      throw error;
    },
  })[Symbol.iterator]();
  while (!steps.next().done);
}

/** What a line of JSON starts with, to say which game it is about. */
export function placeOf({ file, number }: Entry): { file?: string; game: number } {
  return { file, game: number };
}

function isFile(input: string): boolean {
  return input === '-' || existsSync(input) || (FILE_NAME.test(input) && !LINK.test(input));
}

async function gamesOf(input: string, { options, terminal }: Call): Promise<Iterable<Found>> {
  if (!isFile(input)) return gamesIn(input, options);
  try {
    const stream = input === '-' ? terminal.streams.stdin : createReadStream(input);
    const bytes = await bytesOf(stream, options['max-bytes'] ?? MAX_BYTES);
    return gamesIn(decode(bytes, Infinity, options.encoding), options);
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
    size += chunk.length;
    if (size > maxBytes) throw new Error(`the input is over ${maxBytes} bytes: raise --max-bytes`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
