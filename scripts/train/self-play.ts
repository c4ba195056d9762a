import { seededRandom } from '../../examples/random.js';
import { likelyCells, winningMove } from '../../src/engine/board/moves.js';
import { Budget } from '../../src/engine/budget.js';
import { firstMoves } from '../../src/engine/search/first-moves.js';
import { PatternSearch } from '../../src/engine/search/pattern-search.js';
import { deepen, type Finding } from '../../src/engine/search/root.js';
import { chanceOf, isDecisive, WIN } from '../../src/engine/search/scores.js';
import { positionOf } from '../../src/game/access.js';
import { afterMove, type Move } from '../../src/game/move.js';
import { Game, type VariantName } from '../../src/index.js';
import type { Position } from '../../src/rules/position.js';

/** One turn of a game that the engine played against itself. */
export interface Lesson {
  readonly position: Position;
  /** The chance that the color to move wins. */
  chance: number;
  /** The move played was not the engine's choice, so what followed says nothing of this position. */
  readonly strays: boolean;
}

const NODES = 1200;
const LONGEST_GAME = 70;
const WHIM = 30;
/** How often a move is any of the likelier ones. A search meets such positions far more often than a good game does. */
const STRAY_SHARE = 0.1;
/** A position's chance is this much that of the next one, and the rest the search's own opinion. */
const HINDSIGHT = 0.7;

/** Plays seeded games against itself, with one set of weights. */
export class SelfPlay {
  readonly #weights: readonly number[];
  readonly #random: () => number;

  constructor(weights: readonly number[], seed: number) {
    this.#weights = weights;
    this.#random = seededRandom(seed);
  }

  playGame(variant: VariantName): Lesson[] {
    const lessons: Lesson[] = [];
    let position = this.#opening(variant);
    while (position.ending === null && lessons.length < LONGEST_GAME) {
      const { best, moves } = this.#think(position);
      const strays = this.#random() < STRAY_SHARE;
      lessons.push({ position, chance: chanceOf(best.score), strays });
      if (isDecisive(best.score) && !strays) break;
      position = afterMove(position, strays ? this.#pick(moves.slice(0, 8)) : best.line[0]);
    }
    for (let index = lessons.length - 2; index >= 0; index--) {
      const lesson = lessons[index];
      if (!lesson.strays) lesson.chance += HINDSIGHT * (1 - lessons[index + 1].chance - lesson.chance);
    }
    return lessons;
  }

  /** A few stones by chance. A game that one side has won already would teach little. */
  #opening(variant: VariantName): Position {
    let position = positionOf(Game.create({ variant, opening: 'center' }));
    for (let stones = this.#pick([2, 3, 4, 5, 6, 7]); stones > 0; stones--)
      position = afterMove(position, this.#pick(likelyCells(position)));
    const isEven = Math.abs(chanceOf(this.#think(position).best.score) - 0.5) < 0.35;
    return isEven ? position : this.#opening(variant);
  }

  #think(position: Position): { best: Finding; moves: Move[] } {
    const win = winningMove(position);
    if (win !== undefined) return { best: { line: [win], score: WIN, depth: 1 }, moves: [win] };
    const budget = new Budget({ timeMs: Infinity, maxNodes: NODES });
    const search = new PatternSearch(position, budget, this.#weights);
    const moves = firstMoves(position, search);
    const whims = new Map(moves.map((move) => [move, Math.floor(WHIM * this.#random())]));
    const taste = { maxDepth: 30, whim: (move: Move) => whims.get(move) ?? 0, wantsBalance: false };
    let best: Finding = { line: [moves[0]], score: 0, depth: 0 };
    budget.attempt(() => deepen(search, moves, taste, (finding) => (best = finding)));
    return { best, moves };
  }

  #pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.#random() * items.length)];
  }
}
