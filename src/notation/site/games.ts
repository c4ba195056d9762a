import type { Rules } from '../../rules/options.js';
import { resolveRules, type RulesInput } from '../../rules/resolve.js';
import { folded } from '../text/tidy.js';

/** A game that pente.org offers. */
interface SiteGame {
  /** PGN's Game tag. */
  readonly name: string;
  /** SGF's GM property. The next number is its speed game, and 50 more its turn-based one. */
  readonly number: number;
  readonly rated: Rules;
  readonly unrated: Rules;
}

function siteGame(name: string, number: number, input: RulesInput): SiteGame {
  const rated = resolveRules(input);
  const unrated = rated.opening === 'tournament' ? resolveRules({ ...rated, opening: 'center' }) : rated;
  return { name, number, rated, unrated };
}

export const SITE_GAMES: readonly SiteGame[] = [
  siteGame('Pente', 101, 'tournament'),
  siteGame('Keryo-Pente', 103, 'keryo'),
  siteGame('Gomoku', 105, { variant: 'gomoku', size: 19, players: 2, opening: 'center' }),
  siteGame('D-Pente', 107, 'd-pente'),
  siteGame('G-Pente', 109, 'g-pente'),
  siteGame('Poof-Pente', 111, 'poof'),
  siteGame('Boat-Pente', 115, 'boat'),
  siteGame('DK-Pente', 117, 'dk-pente'),
  siteGame('O-Pente', 125, 'o-pente'),
  siteGame('Swap2-Pente', 127, 'swap2'),
  siteGame('Swap2-Keryo', 129, 'swap2-keryo'),
];

const BY_NAME = new Map([
  ['pro-pente', SITE_GAMES[0]],
  ...SITE_GAMES.map((game): [string, SiteGame] => [game.name.toLowerCase(), game]),
]);

export function gameNamed(name: string): SiteGame | undefined {
  return BY_NAME.get(name.toLowerCase()) ?? BY_NAME.get(folded(name).replace(/^speed /, ''));
}

/** The Game tag for a GM number. */
export function nameOfNumber(number: number): string | undefined {
  const live = number > 150 ? number - 50 : number;
  const isSpeed = live % 2 === 0;
  const game = SITE_GAMES.find((candidate) => candidate.number === (isSpeed ? live - 1 : live));
  return game && (isSpeed ? `Speed ${game.name}` : game.name);
}

export function numberOfName(name: string): number {
  return (gameNamed(name) ?? SITE_GAMES[0]).number + Number(folded(name).startsWith('speed '));
}

export function rulesOf(game: SiteGame, isRated: boolean): Rules {
  return isRated ? game.rated : game.unrated;
}
