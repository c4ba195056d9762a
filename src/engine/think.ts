import type { PointInput } from '../board/point.js';
import { livePositionOf } from '../game/access.js';
import type { Action, ActionInput } from '../game/actions.js';
import type { Game } from '../game/game.js';
import type { Move } from '../game/move.js';
import type { Position } from '../rules/position.js';
import { mustBe, readInteger, readOptions } from '../support/input.js';
import { LIMIT_NAMES, readLimits, readMoves, readOnProgress, USUAL_TIME_MS } from './arguments.js';
import { actionsOf, isSameMove } from './board/moves.js';
import { Budget, type Limits } from './budget.js';
import { chooseMove, LEVELS, noiseOf } from './levels.js';
import { deepen } from './root/deepen.js';
import { createRoot, safeMoves } from './root/first-moves.js';
import type { Root } from './root/root.js';
import { chanceOf } from './search/scores.js';

/**
 * The engine's move, and its opinion of the position.
 * @category Engine
 */
export interface Thought {
  /** The move: a stone, a power stone or a choice. It is always legal. */
  readonly action: Action;
  /** The play that it expects, from `action` on. */
  readonly line: Action[];
  /** The win chance of the player to move, from 0 to 1. It is 1 or 0 only together with `winIn` or `lossIn`. */
  readonly winChance: number;
  /** A proof that `action` wins within this many turns, against every defense. */
  readonly winIn?: number;
  /** A proof that the opponent wins within this many turns, whatever is played, or whichever of `moves` is. */
  readonly lossIn?: number;
  /** How many moves ahead it looked, before following forcing moves. */
  readonly depth: number;
  /** How many positions it searched. */
  readonly nodes: number;
}

/**
 * How {@link think} plays. With neither limit it takes up to a second.
 * @category Engine
 */
export interface ThinkOptions extends Limits {
  /** From 1, the weakest, to 8. The default is 8, which is full strength. */
  readonly level?: number | undefined;
  /** Any whole number. It varies play among moves of nearly equal worth. Default 0. */
  readonly seed?: number | undefined;
  /**
   * The only moves to choose from, as under a house rule. They must be legal. They limit only this move, so
   * `line`, `winIn` and `lossIn` assume that either side may later make any legal move.
   */
  readonly moves?: readonly (ActionInput | PointInput)[] | undefined;
  /** Is called with the current result after each depth. */
  readonly onProgress?: ((thought: Thought) => void) | undefined;
}

const CODE = 'invalid-argument';
/** An only move is searched just to say how things stand, so it need not keep anyone waiting. */
const ONLY_MOVE_TIME_SHARE = 0.25;

/**
 * Chooses an action under any rules. At every level it takes a win at once, and stops one if it can.
 *
 * @throws `game-over`, `invalid-argument` for a bad option, or the code that refuses one of `moves`.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { think } from 'pente-rules/engine';
 *
 * const game = Game.fromMoves(['A1', 'K10', 'A2', 'K12', 'A3', 'M10', 'A4']);
 * think(game, { timeMs: 100 }).action; // => { type: 'place', point: 'A5' }
 * ```
 * @category Engine
 */
export function think(game: Game, options?: ThinkOptions): Thought {
  const position = livePositionOf(game);
  const fields = readOptions(options, [...LIMIT_NAMES, 'level', 'seed', 'moves', 'onProgress']);
  const among = readMoves(position, fields);
  const { level: levelNumber = LEVELS.length, seed = 0 } = fields as ThinkOptions;
  const level = LEVELS[readInteger(CODE, 'level', levelNumber, 1, LEVELS.length) - 1];
  if (!Number.isSafeInteger(seed)) throw mustBe(CODE, 'seed', 'a whole number', seed);
  const onProgress = readOnProgress<ThinkOptions['onProgress']>(fields);
  const { timeMs, maxNodes } = readLimits(fields, USUAL_TIME_MS);
  const budget = new Budget({ timeMs, maxNodes: Math.min(maxNodes, level.maxNodes) });

  const root = createRoot(position, budget, { lines: 1, margin: noiseOf(level, seed), seed, among });
  if (root.moves.length === 1) budget.shortenTime(ONLY_MOVE_TIME_SHARE);
  const thought = (): Thought => {
    const [{ score, winIn }] = root.moves;
    const { depth } = root;
    const lossIn = among ? lossInEach(position, among, root) : root.lossIn;
    const line = actionsOf(position, chooseMove(position, root, level, seed).line);
    const verdict = winIn
      ? { winChance: 1, winIn }
      : lossIn
        ? { winChance: 0, lossIn }
        : { winChance: chanceOf(score) };
    return { action: line[0], line, ...verdict, depth, nodes: budget.nodes };
  };
  deepen(position, root, budget, {
    maxDepth: level.maxDepth,
    proves: among ? ['moves', 'alternatives'] : ['position'],
    shorteningShare: 1,
    onDepth: onProgress && (() => onProgress(thought())),
  });
  return thought();
}

/** The longest that any of `moves` holds out, if all are proved to lose. The root may have only some of them. */
function lossInEach(position: Position, moves: readonly Move[], root: Root): number | undefined {
  if (root.moves.some(({ lossIn }) => lossIn === undefined)) return undefined;
  const unsearched = moves.filter((move) => !root.moves.some((searched) => isSameMove(searched.move, move)));
  return safeMoves(position, unsearched).length === 0 ? root.moves[0].lossIn : undefined;
}
