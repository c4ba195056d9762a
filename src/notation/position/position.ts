import { readGame } from '../../game/access.js';
import type { Game } from '../../game/game.js';
import type { RulesInput } from '../../rules/resolve.js';
import { PenteError } from '../../support/errors.js';
import { mustBe } from '../../support/input.js';
import { tidyText, visible } from '../text/tidy.js';
import { readDiagram } from './diagram.js';
import { positionLine, readPositionLine } from './line.js';
import { gameFromSketch } from './sketch.js';

const LONGEST_TEXT = 128 * 1024;

/**
 * Opens a line from {@link writePosition}, or a diagram as `game.toString()` prints it.
 *
 * @param rules - Default: standard Pente. The board has the text's size, and rules that state another are refused.
 * @throws `invalid-position`, or `too-large` over 128 KiB.
 * @example
 * ```ts
 * import { readPosition } from 'pente-rules/notation';
 *
 * const game = readPosition(`
 *      A B C D E
 *    3 . . . . .
 *    2 O X X . .
 *    1 . . . . .
 * `);
 * game.place('D2').stonesCapturedBy('white'); // => 2
 * ```
 * @category Positions
 */
export function readPosition(text: string, rules?: RulesInput): Game {
  if (typeof text !== 'string') throw mustBe('invalid-position', 'a position', 'a string', text);
  if (text.length > LONGEST_TEXT)
    throw new PenteError('too-large', `a position may hold at most ${LONGEST_TEXT} characters`);
  const tidy = visible(tidyText(text));
  return gameFromSketch(
    tidy.trim().includes('\n') ? readDiagram(tidy) : readPositionLine(tidy.trim()),
    rules,
  );
}

/**
 * Writes a position as one line, which is safe in a URL and opens in every later release. It holds the
 * board's size, but not the other rules or the history.
 *
 * @throws `invalid-argument` if `game` is not a `Game`.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { writePosition } from 'pente-rules/notation';
 *
 * writePosition(Game.fromMoves(['C3', 'D3', 'A1'], { size: 5 })); // => '5.5.2wb1.5.w4_b'
 * ```
 * @category Positions
 */
export function writePosition(game: Game): string {
  return positionLine(readGame(game));
}
