import { gamesUpTo, positionOf } from '../game/access.js';
import type { Action } from '../game/actions.js';
import type { Game } from '../game/game.js';
import { actionOf } from '../game/move.js';
import type { Position } from '../rules/position.js';
import { readOptions } from '../support/input.js';
import { LIMIT_NAMES, readLimits, readMove, readOnProgress } from './arguments.js';
import { isSameMove } from './board/moves.js';
import { Budget, type Limits } from './budget.js';
import { deepen, MOST_DEPTH } from './root/deepen.js';
import { createRoot, type RootOptions } from './root/first-moves.js';
import { type Root, winChanceOf } from './root/root.js';

/**
 * The engine's verdict on one stone or choice.
 * @category Engine
 */
export interface ReviewedMove {
  /** Its index in the game's `history`. */
  readonly index: number;
  /** What was played. */
  readonly action: Action;
  /** Who played it. */
  readonly seat: number;
  /** That player's win chance before the move, with best play. */
  readonly before: number;
  /** That player's win chance after it. */
  readonly after: number;
  /**
   * A move with no better alternative is `good`, and so is a slower win. `missed-win` means that the player
   * had a proved win, and lost it.
   */
  readonly verdict: 'good' | 'inaccuracy' | 'mistake' | 'blunder' | 'missed-win';
  /** The best action, which may be the one that was played. */
  readonly best: Action;
}

/**
 * What {@link review} found.
 * @category Engine
 */
export interface Review {
  /** Each stone and choice of the game, in order. */
  readonly moves: ReviewedMove[];
  /**
   * The index in `history` of the loser's move that cost most, from the last position in which the loser was
   * clearly ahead. It is `null` if nobody lost, or no move stands out.
   */
  readonly turningPoint: number | null;
}

/**
 * How long {@link review} looks at each position. With neither limit that is 100 ms.
 * @category Engine
 */
export interface ReviewOptions extends Limits {
  /** Is called after each move, with how many are done and how many there are. */
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

const USUAL_TIME_MS = 100;
/** Each verdict, with the least win chance that such a move costs. */
const VERDICTS = [
  ['blunder', 0.3],
  ['mistake', 0.15],
  ['inaccuracy', 0.08],
] as const;
/** After a proved win, a chance above the first is taken for a slower win, and one below the second for a missed one. */
const STILL_WON = 0.85;
const CLEARLY_NOT_WON = 0.65;
const CLEARLY_AHEAD = 0.7;

/**
 * Judges every stone and choice of a game, and finds the move that lost it. It works backward from the
 * end, so that what happened later explains an earlier move.
 *
 * @throws `invalid-argument` for a bad option.
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { review } from 'pente-rules/engine';
 *
 * const game = Game.fromMoves(['K10', 'K11', 'L10', 'L11', 'M10', 'M11', 'A1', 'N11', 'J11', 'O11']);
 * const { moves, turningPoint } = review(game, { maxNodes: 2000 });
 * [turningPoint, moves[6].verdict]; // => [6, 'missed-win']
 * ```
 * @category Engine
 */
export function review(game: Game, options?: ReviewOptions): Review {
  const games = gamesUpTo(game);
  const fields = readOptions(options, [...LIMIT_NAMES, 'onProgress']);
  const limits = readLimits(fields, USUAL_TIME_MS);
  const onProgress = readOnProgress<ReviewOptions['onProgress']>(fields);
  const { history, outcome } = game;
  const indexes = [...history.keys()].filter((index) => ['place', 'choose'].includes(history[index].type));

  const moves: ReviewedMove[] = [];
  for (const index of indexes.reverse()) {
    const later = moves[moves.length - 1] as ReviewedMove | undefined;
    const hindsight = chanceInHindsight(
      games[index].seat,
      games[index + 1],
      later?.index === index + 1 ? later : undefined,
    );
    moves.push(reviewMove(games[index], index, history[index], hindsight, limits));
    onProgress?.(moves.length, indexes.length);
  }
  moves.reverse();

  const losers = moves.filter(({ seat }) => outcome?.winner && game.colorOf(seat) !== outcome.winner);
  return { moves, turningPoint: turningPointOf(losers) };
}

/** An error that its player recovered from did not lose the game. */
function turningPointOf(losersMoves: readonly ReviewedMove[]): number | null {
  const lastLead = losersMoves.map(({ before }) => before >= CLEARLY_AHEAD).lastIndexOf(true);
  const errors = losersMoves.slice(Math.max(lastLead, 0)).filter(({ verdict }) => verdict !== 'good');
  const [worst] = errors.sort((a, b) => costOf(b) - costOf(a)) as (ReviewedMove | undefined)[];
  return worst?.index ?? null;
}

function costOf({ before, after }: Pick<ReviewedMove, 'before' | 'after'>): number {
  return before - after;
}

/** A seat's chance in the game after its move, if the result or the review of the next move tells it. */
function chanceInHindsight(seat: number, next: Game, later: ReviewedMove | undefined): number | undefined {
  const color = next.colorOf(seat);
  if (next.outcome) return next.outcome.winner === null ? 0.5 : Number(next.outcome.winner === color);
  if (later === undefined || next.rules.colors.length > 2) return undefined;
  return next.colorOf(later.seat) === color ? later.before : 1 - later.before;
}

function reviewMove(
  game: Game,
  index: number,
  action: Action,
  hindsight: number | undefined,
  limits: Required<Limits>,
): ReviewedMove {
  const position = positionOf(game);
  const played = readMove(position, action);
  const budget = new Budget(limits);
  let after = hindsight ?? winChanceOf(examine(position, budget, { only: [played] }, 0.5).moves[0]);
  let before = after;
  let best = played;

  const others = after === 1 ? undefined : examine(position, budget, { except: played }, 1);
  if (others?.lossIn !== undefined) {
    before = 0;
    after = 0;
  } else if (others?.moves.length && winChanceOf(others.moves[0]) > after) {
    before = winChanceOf(others.moves[0]);
    best = others.moves[0].move;
    // A proof of the position may start with the move that was played.
    if (isSameMove(best, played)) after = before;
  }
  const verdict = verdictOn(before, after);
  return {
    index,
    action: { ...action },
    seat: game.seat,
    before,
    after,
    verdict,
    best: actionOf(position.ruleset.grid, best),
  };
}

function examine(
  position: Position,
  budget: Budget,
  moves: Pick<RootOptions, 'only' | 'except'>,
  share: number,
): Root {
  const root = createRoot(position, budget, { lines: 1, margin: 0, ...moves });
  const proves = [moves.only ? 'moves' : 'position'] as const;
  if (root.moves.length > 0)
    budget.attempt(
      () => deepen(position, root, budget, { maxDepth: MOST_DEPTH, proves, shorteningShare: 0 }),
      share,
    );
  return root;
}

function verdictOn(before: number, after: number): ReviewedMove['verdict'] {
  if (before === 1 && after >= STILL_WON) return 'good';
  if (before === 1 && after < CLEARLY_NOT_WON) return 'missed-win';
  return VERDICTS.find(([, least]) => costOf({ before, after }) >= least)?.[0] ?? 'good';
}
