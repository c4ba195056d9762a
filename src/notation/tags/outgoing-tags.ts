import { startOf } from '../../game/access.js';
import type { GameRecord } from '../../record/record.js';
import type { Rules } from '../../rules/options.js';
import { hasOwn } from '../../support/json.js';
import { writePosition } from '../position/position.js';
import { gameNamed, rulesOf, SITE_GAMES } from '../site/games.js';
import { resultText } from '../../record/result.js';
import { readResult } from './results.js';
import { countDifferences, rulesText } from './rules-text.js';
import { isBlank, OWN_TAGS, readYesOrNo, RULES, SETUP, usualName } from './tags.js';

/** A record's tags, corrected to say what its rules and result do, and the library's own that it needs. */
export function tagsToWrite(record: GameRecord): { tags: Map<string, string>; own: Map<string, string> } {
  const given = withUsualNames(record.tags);
  const { name, isRated, isExact } = closestSiteGame(record.rules, given);
  const tags = given.has('Game') ? given : new Map([['Game', name], ...given]);
  tags.set('Game', name);

  // A file's own tags may leave a rated game's Rated out. A bare game always gets one.
  const rating = given.get('Rated') ?? '';
  const mayStayBlank = isRated && tags === given && isBlank(rating);
  if (readYesOrNo(rating) !== isRated && !mayStayBlank) tags.set('Rated', isRated ? 'Y' : 'N');
  if (readResult(tags.get('Result') ?? 'none') !== record.result)
    tags.set('Result', resultText(record.result));

  const own = new Map<string, string>();
  if (!isExact) own.set(RULES, rulesText(record.rules));
  if (record.setup !== undefined) own.set(SETUP, writePosition(startOf(record)));
  return { tags, own };
}

/** Spells known tags as the site does, unless two would then share a name. */
function withUsualNames(tags: Record<string, string>): Map<string, string> {
  const renamed = new Map<string, string>();
  for (const [name, value] of Object.entries(tags)) {
    const usual = usualName(name);
    const isTaken = renamed.has(usual) || hasOwn(tags, usual) || OWN_TAGS.includes(usual);
    renamed.set(isTaken ? name : usual, value);
  }
  return renamed;
}

/** Among games that are as close, the one that the tags already name wins. */
function closestSiteGame(
  rules: Rules,
  tags: Map<string, string>,
): { name: string; isRated: boolean; isExact: boolean } {
  const givenName = tags.get('Game') ?? '';
  const givenGame = gameNamed(givenName);
  // A free opening is closer to an unrated game, whose moves the site would accept.
  const givenRating = readYesOrNo(tags.get('Rated')) ?? rules.opening !== 'free';
  // A game that is said to be unrated stays so. If it had the tournament opening, our own tag says that.
  const ratings = readYesOrNo(tags.get('Rated')) === false ? [false] : [givenRating, !givenRating];
  let closest = { name: givenName, isRated: givenRating, differences: Infinity };
  for (const game of givenGame ? [givenGame, ...SITE_GAMES] : SITE_GAMES) {
    for (const isRated of ratings) {
      if (closest.differences === 0) break;
      const differences = countDifferences(rules, rulesOf(game, isRated));
      if (differences < closest.differences)
        closest = { name: game === givenGame ? givenName : game.name, isRated, differences };
    }
  }
  return { ...closest, isExact: closest.differences === 0 };
}
