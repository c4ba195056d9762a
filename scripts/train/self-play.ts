import { seededRandom } from '../../examples/random.js';
import { likelyCells } from '../../src/engine/board/moves.js';
import { Budget } from '../../src/engine/budget.js';
import { deepen, MOST_DEPTH } from '../../src/engine/root/deepen.js';
import { createRoot } from '../../src/engine/root/first-moves.js';
import type { RootMove } from '../../src/engine/root/root.js';
import type { Weights } from '../../src/engine/search/evaluate.js';
import { chanceOf, isDecisive } from '../../src/engine/search/scores.js';
import { positionOf } from '../../src/game/access.js';
import { afterMove } from '../../src/game/move.js';
import { Game, type VariantName } from '../../src/index.js';
import type { Position } from '../../src/rules/position.js';

/** One turn of a game that the engine played against itself. */
export interface LabeledPosition {
  readonly position: Position;
  /** The chance that the color to move wins. */
  chance: number;
  /** The move played was not the engine's choice, so what followed says nothing of this position. */
  readonly explores: boolean;
}

const NODES = 1200;
const LONGEST_GAME = 70;
/** How often a move is any of the likelier ones. A search meets such positions far more often than a good game does. */
const EXPLORATION = 0.1;
/** A position's chance is this much that of the next one, and the rest the search's own opinion. */
const LAMBDA = 0.7;

function search(position: Position, weights: Weights): readonly RootMove[] {
  const budget = new Budget({ timeMs: Infinity, maxNodes: NODES });
  const root = createRoot(position, budget, { lines: 1, margin: 0, weights });
  deepen(position, root, budget, { maxDepth: MOST_DEPTH, proves: [], shorteningShare: 0 });
  return root.moves;
}

/** Plays seeded games with one set of weights. */
export class SelfPlay {
  readonly #weights: Weights;
  readonly #random: () => number;

  constructor(weights: Weights, seed: number) {
    this.#weights = weights;
    this.#random = seededRandom(seed);
  }

  playGame(variant: VariantName): LabeledPosition[] {
    const turns: LabeledPosition[] = [];
    let position = this.#opening(variant);
    while (position.ending === null && turns.length < LONGEST_GAME) {
      const moves = search(position, this.#weights);
      const explores = this.#random() < EXPLORATION;
      turns.push({ position, chance: chanceOf(moves[0].score), explores });
      if (isDecisive(moves[0].score) && !explores) break;
      position = afterMove(position, (explores ? this.#pick(moves.slice(0, 8)) : moves[0]).move);
    }
    for (let index = turns.length - 2; index >= 0; index--) {
      const turn = turns[index];
      const { position: next, chance } = turns[index + 1];
      const later = next.turn.color === turn.position.turn.color ? chance : 1 - chance;
      if (!turn.explores) turn.chance += LAMBDA * (later - turn.chance);
    }
    return turns;
  }

  /** The challenger's share of the points against these weights, from both sides of one opening. */
  playPair(challenger: Weights, variant: VariantName): number {
    const start = this.#opening(variant);
    let points = 0;
    for (const color of [0, 1]) {
      let position = start;
      for (let ply = 0; position.ending === null && ply < 2 * LONGEST_GAME; ply++) {
        const [best] = search(position, position.turn.color === color ? challenger : this.#weights);
        position = afterMove(position, best.move);
      }
      const winner = position.ending?.winner;
      points += winner === color ? 1 : winner === 1 - color ? 0 : 0.5;
    }
    return points / 2;
  }

  /** A few stones at random. A game that one side has won already would teach little. */
  #opening(variant: VariantName): Position {
    let position = positionOf(Game.create({ variant, opening: 'center' }));
    for (let stones = this.#pick([2, 3, 4, 5, 6, 7]); stones > 0; stones--)
      position = afterMove(position, this.#pick(likelyCells(position)));
    const isEven = Math.abs(chanceOf(search(position, this.#weights)[0].score) - 0.5) < 0.35;
    return isEven ? position : this.#opening(variant);
  }

  #pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.#random() * items.length)];
  }
}
