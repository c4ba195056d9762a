import type { Action, Color, Game, Point } from 'pente-rules';
import { captureMoves, defenses, forks, type Shape, shapes, winningMoves } from 'pente-rules/analysis';

// A baseline for the engine: a player that looks one move ahead, with the analysis entry alone.

const SHAPE_VALUES: Record<Shape['kind'], number> = {
  'open-four': 400,
  four: 25,
  'split-four': 25,
  'open-three': 30,
  'split-three': 22,
};
const CAPTURED_STONE = 20;
const THREATENED_STONE = 5;
const FORK = 40;
/** A rival moves next, so its threats weigh more than ours. */
const RIVAL_WEIGHT = 3;

/** Picks a legal action in an unfinished game. `random` breaks ties. */
export function chooseAction(game: Game, random: () => number = Math.random): Action {
  if (game.phase === 'choose') {
    return { type: 'choose', choice: best(game.rules.colors, (color) => strength(game, color) + random()) };
  }

  const wins = winningMoves(game);
  if (wins.length > 0) return { type: 'place', point: wins[0] };

  const forking = new Set(forks(game).map(({ point }) => point));
  const point = best(candidates(game), (candidate) => {
    const bonus = forking.has(candidate) ? FORK : 0;
    return standing(game.place(candidate), game.turn) + bonus + prospects(game, candidate) + random();
  });
  return { type: 'place', point };
}

/** Moves near the stones that do not lose at once, or failing that, any that do not. */
function candidates(game: Game): Point[] {
  const near = game.legalMoves({ near: 2 });
  const safe = defenses(game);
  const nearAndSafe = near.filter((point) => safe.includes(point));
  return [nearAndSafe, safe].find((points) => points.length > 0) ?? near;
}

/** How well a color stands, just after its move. */
function standing(game: Game, color: Color): number {
  const rivals = game.rules.colors.filter((other) => other !== color);
  const danger = Math.max(...rivals.map((rival) => strength(game, rival)));
  return strength(game, color) - RIVAL_WEIGHT * danger;
}

function strength(game: Game, color: Color): number {
  const lines = shapes(game, color).map(({ kind }) => SHAPE_VALUES[kind]);
  const threats = captureMoves(game, color).map(({ stones }) => stones.length * THREATENED_STONE);
  return sum(lines) + sum(threats) + game.stonesCapturedBy(color) * CAPTURED_STONE;
}

/** With no threat in sight, build in line with our own stones, and toward the middle. */
function prospects(game: Game, point: Point): number {
  const { width, height, lineLength } = game.rules;
  const { x, y } = game.toXY(point);
  const inLine = game.stones(game.turn).filter((stone) => {
    const other = game.toXY(stone);
    const across = Math.abs(other.x - x);
    const down = Math.abs(other.y - y);
    return (across === 0 || down === 0 || across === down) && Math.max(across, down) < lineLength - 1;
  });
  const fromMiddle = Math.hypot(x - (width - 1) / 2, y - (height - 1) / 2);
  return 2 * inLine.length - fromMiddle / 2;
}

function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
