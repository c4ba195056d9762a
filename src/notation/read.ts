import type { Lettering } from '../board/lettering.js';
import type { GameRecord } from '../record/record.js';
import { resolveRules, type RulesInput } from '../rules/resolve.js';
import { PenteError } from '../support/errors.js';
import { checkFunction, readFlag, readInteger, readOptions } from '../support/input.js';
import { copyJson } from '../support/json.js';
import { MAX_BYTES } from '../support/limits.js';
import { type FoundGame, GamesInText } from './games-in-text.js';
import { type MoveStyle, readStyle } from './moves/style.js';
import { Reading } from './reading.js';
import { decode, readEncoding } from './text/decode.js';
import { tidyText } from './text/tidy.js';

/**
 * The options of {@link readRecords}.
 * @category Reading
 */
export interface ReadOptions {
  /**
   * The rules of a plain move list (default: standard Pente), or rules to use in place of a file's own. A
   * file that states its board's size keeps it.
   */
  readonly rules?: RulesInput | undefined;
  /** How points are written. Without it, a list whose moves do not show their style is refused. */
  readonly style?: MoveStyle | undefined;
  /**
   * `true` if each line of a move list is a game of its own, and `false` if a line end is only a space.
   * Without it, lines that could be either are refused.
   */
  readonly oneGamePerLine?: boolean | undefined;
  /** The largest input, with a string measured as UTF-8. Default: 64 MiB. */
  readonly maxBytes?: number | undefined;
  /** The most actions in the whole input. Default: 5 million. */
  readonly maxActions?: number | undefined;
  /** The encoding of bytes with no byte-order mark, as a label of `TextDecoder`. Default: SGF's `CA`, or UTF-8. */
  readonly encoding?: string | undefined;
  /** Is called with the error of each broken game, instead of throwing it. The other games are still read. */
  readonly onError?: ((error: PenteError) => void) | undefined;
}

const OPTIONS = ['rules', 'style', 'oneGamePerLine', 'maxBytes', 'maxActions', 'encoding', 'onError'];
const MAX_ACTIONS = 5_000_000;
const MOST_RECORDS = 1_000_000;

/**
 * Reads every game of PGN, SGF, `.psq` or plain move lists, from a file or from pasted text. It never skips a
 * tag, a move or a game without an error. It does not check that the moves are legal, which {@link replay}
 * does.
 *
 * @throws `invalid-record` with `line` and `column`, or `too-large`.
 * @example
 * ```ts
 * import { readRecords } from 'pente-rules/notation';
 *
 * const [record] = readRecords('[Game "Keryo-Pente"]\n[Result "0-1"]\n\n1. K10 L9 0-1');
 * [record.rules.capturedStonesToWin, record.result]; // => [15, 'black']
 * ```
 * @category Reading
 */
export function readRecords(input: string | Uint8Array, options?: ReadOptions): GameRecord[] {
  const records: GameRecord[] = [];
  for (const record of iterateRecords(input, options)) {
    if (records.push(record) > MOST_RECORDS)
      throw new PenteError('too-large', `the input holds over ${MOST_RECORDS} games: use iterateRecords`);
  }
  return records;
}

/**
 * Works like {@link readRecords}, but gives one game at a time, so that only the text and that game are in
 * memory.
 *
 * @throws As {@link readRecords}. A bad option or bytes that cannot be decoded throw at once, and a broken
 * game throws when it is reached.
 * @example
 * ```ts
 * import { iterateRecords, replay } from 'pente-rules/notation';
 *
 * Array.from(iterateRecords('1. K10 L9 2. N10\n1. K10'), (record) => replay(record).ply); // => [3, 1]
 * ```
 * @category Reading
 */
export function iterateRecords(input: string | Uint8Array, options?: ReadOptions): Iterable<GameRecord> {
  const games = findGames(input, options);
  return {
    *[Symbol.iterator]() {
      for (const { record } of games) yield record;
    },
  };
}

/** As `iterateRecords`, with how each game stands in the text. */
export function findGames(
  input: string | Uint8Array,
  options?: ReadOptions,
  listLettering?: Lettering,
): Iterable<FoundGame> {
  const fields = readOptions(options, OPTIONS);
  const onError = fields.onError as ReadOptions['onError'];
  if (onError !== undefined) checkFunction('onError', onError);
  resolveRules(fields.rules as RulesInput | undefined);
  // A copy, because the games are read later.
  const rules = fields.rules === undefined ? undefined : copyJson(fields.rules as RulesInput);
  const style = readStyle(fields.style);
  const oneGamePerLine =
    fields.oneGamePerLine === undefined
      ? undefined
      : readFlag('invalid-argument', 'oneGamePerLine', fields.oneGamePerLine);
  const maxActions = readLimit('maxActions', fields.maxActions, MAX_ACTIONS);
  const saved = decode(
    input,
    readLimit('maxBytes', fields.maxBytes, MAX_BYTES),
    readEncoding(fields.encoding),
  );
  const text = tidyText(saved);
  return {
    [Symbol.iterator]: () =>
      new GamesInText(new Reading({ rules, style, oneGamePerLine, maxActions, listLettering }), onError).read(
        text,
      ),
  };
}

function readLimit(name: string, value: unknown, usual: number): number {
  if (value === undefined) return usual;
  return value === Infinity ? value : readInteger('invalid-argument', name, value, 0);
}
