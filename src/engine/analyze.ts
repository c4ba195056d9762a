import type { PointInput } from '../board/point.js';
import { livePositionOf } from '../game/access.js';
import type { Action, ActionInput } from '../game/actions.js';
import type { Game } from '../game/game.js';
import type { Position } from '../rules/position.js';
import { readInteger, readOptions } from '../support/input.js';
import { LIMIT_NAMES, readLimits, readMoves, readOnProgress, USUAL_TIME_MS } from './arguments.js';
import { actionsOf } from './board/moves.js';
import { Budget, type Limits } from './budget.js';
import { deepen, MOST_DEPTH } from './root/deepen.js';
import { createRoot } from './root/first-moves.js';
import { type RootMove, winChanceOf } from './root/root.js';

/**
 * One of the best moves.
 * @category Engine
 */
export interface Candidate {
  /** A stone, a power stone or a choice. */
  readonly action: Action;
  /** The play that the engine expects, from `action` on. */
  readonly line: Action[];
  /** The player's win chance after this move, from 0 to 1. It is 1 or 0 only together with `winIn` or `lossIn`. */
  readonly winChance: number;
  /** A proof that this move wins within this many turns, against every defense. */
  readonly winIn?: number;
  /** A proof that after this move the opponent wins within this many turns. */
  readonly lossIn?: number;
}

/**
 * What {@link analyze} found.
 * @category Engine
 */
export interface Analysis {
  /** The moves, with the best first. There are fewer than `lines` only if there are fewer moves. */
  readonly candidates: Candidate[];
  /** How many moves ahead it looked, before following forcing moves. */
  readonly depth: number;
  /** How many positions it searched. */
  readonly nodes: number;
}

/**
 * What {@link analyze} looks at. With neither limit it takes a second.
 * @category Engine
 */
export interface AnalyzeOptions extends Limits {
  /** How many moves to report. Default: 3, or the number of `moves`. */
  readonly lines?: number | undefined;
  /** The only first moves to consider. They must be legal. */
  readonly moves?: readonly (ActionInput | PointInput)[] | undefined;
  /** Is called with the current result after each depth. */
  readonly onProgress?: ((analysis: Analysis) => void) | undefined;
}

const CODE = 'invalid-argument';
const USUAL_LINES = 3;

/**
 * The best few moves, each with its win chance and the play that follows. It works under any rules,
 * and stops before its limit only when all that it reports is proved.
 *
 * @throws `game-over`, `invalid-argument` for a bad option, or the code that refuses one of `moves`.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { analyze } from 'pente-rules/engine';
 *
 * const game = Game.fromPosition({ stones: { white: ['J10', 'K10', 'M10'] } });
 * const [best] = analyze(game, { maxNodes: 5000 }).candidates;
 * [best.action, best.winIn]; // => [{ type: 'place', point: 'L10' }, 2]
 * ```
 * @category Engine
 */
export function analyze(game: Game, options?: AnalyzeOptions): Analysis {
  const position = livePositionOf(game);
  const fields = readOptions(options, [...LIMIT_NAMES, 'lines', 'moves', 'onProgress']);
  const only = readMoves(position, fields);
  const lines =
    fields.lines === undefined ? (only?.length ?? USUAL_LINES) : readInteger(CODE, 'lines', fields.lines, 1);
  const onProgress = readOnProgress<AnalyzeOptions['onProgress']>(fields);
  const budget = new Budget(readLimits(fields, USUAL_TIME_MS));

  const root = createRoot(position, budget, { lines, margin: 0, only });
  const analysis = (): Analysis => ({
    candidates: root.contenders
      .map((rootMove) => candidateOf(position, rootMove))
      .sort((a, b) => b.winChance - a.winChance),
    depth: root.depth,
    nodes: budget.nodes,
  });
  deepen(position, root, budget, {
    maxDepth: MOST_DEPTH,
    proves: only ? ['moves'] : ['position', 'moves'],
    shorteningShare: 1 / lines,
    onDepth: onProgress && (() => onProgress(analysis())),
  });
  return analysis();
}

function candidateOf(position: Position, rootMove: RootMove): Candidate {
  const { winIn, lossIn } = rootMove;
  const line = actionsOf(position, rootMove.line);
  return {
    action: line[0],
    line,
    winChance: winChanceOf(rootMove),
    ...(winIn && { winIn }),
    ...(lossIn && { lossIn }),
  };
}
