import type { Move } from '../../game/move.js';
import { isSameMove } from '../board/moves.js';
import { chanceOf, isDecisive, type Search, WIN } from '../search/scores.js';

/** One first move, and all that is known of it. */
export interface RootMove {
  readonly move: Move;
  /** For the seat to act. It is `-Infinity` if the move has only been shown to be worse than the best ones. */
  readonly score: number;
  /** The principal variation, from the move on. */
  readonly line: readonly Move[];
  /** Proofs: the most turns that the winner needs, if this move is played. */
  readonly winIn?: number;
  readonly lossIn?: number;
}

/** Which moves need an exact score: the best `lines`, and any within `margin` of the last of those. */
export interface Breadth {
  readonly lines: number;
  readonly margin: number;
}

/** Later first moves than these are searched less deeply, unless they surprise. */
const FULL_DEPTH_MOVES = 4;

// From this depth on, the best move is first searched in windows around its last score.
const ASPIRATION_DEPTH = 4;
const ASPIRATION_WIDTHS = [50, 150];
/** Beyond this a score swings too far for that. */
const MOST_STEADY_SCORE = 2000;

export function isProved({ winIn, lossIn }: RootMove): boolean {
  return winIn !== undefined || lossIn !== undefined;
}

export function winChanceOf(rootMove: RootMove): number {
  return isProved(rootMove) ? Number(rootMove.winIn !== undefined) : chanceOf(rootMove.score);
}

/** A proved win scores above every estimate, and the shorter the higher. */
export function provedMove(line: readonly Move[], isWin: boolean, moves: number): RootMove {
  // A game that is lost on the loser's own move still counts as one turn, so that a proof is never 0.
  const turns = Math.max(moves, 1);
  return isWin
    ? { move: line[0], line, score: 2 * WIN - turns, winIn: turns }
    : { move: line[0], line, score: 2 * turns - WIN, lossIn: turns };
}

/** The list of first moves, the best first. Every kind of answer is read from it. */
export class Root {
  moves: readonly RootMove[];
  /** Of the last iteration whose results are in the list. */
  depth = 0;
  /** A proof that every legal move loses, in the list or not. */
  lossIn: number | undefined;
  readonly breadth: Breadth;
  readonly #search: Search;

  constructor(search: Search, moves: readonly RootMove[], breadth: Breadth) {
    this.#search = search;
    this.moves = bestFirst(moves);
    this.breadth = breadth;
  }

  /** The moves to report or to choose among. */
  get contenders(): RootMove[] {
    const { lines, margin } = this.breadth;
    const alpha = this.#alphaAfter(this.moves);
    return this.moves.filter(({ score }, index) => index < lines || (margin > 0 && score > alpha));
  }

  /** One iteration. If it is broken off, it counts once it has looked again at all the contenders. */
  searchTo(depth: number): void {
    const earlier = this.moves;
    const needed = this.depth === 0 ? 1 : this.contenders.length;
    let searched: RootMove[] = [];
    for (const [index, rootMove] of earlier.entries()) {
      const alpha = this.#alphaAfter(searched);
      const result = isProved(rootMove) ? rootMove : this.#searchMove(rootMove, index, depth, alpha);
      searched = bestFirst([...searched, result]);
      if (searched.length < needed) continue;
      const isRanked = searched.length >= this.breadth.lines;
      const waiting = earlier
        .slice(index + 1)
        .map((other) => (isRanked && !isProved(other) ? unranked(other.move) : other));
      this.moves = bestFirst([...searched, ...waiting]);
      this.depth = depth;
    }
  }

  /** Puts a result in the place of the one for the same move. It goes before any of the same score. */
  record(result: RootMove): void {
    this.moves = bestFirst([result, ...this.moves.filter(({ move }) => !isSameMove(move, result.move))]);
  }

  #searchMove({ move, score: expected }: RootMove, index: number, depth: number, alpha: number): RootMove {
    const search = this.#search;
    const reduction = index < FULL_DEPTH_MOVES || depth < 3 ? 0 : index < 12 || depth < 5 ? 1 : 2;
    if (alpha > -WIN && search.score(move, depth - reduction, alpha, alpha + 1) <= alpha)
      return unranked(move);
    const score =
      (index === 0 ? this.#scoreNear(move, depth, expected) : undefined) ??
      search.score(move, depth, alpha, WIN);
    return score > alpha ? { move, score, line: search.line(move) } : unranked(move);
  }

  /** A move's exact score, if that is near the expected one. A narrow window makes for a quick search. */
  #scoreNear(move: Move, depth: number, expected: number): number | undefined {
    if (depth < ASPIRATION_DEPTH || Math.abs(expected) >= MOST_STEADY_SCORE) return undefined;
    for (const width of ASPIRATION_WIDTHS) {
      const score = this.#search.score(move, depth, expected - width, expected + width);
      if (Math.abs(score - expected) < width) return score;
    }
    return undefined;
  }

  /** The score that another move has to beat. */
  #alphaAfter(ranked: readonly RootMove[]): number {
    const { lines, margin } = this.breadth;
    if (ranked.length < lines) return -WIN;
    const { score } = ranked[lines - 1];
    return Math.min(Math.max(isDecisive(score) ? score : score - margin, -WIN), WIN - 1);
  }
}

function unranked(move: Move): RootMove {
  return { move, score: -Infinity, line: [move] };
}

/** Equal moves keep their order. */
function bestFirst(moves: readonly RootMove[]): RootMove[] {
  return [...moves].sort((a, b) => Number(b.score > a.score) - Number(b.score < a.score));
}
