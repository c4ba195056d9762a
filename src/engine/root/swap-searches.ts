import type { Cell } from '../../board/cell.js';
import type { Move } from '../../game/move.js';
import type { Position } from '../../rules/position.js';
import { type Choice, isSwapPending, turnAfterChoice } from '../../rules/turns.js';
import { type Search, WIN } from '../search/scores.js';
import type { Root } from './root.js';

// A swap changes who plays the stones, not how they go on. So these two wrap a search that leaves it out.

/** For a stone before a choice. The other seat will take the better color, so an even position scores best. */
export class OfferSearch implements Search {
  readonly #stones: Search;

  constructor(stones: Search) {
    this.#stones = stones;
  }

  order(cells: readonly Cell[]): Cell[] {
    return [...cells];
  }

  evaluate(): number {
    return 0;
  }

  score(move: Move, depth: number): number {
    return 0 - Math.abs(this.#stones.score(move, depth, -WIN, WIN));
  }

  line(move: Move): Move[] {
    return [move];
  }
}

/** For the choice itself. A color is worth what the best play from here gives it. */
export class ChoiceSearch implements Search {
  readonly #position: Position;
  readonly #stones: Root;

  constructor(position: Position, stones: Root) {
    this.#position = position;
    this.#stones = stones;
  }

  order(cells: readonly Cell[]): Cell[] {
    return [...cells];
  }

  evaluate(): number {
    return 0;
  }

  score(move: Move, depth: number): number {
    if (this.#stones.depth < depth) this.#stones.searchTo(depth);
    const score = Math.min(this.#stones.moves[0].score, WIN - 1);
    const { ruleset, turn } = this.#position;
    // Deferring makes this seat the one that offers, which is at best even.
    if (choiceOf(move) === 'defer') return -1;
    return choiceOf(move) === ruleset.rules.colors[turn.color] ? score : 0 - score;
  }

  line(move: Move): Move[] {
    const { ruleset, turn } = this.#position;
    const isFinal = !isSwapPending(ruleset.rules, turnAfterChoice(ruleset.rules, turn, choiceOf(move)));
    return isFinal ? [move, ...this.#stones.moves[0].line] : [move];
  }
}

function choiceOf(move: Move): Choice {
  return (move as { choice: Choice }).choice;
}
