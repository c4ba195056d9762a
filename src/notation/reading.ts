import type { Lettering } from '../board/lettering.js';
import type { Size } from '../board/point.js';
import type { GameRecord } from '../record/record.js';
import type { Rules } from '../rules/options.js';
import { resolveRules, type RulesInput } from '../rules/resolve.js';
import { variants } from '../rules/variants.js';
import { PenteError } from '../support/errors.js';
import { rulesOnBoard } from './given-rules.js';
import type { MoveStyle } from './moves/style.js';

/** Each item of a kind that takes memory but is no action: a tag, or an SGF node with no move. */
const MOST_EXTRAS = 5_000_000;

export interface ReadingOptions {
  readonly rules: RulesInput | undefined;
  readonly style: MoveStyle | undefined;
  readonly oneGamePerLine: boolean | undefined;
  readonly maxActions: number;
  /** The columns of a plain list, unless it has a style. */
  readonly listLettering: Lettering | undefined;
}

/** What the readers of all the games in one input share. */
export class Reading {
  /** Stands in for whatever a file says of the rules. */
  readonly rules: Rules | undefined;
  readonly style: MoveStyle | undefined;
  readonly oneGamePerLine: boolean | undefined;
  readonly listLettering: Lettering | undefined;
  actions = 0;
  /** The style that the moves of the latest game showed, if none was given. */
  shownStyle: MoveStyle | undefined;
  readonly #givenRules: RulesInput | undefined;
  readonly #maxActions: number;
  #extras = 0;

  constructor({ rules, style, oneGamePerLine, maxActions, listLettering }: ReadingOptions) {
    this.listLettering = listLettering;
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

  /** The same options with counts of their own, for text that will be read again. */
  forTrial(): Reading {
    const { rules, style, oneGamePerLine, listLettering } = this;
    return new Reading({ rules, style, oneGamePerLine, listLettering, maxActions: this.#maxActions });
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

/** The record that a plain list's moves go into. */
export function listRecord({ rules = variants.standard }: Reading): GameRecord {
  return { tags: {}, rules, result: 'unknown', root: { children: [] } };
}
