import { Game } from 'pente-rules';
import { seededRandom } from '../examples/random.js';

const LONGEST_GAME = 250;

/** A few seeded stones near one another, so that games differ. It stops before a choice of color. */
export function seededOpening(rules, seed, stones) {
  const random = seededRandom(seed);
  let game = Game.create(rules);
  while (game.ply < stones && game.phase === 'place') {
    const center = { x: game.rules.width >> 1, y: game.rules.height >> 1 };
    // Where an opening rule closes all the near points, `near` gives the whole board.
    const [near, far] = [2, 3].map((distance) => game.legalMoves({ near: distance }));
    const points = game.ply === 0 && game.isLegal(center) ? [center] : near.length < 100 ? near : far;
    game = game.place(points[Math.floor(random() * points.length)]);
  }
  return game;
}

/**
 * The first player's share of the points, with the second in every other seat. Each opening is played from
 * every seat, and a draw is shared. A player is `(game, seed) => action`.
 */
export function playMatch(players, { rules = 'standard', games = 100, stones = 4, firstSeed = 0 } = {}) {
  const seats = Game.create(rules).rules.colors.length;
  let points = 0;
  for (let index = 0; index < games; index++) {
    const side = index % seats;
    let game = seededOpening(rules, firstSeed + Math.floor(index / seats), stones);
    while (!game.isOver && game.ply < LONGEST_GAME)
      game = game.apply(players[Number(game.seat % seats !== side)](game, firstSeed + index));
    points += game.outcome?.winner ? Number(game.outcome.winner === game.colorOf(side)) : 1 / seats;
  }
  return points / games;
}
