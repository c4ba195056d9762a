// One measurement for the section `bots` of `run.js`, in a process of its own. It prints nanoseconds.
import { Game } from 'pente-rules';
import { actionSpace, playout } from 'pente-rules/analysis';

let seed = 1;

function random() {
  seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
  return (seed >>> 0) / 2 ** 32;
}

const pick = (items) => items[Math.floor(random() * items.length)];

/** Nine points in ten hold a stone, in a pattern with no long run. */
function nearlyFull() {
  const stones = { white: [], black: [] };
  for (const [index, point] of Game.create().legalMoves().entries()) {
    const color = ((index % 19) + 2 * Math.floor(index / 19)) % 4 < 2 ? 'white' : 'black';
    if (random() < 0.9) stones[color].push(point);
  }
  return Game.fromPosition({ stones });
}

function playByList(start, list) {
  let game = start;
  let actions = 0;
  for (; !game.isOver; actions++) game = game.apply(pick(list(game)));
  return actions;
}

/** Positions from the middle of random games. */
function middlesOf(start) {
  return Array.from({ length: 100 }, () => {
    let game = start;
    while (!game.isOver && game.ply < 40) game = game.apply(pick(game.legalActions()));
    return game.isOver ? game.undo() : game;
  });
}

function encoding(start, method) {
  const space = actionSpace(start.rules);
  const games = middlesOf(start);
  const out = space[method](start);
  return () => {
    for (const game of games) space[method](game, out);
    return games.length;
  };
}

/** Each makes a function that does some work, and returns how many actions or calls that was. */
const WORKS = {
  playout: (start) => () => playout(start, { random }).actions,
  legalMoves: (start) => () =>
    playByList(start, (game) => (game.phase === 'choose' ? game.legalActions() : game.legalMoves())),
  legalActions: (start) => () => playByList(start, (game) => game.legalActions()),
  mask: (start) => encoding(start, 'mask'),
  planes: (start) => encoding(start, 'planes'),
};

const [name, variant] = JSON.parse(process.argv[3]);
const work = WORKS[name](variant === 'nearly full' ? nearlyFull() : Game.create(variant));
let best = Infinity;
for (let pass = 0; pass < 6; pass++) {
  const began = performance.now();
  let count = 0;
  while (performance.now() - began < 60) count += work();
  best = Math.min(best, ((performance.now() - began) * 1e6) / count);
}
console.log(best);
