import type { GameRecord } from '../record/record.js';
import { resolveRules, type RulesInput } from '../rules/resolve.js';
import { isPenteError, type PenteError } from '../support/errors.js';
import { checkFunction, readInteger, readOptions } from '../support/input.js';
import type { Format, Settings } from './format.js';
import { MOVE_LIST } from './moves/move-list.js';
import { type MoveStyle, readStyle } from './moves/style.js';
import { firstTag, PGN } from './pgn/read-pgn.js';
import { SGF, sgfStart } from './sgf/read-sgf.js';
import { decode } from './text/decode.js';
import { Scanner } from './text/scanner.js';

/**
 * How {@link readRecords} reads.
 * @category Reading
 */
export interface ReadOptions {
  /** The rules of a bare move list (default: standard Pente), or rules to use in place of a file's own. */
  readonly rules?: RulesInput;
  /** Default: relative if the list holds `0` or a two-part move such as `L1U3`, else points. */
  readonly style?: MoveStyle;
  /** The largest input, with a string measured as UTF-8. Default: 64 MiB. */
  readonly maxBytes?: number;
  /** Is given each broken game's error, in place of a throw, and the other games are still read. */
  readonly onError?: (error: PenteError) => void;
}

const CODE = 'invalid-argument';
const MAX_BYTES = 64 * 1024 * 1024;

/**
 * Reads every game of a PGN file, an SGF file or a bare move list, whichever the input is. Bytes
 * may be UTF-8, UTF-16 or Windows-1252. It does not play the moves: {@link replay} does.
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
  const {
    rules,
    style,
    maxBytes = MAX_BYTES,
    onError,
  } = readOptions(options, ['rules', 'style', 'maxBytes', 'onError']);
  if (onError !== undefined) checkFunction('onError', onError);
  const settings = {
    rules: rules === undefined ? rules : resolveRules(rules as RulesInput),
    style: readStyle(style),
  };
  const limit = maxBytes === Infinity ? Infinity : readInteger(CODE, 'maxBytes', maxBytes, 0);

  const scanner = new Scanner(decode(input, limit));
  if (!/[^\s,]/.test(scanner.text)) scanner.fail('there is no game here: the input is empty');
  return readGames(scanner, formatOf(scanner.text), settings, onError as ReadOptions['onError']);
}

/** Whichever shows first: a comment in one format may quote the other. */
function formatOf(text: string): Format {
  const tag = firstTag(text);
  if (sgfStart(tag < 0 ? text : text.slice(0, text.indexOf('[', tag) + 1)) >= 0) return SGF;
  return tag < 0 ? MOVE_LIST : PGN;
}

function readGames(
  scanner: Scanner,
  format: Format,
  settings: Settings,
  onError: ReadOptions['onError'],
): GameRecord[] {
  const records: GameRecord[] = [];
  for (;;) {
    let start = scanner.index;
    try {
      if (!format.findGame(scanner)) return records;
      start = scanner.index;
      records.push(format.readGame(scanner, settings));
    } catch (error) {
      if (onError === undefined || !isPenteError(error)) throw error;
      onError(error);
      format.skipGame(scanner, start);
    }
  }
}
