// Fits the engine's weights to its own games, and writes them into the source. It is seeded, and starts from a plain guess.
// Run: npm run train -- [VARIANT...]
import { readFileSync, writeFileSync } from 'node:fs';
import { seededRandom } from '../examples/random.js';
import { likelyCells, winningMove } from '../src/engine/board/moves.js';
import { SearchBoard } from '../src/engine/board/search-board.js';
import { Budget } from '../src/engine/budget.js';
import { evaluate, type Family, familyOf, FEATURES } from '../src/engine/search/evaluate.js';
import { firstMoves } from '../src/engine/search/first-moves.js';
import { PatternSearch } from '../src/engine/search/pattern-search.js';
import { deepen, type Finding } from '../src/engine/search/root.js';
import { chanceOf, SCORE_UNIT } from '../src/engine/search/scores.js';
import { WEIGHTS } from '../src/engine/search/weights.js';
import { positionOf } from '../src/game/access.js';
import { afterMove } from '../src/game/move.js';
import { Game, type VariantName } from '../src/index.js';
import { NOBODY, type Position } from '../src/rules/position.js';

type Weights = Record<Family, number[]>;
interface Sample {
  readonly family: Family;
  readonly features: number[];
  readonly color: number;
  /** The chance that the color to move wins. */
  target: number;
}

const FILE = 'src/engine/search/weights.ts';
/** The games of each generation, for the variant that stands for each family. */
const GAMES: Partial<Record<VariantName, number[]>> = {
  standard: [300, 500, 800, 1500],
  keryo: [200, 300, 500],
  ninuki: [200, 300, 500],
  gomoku: [200, 300, 500],
  renju: [200, 400, 700],
};
const NODES = 1200;
const LONGEST_GAME = 100;
/** A target is this much the game's result, and the rest the search's own opinion. */
const RESULT_SHARE = 0.4;
const UNITS = Array.from({ length: FEATURES }, (_, one) =>
  Array.from({ length: FEATURES }, (_, index) => Number(index === one)),
);

/** Better shapes and nearer capture wins are worth more, and more to the color that moves. */
function guess(): number[] {
  const shapes = [1, 3, 5, 14, 24, 120].flatMap((value, best) =>
    Array.from({ length: best + 2 }, (_, second) => value * (1 + second / 2)),
  );
  const block = [...shapes, ...[320, 230, 150, 70, 0].flatMap((value) => [value, 50, 20])];
  return [...block, ...block.map((value) => -0.8 * value)].map(Math.round);
}

function think(position: Position, weights: Weights, random: () => number): Finding {
  const budget = new Budget({ timeMs: Infinity, maxNodes: NODES });
  const search = new PatternSearch(position, budget, weights);
  const moves = firstMoves(position, search);
  const whims = new Map(moves.map((move) => [move, Math.floor(40 * random())]));
  let best: Finding = { line: [moves[0]], score: 0, depth: 0 };
  const taste = {
    maxDepth: 30,
    whim: (move: Finding['line'][0]) => whims.get(move) ?? 0,
    wantsBalance: false,
  };
  budget.attempt(() => deepen(search, moves, taste, (finding) => (best = finding)));
  return best;
}

function playGame(variant: VariantName, weights: Weights, random: () => number): Sample[] {
  let position = positionOf(Game.create({ variant, opening: 'center' }));
  for (let stones = 3 + Math.floor(5 * random()); stones > 0; stones--) {
    const cells = likelyCells(position);
    position = afterMove(position, cells[Math.floor(random() * cells.length)]);
  }
  const board = new SearchBoard(position);
  const samples: Sample[] = [];
  for (let ply = 0; position.ending === null && ply < LONGEST_GAME; ply++) {
    const { color } = position.turn;
    const win = winningMove(position);
    const { line, score } = win === undefined ? think(position, weights, random) : { line: [win], score: 0 };
    board.jumpTo(position);
    // The search never judges a position with a win or a threat to win on the board.
    if (win === undefined && !board.isThreatened()) {
      const features = UNITS.map((unit) => evaluate(board, unit));
      samples.push({ family: familyOf(position.ruleset, color), features, color, target: chanceOf(score) });
    }
    position = afterMove(position, line[0]);
  }
  const winner = position.ending?.winner ?? NOBODY;
  for (const sample of samples)
    sample.target +=
      RESULT_SHARE * ((winner === NOBODY ? 0.5 : Number(winner === sample.color)) - sample.target);
  return samples;
}

/** Logistic regression by Newton steps on one weight at a time. A pull toward the guess keeps rare features sane. */
function fit(samples: readonly Sample[], start: readonly number[]): number[] {
  const PULL = 4;
  const prior = guess().map((weight) => weight / SCORE_UNIT);
  const weights = start.map((weight) => weight / SCORE_UNIT);
  const odds = samples.map(({ features }) =>
    features.reduce((sum, count, index) => sum + count * weights[index], 0),
  );
  const users = weights.map((_, index) =>
    [...samples.keys()].filter((at) => samples[at].features[index] !== 0),
  );
  const columns = users.map((list, index) => Float64Array.from(list, (at) => samples[at].features[index]));
  const targets = Float64Array.from(samples, ({ target }) => target);
  for (let sweep = 0; sweep < 200; sweep++) {
    users.forEach((list, index) => {
      let [slope, curve] = [PULL * (weights[index] - prior[index]), PULL];
      for (let row = 0; row < list.length; row++) {
        const chance = 1 / (1 + Math.exp(-odds[list[row]]));
        slope += (chance - targets[list[row]]) * columns[index][row];
        curve += chance * (1 - chance) * columns[index][row] ** 2;
      }
      weights[index] -= slope / curve;
      for (let row = 0; row < list.length; row++) odds[list[row]] -= (slope / curve) * columns[index][row];
    });
  }
  return weights.map((weight) => Math.round(weight * SCORE_UNIT));
}

function save(family: Family, weights: readonly number[]): void {
  writeFileSync(
    FILE,
    readFileSync(FILE, 'utf8').replace(new RegExp(`${family}: .*`), `${family}: [${weights.join(', ')}],`),
  );
}

for (const variant of (process.argv.length > 2
  ? process.argv.slice(2)
  : Object.keys(GAMES)) as VariantName[]) {
  const random = seededRandom(1);
  const weights = Object.fromEntries(Object.keys(WEIGHTS).map((family) => [family, guess()])) as Weights;
  let earlier: Sample[] = [];
  for (const games of GAMES[variant] ?? []) {
    const fresh = Array.from({ length: games }, () => playGame(variant, weights, random)).flat();
    for (const family of new Set(fresh.map((sample) => sample.family))) {
      weights[family] = fit(
        [...earlier, ...fresh].filter((sample) => sample.family === family),
        weights[family],
      );
      save(family, weights[family]);
    }
    earlier = fresh;
    console.log(`${variant}: ${games} games, ${fresh.length} positions`);
  }
}
