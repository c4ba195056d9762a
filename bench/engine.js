// Takes one measurement of what the engine asks of its host, in a process of its own, and prints it.
import { readFileSync } from 'node:fs';
import { Game, variants as allVariants } from 'pente-rules';

const { variants } = JSON.parse(readFileSync(process.argv[2], 'utf8'));

const began = performance.now();
const { findWin, solve, think } = await import('pente-rules/engine');
const importMs = performance.now() - began;

/** Early positions, as those are seldom decided and so use all the time. */
function positions(name, count) {
  const { rules, games } = variants[name];
  return games.slice(0, count).map((moves) => Game.fromMoves(moves.slice(0, 8), rules));
}

function millisecondsFor(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const MEASUREMENTS = {
  engineImport: () => importMs,
  firstCall(name) {
    const [game] = positions(name, 1);
    return millisecondsFor(() => think(game, { maxNodes: 1 }));
  },
  /** The worst of 50 calls to each function, after the first call has made the tables. */
  overrun(name) {
    const games = positions(name, 50);
    const asks =
      games[0].rules.colors.length > 2
        ? [think]
        : [think, findWin, (game, limits) => solve(game, { ...limits, maxMoves: 9 })];
    think(games[0], { timeMs: 100 });
    const timeMs = 20;
    return Math.max(
      ...asks.flatMap((ask) => games.map((game) => millisecondsFor(() => ask(game, { timeMs })) - timeMs)),
    );
  },
  nodeRate(name) {
    let nodes = 0;
    const time = millisecondsFor(() => {
      for (const game of positions(name, 10)) nodes += think(game, { timeMs: 300 }).nodes;
    });
    return nodes / time;
  },
  /** The mean over 30 standard positions that are half played. */
  solving(maxMoves) {
    const games = variants.standard.games
      .slice(0, 30)
      .map((moves) => Game.fromMoves(moves.slice(0, moves.length >> 1)));
    return millisecondsFor(() => games.forEach((game) => solve(game, { maxMoves }))) / games.length;
  },
  /** The mean over 200 short calls, less the time of the same calls on this thread. */
  async workerDelay() {
    const engine = (await import('pente-rules/worker')).createEngine();
    const games = positions('standard', 200);
    const meanTime = async (ask) => {
      const start = performance.now();
      for (const game of games) await ask(game, { maxNodes: 1 });
      return (performance.now() - start) / games.length;
    };
    for (const warmUp of [engine.think, think]) await meanTime(warmUp);
    return (await meanTime(engine.think)) - (await meanTime(think));
  },
  /** How far the process's peak grows, over a long call to each function and 378 sets of rules. */
  memory() {
    const before = process.memoryUsage().rss;
    const game = Game.fromMoves(['K10', 'L9', 'N10', 'M7']);
    think(game, { timeMs: 10_000 });
    findWin(game, { timeMs: 3000 });
    solve(game, { timeMs: 3000, maxMoves: 9 });
    for (const variant of Object.keys(allVariants)) {
      for (let size = 5; size <= 25; size++) {
        const rules = { variant, size, bonusPoints: [], opening: 'free' };
        think(Game.fromMoves(['B1'], rules), { timeMs: 20 });
      }
    }
    return (1024 * process.resourceUsage().maxRSS - before) / 2 ** 20;
  },
};

const [name, ...args] = JSON.parse(process.argv[3]);
console.log(await MEASUREMENTS[name](...args));
