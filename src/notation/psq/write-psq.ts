import type { Game } from '../../game/game.js';
import { checkProperties, checkSourceItem, type GameRecord, sourceItems } from '../../record/record.js';
import { replay } from '../../record/replay.js';
import { mainLine, visitAll } from '../../record/tree.js';
import { PenteError } from '../../support/errors.js';
import { standardRulesNamed, standardNameOf } from '../tags/standard-rules.js';
import { GAME_START, WRAPPER } from '../text/landmarks.js';
import { Scanner } from '../text/scanner.js';
import { visible } from '../text/tidy.js';
import {
  ENGINE_RESULT,
  ENGINES,
  isName,
  LEAGUE,
  LEVELS,
  MOVE_TIME,
  rulesOfLeague,
  STATUS,
  STATUS_TAG,
  USUAL,
} from './lines.js';

/**
 * Writes one Gomoku or Renju game as a `.psq` file, the format of Piskvork and the Gomocup tournament.
 * The file holds the stones, and which of Freestyle, Standard or Renju was played. A game that came from
 * such a file also keeps its header, times and engines. There is no place for comments, people's names or an
 * opening rule, and the first player is always Black.
 *
 * @throws `invalid-argument` for what the format cannot hold, such as captures, a set-up, variations or a
 * second game. An illegal move throws its own code.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { writePsq } from 'pente-rules/notation';
 *
 * writePsq(Game.fromMoves(['H8', 'J9'], 'freestyle')).split('\r\n', 3); // => ['Piskvorky 15x15, 0:0, 0', '8,8,0', '9,7,0']
 * ```
 * @category Writing
 */
export function writePsq(source: Game | GameRecord | readonly (Game | GameRecord)[]): string {
  const items = sourceItems(source);
  if (items.length !== 1) refuse(`${items.length} games: write a file for each one`);
  const record = checkSourceItem(items[0]);
  const league = leagueOf(record);
  const game = replay(record);
  const { tags, rules } = record;
  const tagOr = (name: string, form: RegExp, usual: string): string =>
    form.test(tags[name] ?? '') ? tags[name] : usual;
  const levels = tagOr(LEVELS, /^\d+:\d+, -?\d+$/, USUAL.levels);
  const stones = mainLine(record.root).flatMap(({ action, properties }) => {
    if (action.type !== 'place') return [];
    const { x, y } = game.toXY(action.point);
    const [time = ''] = checkProperties(properties)[MOVE_TIME] ?? [];
    return `${x + 1},${y + 1},${STATUS.test(time) ? time : 0}`;
  });
  const names = ENGINES.flatMap((tag) => tags[tag] ?? []);
  return [
    `Piskvorky ${rules.width}x${rules.height}, ${levels}`,
    ...stones,
    ...(names.length > 0 || ENGINE_RESULT in tags ? names : USUAL.names).map(nameLine),
    tagOr(STATUS_TAG, STATUS, USUAL.status),
    `${tagOr(ENGINE_RESULT, STATUS, winnersNumber(record, levels))},${league}\r\n`,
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

/** Which of the two names won, or 0. The header ends in 1 if the second name started. */
function winnersNumber({ rules, result }: GameRecord, levels: string): string {
  const colors = levels.endsWith(' 1') ? [...rules.colors].reverse() : rules.colors;
  return String(colors.findIndex((color) => color === result) + 1);
}

/** A name must not read as a move, or as the start of another game. */
function nameLine(name: string): string {
  const line = visible(name).replace(/\s+/g, ' ').trim() || '?';
  const scanner = new Scanner(line);
  return isName(line) && !scanner.sees(GAME_START) && !scanner.sees(WRAPPER) ? line : `name: ${line}`;
}
