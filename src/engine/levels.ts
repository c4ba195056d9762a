import type { Position } from '../rules/position.js';
import { isSwapPending } from '../rules/turns.js';
import { SKIP } from './board/moves.js';
import { prospects } from './board/prospects.js';
import { MOST_DEPTH } from './root/deepen.js';
import { randomNumbers } from './root/random.js';
import { isProved, type Root, type RootMove } from './root/root.js';

/** How a level is held back. */
export interface Level {
  readonly maxDepth: number;
  readonly maxNodes: number;
  /** The most that is added at random to a move's score. */
  readonly noise: number;
  /** How often it ignores the scores, and plays along its own lines. */
  readonly blunderRate: number;
}

export const LEVELS: readonly Level[] = [
  { maxDepth: 1, maxNodes: 600, noise: 600, blunderRate: 0.97 },
  { maxDepth: 1, maxNodes: 600, noise: 550, blunderRate: 0.48 },
  { maxDepth: 1, maxNodes: 600, noise: 450, blunderRate: 0.18 },
  { maxDepth: 1, maxNodes: 800, noise: 340, blunderRate: 0 },
  { maxDepth: 2, maxNodes: 2000, noise: 350, blunderRate: 0 },
  { maxDepth: 3, maxNodes: 4000, noise: 200, blunderRate: 0 },
  { maxDepth: 5, maxNodes: 20_000, noise: 105, blunderRate: 0 },
  { maxDepth: MOST_DEPTH, maxNodes: Infinity, noise: 0, blunderRate: 0 },
];

/** Even at full strength, a seed chooses among moves that are about one point of win chance apart. */
const LEAST_SEEDED_NOISE = 10;

export function noiseOf({ noise }: Level, seed: number): number {
  return seed === 0 ? noise : Math.max(noise, LEAST_SEEDED_NOISE);
}

/** The move that a level plays. */
export function chooseMove(position: Position, root: Root, level: Level, seed: number): RootMove {
  const { ruleset, turn } = position;
  const [best] = root.moves;
  if (isProved(best) || turn.phase === 'choose') return best;
  const random = randomNumbers(position, seed);
  // No stone shares its number with a skip, so that can decide for the whole turn.
  const blunders = random(SKIP) < level.blunderRate && !isSwapPending(ruleset.rules, turn);
  const appeal = ({ move, score }: RootMove): number => {
    if (!blunders) return score + noiseOf(level, seed) * random(move);
    return typeof move === 'number' ? prospects(position, turn.color, move) * random(move) : -1;
  };
  const choices = blunders ? root.moves.filter((rootMove) => !isProved(rootMove)) : root.contenders;
  return choices.reduce((chosen, rootMove) => (appeal(rootMove) > appeal(chosen) ? rootMove : chosen));
}
