import { gridOf } from '../../board/grid.js';
import { readGame } from '../../game/access.js';
import { Game } from '../../game/game.js';
import { PenteError } from '../../support/errors.js';
import { scramble } from '../../support/hash.js';
import { mustBe, quote, readOneOf } from '../../support/input.js';
import { positionLine, readPositionLine } from '../position/line.js';
import { gameFromSketch } from '../position/sketch.js';
import { packActions, unpackActions } from './actions.js';
import { BitReader, BitWriter, digitsOf } from './bits.js';
import { packRules, unpackRules } from './rules.js';

const CODE = 'invalid-save';
const VERSION = '1';
const SETUP_LENGTH_BITS = 10;
const CHECKSUM_DIGITS = 4;
const LONGEST_TEXT = 4_000_000;

/**
 * A whole game as a short text that is safe in a URL: its rules, its set-up and every action.
 *
 * @throws `invalid-argument` if it is not a `Game`, or `too-large` over 4 million characters.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { decodeGame, encodeGame } from 'pente-rules/notation';
 *
 * const link = `/play#${encodeGame(Game.fromMoves(['K10', 'L9', 'N10'], 'keryo'))}`;
 * decodeGame(link.split('#')[1]).lastMove; // => 'N10'
 * ```
 * @category Writing
 */
export function encodeGame(game: Game): string {
  const { setup, actions } = readGame(game).toJSON();
  const { rules } = game;
  const writer = new BitWriter().writeDigits(VERSION);
  packRules(writer, rules);

  writer.write(Number(setup !== undefined), 1);
  if (setup !== undefined) {
    const line = positionLine(game.at(0));
    writer.write(line.length, SETUP_LENGTH_BITS).writeDigits(line.replaceAll('.', '-'));
  }

  packActions(writer, gridOf(rules), actions);
  const body = writer.finish();
  checkLength(body.length + CHECKSUM_DIGITS);
  return body + checksumOf(body);
}

function checkLength(length: number): void {
  if (length > LONGEST_TEXT)
    throw new PenteError('too-large', `a link may hold at most ${LONGEST_TEXT} characters`);
}

/**
 * Opens what {@link encodeGame} wrote, in this release or any earlier one.
 *
 * @throws `invalid-save` if the text is cut short or damaged, or `too-large` over 4 million characters.
 * @example
 * ```ts
 * import { decodeGame } from 'pente-rules/notation';
 *
 * decodeGame('1AAtGQtw2Ao6').stones('white'); // => ['K10', 'N10']
 * ```
 * @category Reading
 */
export function decodeGame(text: string): Game {
  if (typeof text !== 'string') throw mustBe(CODE, 'a link', 'a string', text);
  checkLength(text.length);
  const link = text.trim();
  const body = link.slice(0, -CHECKSUM_DIGITS);
  if (!/^[\w-]+$/.test(body) || body + checksumOf(body) !== link)
    throw new PenteError(CODE, `the link ${quote(link)} is cut short or damaged: copy it again`);
  try {
    return unpackGame(new BitReader(body));
  } catch (cause) {
    throw new PenteError(CODE, `the link is not valid: ${(cause as Error).message}`, { cause });
  }
}

function unpackGame(reader: BitReader): Game {
  readOneOf(CODE, 'its version', reader.readDigits(1), [VERSION]);
  const rules = unpackRules(reader);
  let game =
    reader.read(1) === 0
      ? Game.create(rules)
      : gameFromSketch(
          readPositionLine(reader.readDigits(reader.read(SETUP_LENGTH_BITS)).replaceAll('-', '.')),
          rules,
        );
  for (const action of unpackActions(reader, gridOf(rules))) game = game.apply(action);
  return game;
}

/** Without it, a link that lost its end would open as a shorter game. */
export function checksumOf(body: string): string {
  let sum = 1;
  for (let index = 0; index < body.length; index++) sum = scramble(sum + body.charCodeAt(index));
  return digitsOf(sum, CHECKSUM_DIGITS);
}
