// Plays this build against another, to judge a change to the engine.
// Run: npm run match -- OTHER/dist/engine.js [VARIANT] [GAMES] [MILLISECONDS]
import { pathToFileURL } from 'node:url';
import * as ours from 'pente-rules/engine';
import { playMatch } from './matches.js';

const [file, rules = 'standard', games = '400', timeMs = '10'] = process.argv.slice(2);
const players = [ours, await import(pathToFileURL(file).href)].map(
  ({ think }) =>
    (game, seed) =>
      think(game, { timeMs: Number(timeMs), seed }).action,
);
const share = playMatch(players, { rules, games: Number(games) });
console.log(
  `This build scores ${(100 * share).toFixed(1)}% ± ${(100 / Math.sqrt(Number(games))).toFixed(1)}`,
);
