import { positionOf, startOf } from '../../game/access.js';
import type { GameRecord } from '../../record/record.js';
import { mainLine } from '../../record/tree.js';
import type { Rules } from '../../rules/options.js';
import { resolveRules } from '../../rules/resolve.js';
import { afterIfLegal } from '../../record/replay.js';
import { insertChoice } from '../site/implied-actions.js';
import type { Header } from '../tags/header.js';
import { resultText } from '../../record/result.js';
import { RULES } from '../tags/tags.js';
import { folded } from '../text/tidy.js';

// PlayOK's Gomoku is played with Swap2. Its tags and its result speak of seats: `Black` is seat 0 and
// `White` seat 1, whichever colors they take, and 1-0 is seat 0's win.

const GAME_TYPE = /^61,(\d+)$/;
const PAIRED_TAGS = [
  ['Player 1 Name', 'Player 2 Name'],
  ['Player 1 Rating', 'Player 2 Rating'],
  ['WhiteElo', 'BlackElo'],
];

/** The rules, if the game is PlayOK's. */
export function readPlayOkRules(header: Header): Rules | undefined {
  const size = GAME_TYPE.exec(folded(header.tags.Game ?? ''))?.[1];
  if (size === undefined || RULES in header.own) return undefined;
  return header.blame('Game', () =>
    resolveRules({ variant: 'gomoku', opening: 'swap2', size: Number(size) }),
  );
}

/** Makes the record speak of colors, as all others do. */
export function fromPlayOk(record: GameRecord): void {
  const { tags, root } = record;
  // A fourth stone with no choice before it means that seat 1 deferred.
  if (mainLine(root)[3]?.action.type === 'place') insertChoice(record, 'defer');
  const { turn } = mainLine(root)
    .slice(0, 7)
    .reduce(afterIfLegal, positionOf(startOf(record)));
  if (!turn.swapped && (record.result === 'white' || record.result === 'black')) {
    record.result = record.result === 'white' ? 'black' : 'white';
  }
  tags.Game = 'Gomoku';
  if ('Result' in tags) tags.Result = resultText(record.result);
  if (!turn.swapped) return;

  const given: Partial<Record<string, string>> = { ...tags };
  for (const [name, other] of PAIRED_TAGS.flatMap((pair) => [pair, [pair[1], pair[0]]])) {
    if (given[other] === undefined) delete tags[name];
    else tags[name] = given[other];
  }
}
