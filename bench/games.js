import { Game } from 'pente-rules';
import { captureMoves } from 'pente-rules/analysis';
import { seededRandom } from '../examples/random.js';

// These give about the length and the share of captures that games between people have.
const CAPTURE_CHANCE = 0.2;
const LINE_CHANCE = 0.7;

const AXES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** Finished games that grow out from the center, in which players capture, block and build. */
export function seededGames(rules, count) {
  const random = seededRandom(1);
  const pick = (items) => items[Math.floor(random() * items.length)];
  return Array.from({ length: count }, () => {
    let game = Game.create(rules);
    game = game.place({ x: game.rules.width >> 1, y: game.rules.height >> 1 });
    while (!game.isOver) {
      const captures = captureMoves(game).map(({ point }) => point);
      const near = game.legalMoves({ near: 1 });
      if (captures.length > 0 && random() < CAPTURE_CHANCE) game = game.place(pick(captures));
      else game = game.place(pick(random() < LINE_CHANCE ? longestRunMoves(game, near) : near));
    }
    return game.history.map(({ point }) => point);
  });
}

/** The points that extend, or block, the longest run of any color. */
function longestRunMoves(game, points) {
  const { board, rules } = game;
  const reach = ({ x, y }, dx, dy, color) =>
    board[y + dy]?.[x + dx] === color ? 1 + reach({ x: x + dx, y: y + dy }, dx, dy, color) : 0;
  const runs = points.map((point) => {
    const at = game.toXY(point);
    const lengths = (color) => AXES.map(([dx, dy]) => reach(at, dx, dy, color) + reach(at, -dx, -dy, color));
    return Math.max(...rules.colors.flatMap(lengths));
  });
  const longest = Math.max(...runs);
  return points.filter((_, index) => runs[index] === longest);
}

/** With Poof and no capture win, both sides can refill a flanked pair for ever. */
export const ENDLESS = {
  rules: { selfCapture: 'poof', capturedStonesToWin: null },
  setup: { stones: { white: ['A1', 'A4', 'C2'], black: ['C1', 'C4', 'A2'] } },
  cycle: ['C3', 'A3', 'C2', 'A2'],
};
