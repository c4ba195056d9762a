import { livePositionOf } from '../game/access.js';
import type { Action } from '../game/actions.js';
import type { Game } from '../game/game.js';
import type { Move } from '../game/move.js';
import { asIfToMove, opponentOf, type Position } from '../rules/position.js';
import { colorOfSeat, isSwapPending } from '../rules/turns.js';
import { scramble } from '../support/hash.js';
import { checkFunction, mustBe, readInteger, readOptions } from '../support/input.js';
import { hashPosition } from './board/hash.js';
import { fitsPatterns } from './board/line-table.js';
import { actionsOf, SKIP, winningMove } from './board/moves.js';
import { prospects } from './board/prospects.js';
import { Budget, LIMIT_NAMES, type Limits, readLimits, USUAL_TIME_MS } from './budget.js';
import { type Level, LEVELS } from './levels.js';
import { firstMoves, offerMoves } from './search/first-moves.js';
import { PatternSearch } from './search/pattern-search.js';
import { PlainSearch } from './search/plain-search.js';
import { deepen, type Finding } from './search/root.js';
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
  const { level: number = LEVELS.length, seed = 0, onProgress } = fields;
  const level = LEVELS[readInteger(CODE, 'level', number, 1, LEVELS.length) - 1];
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
  const finding = findMove(position, level, seed as number, budget, (done) =>
    (onProgress as ThinkOptions['onProgress'])?.(thoughtOf(done)),
  );
  return thoughtOf(finding);
}

function findMove(
  actual: Position,
  level: Level,
  seed: number,
  budget: Budget,
  onDepth: (finding: Finding) => void,
): Finding {
  const { rules } = actual.ruleset;
  const { turn } = actual;
  // A swap changes who plays the stones, not how they go on, so the search leaves it out.
  const isSwapping = isSwapPending(rules, turn);
  const position = isSwapping ? asIfToMove(actual, turn.color) : actual;
  const isOffering = isSwapping && turn.phase === 'place';
  const win =
    isOffering && colorOfSeat(rules, turn, turn.seat) !== turn.color ? undefined : winningMove(position);
  if (win !== undefined) return { line: [win], score: WIN, depth: 1 };

  const salt = hashPosition(position, 0).low + scramble(seed);
  const luck = (move: Move): number =>
    (scramble(salt + (typeof move === 'number' ? move : -1)) >>> 0) / 2 ** 32;
  const search = fitsPatterns(position.ruleset)
    ? new PatternSearch(position, budget)
    : new PlainSearch(position, budget);
  let moves = isOffering ? offerMoves(position, luck) : firstMoves(position, search);
  if (luck(SKIP) < level.haste && !isOffering) moves = [hastyMove(position, moves, luck)];

  let best: Finding = { line: [moves[0]], score: 0, depth: 0 };
  const taste = {
    maxDepth: level.maxDepth,
    whim: (move: Move) => Math.floor(level.noise * luck(move)),
    wantsBalance: isOffering,
  };
  budget.attempt(() =>
    deepen(search, moves, taste, (finding, isDepthDone) => {
      if (isDepthDone) onDepth(finding);
      // The first move of a depth is not yet compared with any other, and in an offer that can matter.
      if (isDepthDone || !isOffering) best = finding;
    }),
  );
  return best;
}

/** As a beginner plays: along its own lines, without a look at the other side's. */
function hastyMove(position: Position, moves: readonly Move[], luck: (move: Move) => number): Move {
  const appeal = (move: Move): number =>
    typeof move === 'number' ? prospects(position, position.turn.color, move) * luck(move) : -1;
  return moves.reduce((best, move) => (appeal(move) > appeal(best) ? move : best));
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
    const action: Action = {
      type: 'choose',
      choice: ruleset.rules.colors[score >= 0 ? turn.color : opponentOf(turn.color)],
    };
    return { action, line: [action, ...actions], winChance: Math.max(chance, 1 - chance) };
  }
  // After an offer the other seat takes the better color.
  const isOffer = isSwapPending(ruleset.rules, turn) && score !== WIN;
  return {
    action: actions[0],
    line: isOffer ? [actions[0]] : actions,
    winChance: isOffer ? Math.min(chance, 1 - chance) : chance,
  };
}
