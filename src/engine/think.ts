import { livePositionOf } from '../game/access.js';
import type { Action } from '../game/actions.js';
import type { Game } from '../game/game.js';
import { opponentOf, type Position } from '../rules/position.js';
import { isSwapPending, turnAfterChoice } from '../rules/turns.js';
import { checkFunction, mustBe, readInteger, readOptions } from '../support/input.js';
import { actionsOf } from './board/moves.js';
import { Budget, LIMIT_NAMES, type Limits, readLimits, USUAL_TIME_MS } from './budget.js';
import { LEVELS } from './levels.js';
import { findMove } from './search/find-move.js';
import type { Finding } from './search/root.js';
import { chanceOf, WIN } from './search/scores.js';

/**
 * The engine's choice, and how it sees the game.
 * @category Engine
 */
export interface Thought {
  /** Always legal: a stone, a power stone or a choice. */
  readonly action: Action;
  /** The play that it expects, from `action` on. */
  readonly line: Action[];
  /** From 0 to 1, for the seat to act. An estimate, not a proof. */
  readonly winChance: number;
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
  /** From 1, which a child can beat, to 8, full strength and the default. */
  readonly level?: number;
  /** Any whole number. It varies play among moves of nearly equal worth. Default 0. */
  readonly seed?: number;
  /** Hears each finished depth. */
  readonly onProgress?: (thought: Thought) => void;
}

const CODE = 'invalid-argument';

/**
 * Chooses an action under any rules. At every level it takes a win at once, and stops one if it can.
 *
 * @throws `game-over`, or `invalid-argument` for a bad option.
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
  const fields = readOptions(options, [...LIMIT_NAMES, 'level', 'seed', 'onProgress']);
  const { level: levelNumber = LEVELS.length, seed = 0, onProgress } = fields as ThinkOptions;
  const level = LEVELS[readInteger(CODE, 'level', levelNumber, 1, LEVELS.length) - 1];
  if (!Number.isSafeInteger(seed)) throw mustBe(CODE, 'seed', 'a whole number', seed);
  if (onProgress !== undefined) checkFunction('onProgress', onProgress);
  const { timeMs, maxNodes } = readLimits(fields, USUAL_TIME_MS);
  const budget = new Budget({
    timeMs: timeMs * level.share,
    maxNodes: Math.min(maxNodes * level.share, level.maxNodes),
  });

  const thoughtOf = (finding: Finding): Thought => ({
    ...decisionOf(position, finding),
    depth: finding.depth,
    nodes: budget.nodes,
  });
  return thoughtOf(findMove(position, level, seed, budget, (finding) => onProgress?.(thoughtOf(finding))));
}

/** What a finding means for the seat to act, which in a swap opening may not end up with the color to move. */
function decisionOf(
  position: Position,
  { line, score }: Finding,
): Pick<Thought, 'action' | 'line' | 'winChance'> {
  const { ruleset, turn } = position;
  const actions = actionsOf(position, line);
  const chance = chanceOf(score);
  if (turn.phase === 'choose') {
    const action: Action & { type: 'choose' } = {
      type: 'choose',
      choice: ruleset.rules.colors[score >= 0 ? turn.color : opponentOf(turn.color)],
    };
    return {
      action,
      line: [
        action,
        ...actions.slice(
          0,
          isSwapPending(ruleset.rules, turnAfterChoice(ruleset.rules, turn, action.choice)) ? 0 : undefined,
        ),
      ],
      winChance: Math.max(chance, 1 - chance),
    };
  }
  // After an offer the other seat takes the better color.
  const isOffer = isSwapPending(ruleset.rules, turn) && score !== WIN;
  return {
    action: actions[0],
    line: isOffer ? [actions[0]] : actions,
    winChance: isOffer ? Math.min(chance, 1 - chance) : chance,
  };
}
