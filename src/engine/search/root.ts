import type { Move } from '../../game/move.js';
import { isDecisive, type Search, WIN } from './scores.js';

/** The best play found so far. */
export interface Finding {
  readonly line: readonly Move[];
  /** For the color to move. */
  readonly score: number;
  readonly depth: number;
}

/** How to choose among first moves. */
export interface Taste {
  readonly maxDepth: number;
  /** What to add to a move's score, so that play varies or errs. */
  readonly whim: (move: Move) => number;
  /** Looks for the most even move, not the best. */
  readonly wantsBalance: boolean;
}

/** Later first moves than these are searched less deeply, unless they surprise. */
const FULL_DEPTH_MOVES = 4;
/** A forced move is searched only to say how things stand. */
const DEPTH_FOR_ONLY_MOVE = 4;

/** Searches ever deeper until the budget, which breaks it off, or the result is decided. `report` hears each better move. */
export function deepen(
  search: Search,
  firstMoves: readonly Move[],
  taste: Taste,
  report: (finding: Finding, isDepthDone: boolean) => void,
): void {
  const moves = [...firstMoves];
  for (let depth = 1; depth <= taste.maxDepth; depth++) {
    let best: Finding | undefined;
    let bestWorth = -Infinity;
    for (const [index, move] of [...moves].entries()) {
      const whim = taste.whim(move);
      const bar = taste.wantsBalance ? -WIN : Math.max(bestWorth - whim, -WIN);
      const cut = index < FULL_DEPTH_MOVES || depth < 3 ? 0 : index < 12 || depth < 5 ? 1 : 2;
      if (bar > -WIN && search.score(move, depth - cut, bar, bar + 1) <= bar) continue;
      const score = search.score(move, depth, bar, WIN);
      const worth = (taste.wantsBalance ? -Math.abs(score) : score) + (isDecisive(score) ? 0 : whim);
      if (best !== undefined && (worth <= bestWorth || score <= bar)) continue;

      [best, bestWorth] = [{ line: search.line(move), score, depth }, worth];
      moves.unshift(...moves.splice(moves.indexOf(move), 1));
      report(best, false);
    }
    if (best === undefined) return;
    report(best, true);
    if (isDecisive(best.score) || (moves.length === 1 && depth >= DEPTH_FOR_ONLY_MOVE)) return;
  }
}
