// Matches with a limit on positions, not on time, so every machine gets the same scores.
import { variants } from 'pente-rules';
import { think } from 'pente-rules/engine';
import { chooseAction as searchTree } from '../examples/mcts.js';
import { seededRandom } from '../examples/random.js';
import { playMatch } from './matches.js';
import { chooseAction } from './one-ply-bot.js';
import { reportExact } from './report.js';

const engine = (options) => (game, seed) => think(game, { ...options, seed }).action;

/** About a fifth of what level 8 searches in its default second. The other levels stop sooner, at limits of their own. */
const DEFAULT_LIMIT = { maxNodes: 40_000 };

function ladder(rules, atLeast, gamesAt) {
  for (let level = 2; level <= 8; level++) {
    const players = [level, level - 1].map((each) => engine({ level: each, ...DEFAULT_LIMIT }));
    const games = gamesAt(level);
    const share = playMatch(players, { rules, games });
    reportExact(`${rules}, level ${level} against ${level - 1}, % of ${games} games`, 100 * share, {
      atLeast,
    });
  }
}

export function levels() {
  // The two highest levels take seconds for each game.
  ladder('standard', 65, (level) => (level < 5 ? 400 : level < 7 ? 100 : 40));
  ladder('pente-plus', 55, (level) => (level < 7 ? 100 : 40));
}

export function threePlayers() {
  for (const pair of [
    [4, 1],
    [1, 4],
    [6, 4],
  ]) {
    const players = pair.map((level) => engine({ level, maxNodes: 1000 }));
    const share = playMatch(players, { rules: { players: 3 }, games: 60, stones: 3 });
    reportExact(`level ${pair[0]} against two of level ${pair[1]}, % of 60 games`, 100 * share);
  }
}

export function opponent() {
  for (const rules of Object.keys(variants)) {
    const random = seededRandom(1);
    const players = [engine({ maxNodes: 3000 }), (game) => chooseAction(game, random)];
    const share = playMatch(players, { rules, games: 40, stones: 2 });
    reportExact(`${rules} against one ply, % of 40 games`, 100 * share, { atLeast: 90 });
  }
}

export function mcts() {
  for (const rules of Object.keys(variants)) {
    const random = seededRandom(1);
    const atRandom = (game) => {
      const actions = game.legalActions();
      return actions[Math.floor(random() * actions.length)];
    };
    const players = [(game) => searchTree(game, undefined, random), atRandom];
    const share = playMatch(players, { rules, games: 4, stones: 0 });
    reportExact(`${rules}, tree search against random, % of 4 games`, 100 * share, { atLeast: 100 });
  }
}
