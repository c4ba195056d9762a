import { positionOf, readGame, startOf } from '../../game/access.js';
import { readNames } from '../../game/arguments.js';
import type { Game } from '../../game/game.js';
import { checkRecord, checkTags, type GameRecord } from '../../record/record.js';
import { afterIfLegal } from '../../record/replay.js';
import { visitAll } from '../../record/tree.js';
import { COLORS } from '../../rules/options.js';
import type { Position } from '../../rules/position.js';
import { colorOfSeat, seatCount } from '../../rules/turns.js';
import { isBlank, usualName } from './tags.js';

/**
 * Turns the players' names, which go by seat, into tags for {@link toRecord}, which go by color. After a swap
 * the two differ, so pass the game as it stands at its end. An empty name gets no tag.
 *
 * @throws `invalid-argument` if `names` is not a list of strings, with at most one for each seat.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { playerTags } from 'pente-rules/notation';
 *
 * const game = Game.create({ opening: 'pie' }).place('K10').choose('white');
 * playerTags(game, ['Ann', 'Bo']); // => { 'Player 1 Name': 'Bo', 'Player 2 Name': 'Ann' }
 * ```
 * @category Records
 */
export function playerTags(game: Game, names: readonly string[]): Record<string, string> {
  const given = readNames(readGame(game).rules, names);
  const players = numbersBySeat(positionOf(game)).map((number, seat) => ({ number, name: given[seat] }));
  const named = players.filter(({ name }) => name !== '').sort((a, b) => a.number - b.number);
  return Object.fromEntries(named.map(({ number, name }) => [nameTag(number), name]));
}

/**
 * The names of a record's players, by seat. A name that is unknown is `''`.
 *
 * @throws `invalid-argument` for a record that is not well formed.
 * @example
 * ```ts
 * import { namesOf, readRecords } from 'pente-rules/notation';
 *
 * namesOf(readRecords('(;GM[4]PB[Ann]PW[Bo];B[hh])')[0]); // => ['Ann', 'Bo']
 * ```
 * @category Records
 */
export function namesOf(record: GameRecord): string[] {
  const checked = checkRecord(record);
  const tags = new Map(
    Object.entries(checkTags(checked.tags)).map(([name, value]) => [usualName(name), value]),
  );
  let position = positionOf(startOf(checked));
  // Seats change colors only in the opening.
  for (const { node, index } of visitAll(checked.root)) {
    if (index > 0 || position.turn.opening === null) break;
    position = afterIfLegal(position, node);
  }
  return numbersBySeat(position)
    .map((number) => tags.get(nameTag(number)) ?? '')
    .map((name) => (isBlank(name) ? '' : name));
}

function nameTag(number: number): string {
  return `Player ${number} Name`;
}

/** Player 1 is White and Player 2 is Black. Other colors take the free numbers in turn order, and partners follow. */
function numbersBySeat({ ruleset: { rules }, turn }: Position): number[] {
  const { colors } = rules;
  const known = COLORS.slice(0, 2);
  const others = colors.filter((color) => !known.includes(color));
  const order = colors.map((_, place) =>
    place < 2 && colors.includes(known[place]) ? known[place] : others.shift(),
  );
  return Array.from({ length: seatCount(rules) }, (_, seat) => {
    const place = order.indexOf(colors[colorOfSeat(rules, turn, seat)]);
    return 1 + place + seat - (seat % colors.length);
  });
}
