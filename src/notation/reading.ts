import type { Rules } from '../rules/options.js';
import { PenteError } from '../support/errors.js';
import { hasColumnI } from './moves/list-start.js';
import type { MoveStyle } from './moves/style.js';
import { Tokenizer } from './moves/tokens.js';
import { Scanner } from './text/scanner.js';

/** Each item of a kind that takes memory but is no action: a tag, or an SGF node with no move. */
const MOST_EXTRAS = 5_000_000;

/** What the readers of all the games in one input share. */
export class Reading {
  /** Stands in for whatever a file says of the rules. */
  readonly rules: Rules | undefined;
  readonly style: MoveStyle | undefined;
  /** Whether lines end as pente.org and this library end them. */
  readonly hasCrLf: boolean;
  readonly oneGamePerLine: boolean;
  actions = 0;
  readonly #text: string;
  readonly #maxActions: number;
  #extras = 0;
  #hasColumnI: boolean | undefined;

  constructor(
    text: string,
    {
      rules,
      style,
      hasCrLf,
      oneGamePerLine,
      maxActions,
    }: Pick<Reading, 'rules' | 'style' | 'hasCrLf' | 'oneGamePerLine'> & { maxActions: number },
  ) {
    this.rules = rules;
    this.style = style;
    this.hasCrLf = hasCrLf;
    this.oneGamePerLine = oneGamePerLine;
    this.#text = text;
    this.#maxActions = maxActions;
  }

  /** Whether any move of the input is on a column i. */
  get hasColumnI(): boolean {
    return (this.#hasColumnI ??= hasColumnI(new Tokenizer(new Scanner(this.#text), undefined, false)));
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
