import type { Game } from '../../game/game.js';
import { checkSourceItem, type GameRecord, sourceItems } from '../../record/record.js';
import { replay } from '../../record/replay.js';
import { visitAll } from '../../record/tree.js';
import { PenteError } from '../../support/errors.js';
import { standardRulesNamed, standardNameOf } from '../tags/standard-rules.js';
import { GAME_START, WRAPPER } from '../text/landmarks.js';
import { Scanner } from '../text/scanner.js';
import { visible } from '../text/tidy.js';
import { ENGINE_RESULT, ENGINES, isName, LEAGUE, rulesOfLeague, STATUS } from './lines.js';

/**
 * Writes one Gomoku or Renju game as a `.psq` file, the format of Piskvork and the Gomocup tournament.
 * The file holds the stones, two names, and which of Freestyle, Standard or Renju was played. It has no place
 * for comments or an opening rule, and its first player is always Black.
 *
 * @throws `invalid-argument` for what the format cannot hold, such as captures, a set-up, variations or a
 * second game. An illegal move throws its own code.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { writePsq } from 'pente-rules/notation';
 *
 * writePsq(Game.fromMoves(['H8', 'J9'], 'freestyle')).split('\r\n', 3); // => ['Piskvorky 15x15, 11:11, 0', '8,8,0', '9,7,0']
 * ```
 * @category Writing
 */
export function writePsq(source: Game | GameRecord | readonly (Game | GameRecord)[]): string {
  const items = sourceItems(source);
  if (items.length !== 1) refuse(`${items.length} games: write a file for each one`);
  const record = checkSourceItem(items[0]);
  const league = leagueOf(record);
  const game = replay(record);
  const stones = game.history.flatMap((action) => (action.type === 'place' ? [game.toXY(action.point)] : []));
  const { names, result } = enginesOf(record);
  return [
    `Piskvorky ${game.rules.width}x${game.rules.height}, 11:11, 0`,
    ...stones.map(({ x, y }) => `${x + 1},${y + 1},0`),
    ...names.map(nameLine),
    '-1',
    `${result},${league}\r\n`,
  ].join('\r\n');
}

function refuse(what: string): never {
  throw new PenteError('invalid-argument', `a .psq file cannot hold ${what}`);
}

function leagueOf({ rules, setup, root, tags }: GameRecord): string {
  if (rules.colors.length > 2) refuse('more than two colors');
  if (rules.captureLengths.length > 0) refuse('a game with captures');
  if (rules.gravity) refuse('a game with gravity');
  if (rules.powerStones > 0) refuse('power stones');
  if (setup !== undefined) refuse('a set-up position');
  for (const { index } of visitAll(root)) if (index > 0) refuse('variations');
  const { name } =
    standardNameOf({ ...rules, colors: ['black', 'white'] }) ??
    refuse(`a game of ${rules.lineLength} in a row`);
  const given = tags[LEAGUE] ?? '';
  return /^\w+$/.test(given) && rulesOfLeague(given) === standardRulesNamed(name) ? given : name;
}

/** The result is the number of the name that won, or 0. A game that came from such a file keeps its own. */
function enginesOf({ tags, rules, result }: GameRecord): { names: string[]; result: string } {
  if (STATUS.test(tags[ENGINE_RESULT] ?? ''))
    return { names: ENGINES.flatMap((tag) => tags[tag] ?? []), result: tags[ENGINE_RESULT] };
  // The file names whoever started first, and a record names White first.
  const players = [tags['Player 1 Name'], tags['Player 2 Name']] as (string | undefined)[];
  if (rules.colors[1] === 'white') players.reverse();
  return {
    names: rules.colors.map((color, index) => tags[ENGINES[index]] ?? players[index] ?? color),
    result: String(rules.colors.findIndex((color) => color === result) + 1),
  };
}

/** A name must not read as a move, or as the start of another game. */
function nameLine(name: string): string {
  const line = visible(name).replace(/\s+/g, ' ').trim() || '?';
  const scanner = new Scanner(line);
  return isName(line) && !scanner.sees(GAME_START) && !scanner.sees(WRAPPER) ? line : `name: ${line}`;
}
