import type { Size } from '../board/point.js';
import type { Rules } from '../rules/options.js';
import { resolveRules, type RulesInput } from '../rules/resolve.js';
import { PenteError } from '../support/errors.js';
import { rulesOnBoard } from './given-rules.js';
import type { MoveStyle } from './moves/style.js';

/** Each item of a kind that takes memory but is no action: a tag, or an SGF node with no move. */
const MOST_EXTRAS = 5_000_000;

export interface ReadingOptions {
  readonly rules: RulesInput | undefined;
  readonly style: MoveStyle | undefined;
  readonly oneGamePerLine: boolean;
  readonly maxActions: number;
}

/** What the readers of all the games in one input share. */
export class Reading {
  /** Stands in for whatever a file says of the rules. */
  readonly rules: Rules | undefined;
  readonly style: MoveStyle | undefined;
  readonly oneGamePerLine: boolean;
  actions = 0;
  /** The style that the moves of the latest game showed, if none was given. */
  shownStyle: MoveStyle | undefined;
  readonly #givenRules: RulesInput | undefined;
  readonly #maxActions: number;
  #extras = 0;

  constructor({ rules, style, oneGamePerLine, maxActions }: ReadingOptions) {
    this.rules = rules === undefined ? undefined : resolveRules(rules);
    this.style = style;
    this.oneGamePerLine = oneGamePerLine;
    this.#givenRules = rules;
    this.#maxActions = maxActions;
  }

  /** As `rules`, for a file that states the size of its board. */
  rulesOn(size: Size): Rules | undefined {
    return this.#givenRules === undefined ? undefined : rulesOnBoard(this.#givenRules, size);
  }

  countAction(): void {
    if (++this.actions <= this.#maxActions) return;
    throw new PenteError(
      'too-large',
      `the input holds over ${this.#maxActions} actions: split it, or raise maxActions`,
    );
  }

  countExtra(): void {
    const most = Math.max(this.#maxActions, MOST_EXTRAS);
    if (++this.#extras > most)
      throw new PenteError(
        'too-large',
        `the input holds over ${most} tags and empty nodes: split it, or raise maxActions`,
      );
  }
}
