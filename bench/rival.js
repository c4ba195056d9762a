// Plays this build against another at equal time, until a sequential test decides whether it is stronger.
// Run: RIVAL=path/to/its/dist [RULES=keryo] [TIME_MS=20] npm run bench -- rival
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { think } from 'pente-rules/engine';
import { describeMatch, sequentialTest } from '../scripts/match/sequential-test.js';
import { playMatch } from './matches.js';

const { RIVAL, RULES = 'standard', TIME_MS = '20' } = process.env;

export async function rival() {
  if (RIVAL === undefined)
    return console.log('No match: RIVAL does not name the dist folder of another build.');
  const [core, engine] = await Promise.all(
    ['index.js', 'engine.js'].map((file) => import(pathToFileURL(resolve(RIVAL, file)).href)),
  );
  const limits = { timeMs: Number(TIME_MS) };
  const players = [
    (game) => think(game, limits).action,
    (game) => engine.think(core.Game.fromJSON(game.toJSON()), limits).action,
  ];
  const result = sequentialTest((firstSeed) => playMatch(players, { rules: RULES, games: 2, firstSeed }));
  console.log(`${RULES} at ${TIME_MS} ms a move, ${describeMatch(result)}`);
}
