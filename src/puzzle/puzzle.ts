import { DisplayElement } from '../element/display.js';
import { defineProperties, Properties, type Readers } from '../element/properties.js';
import {
  DISPLAY_ATTRIBUTES,
  DISPLAY_READERS,
  firstGame,
  GAME_ATTRIBUTES,
  numberIfDigits,
  READERS as BOARD_READERS,
  wordingOf,
} from '../element/settings.js';
import { readMaxMoves, readProblem } from '../engine/arguments.js';
import type { Action } from '../game/actions.js';
import type { Game } from '../game/game.js';
import { isPenteError } from '../support/errors.js';
import { hasMember, mustBe, readInteger } from '../support/input.js';
import { hasOwn } from '../support/json.js';
import type { Engine } from '../worker/index.js';
import { Controller, type Settings } from './controller.js';
import type { Task, Verdict } from './play.js';

/**
 * The events of a {@link PentePuzzle}. They bubble, and cross shadow roots.
 * @category Element
 */
export interface PentePuzzleEvents {
  /** A move has been checked, and any reply to it is on the board. */
  attempt: CustomEvent<{ action: Action; verdict: Verdict }>;
  /** The person has won. Showing the solution does not fire this. */
  solved: CustomEvent<{ game: Game }>;
}

const CODE = 'invalid-argument';

const READERS: Readers<Settings> = {
  ...DISPLAY_READERS,
  game: BOARD_READERS.game,
  winIn: (moves) => (moves === undefined ? moves : readWinIn(moves)),
  engine(engine) {
    if (engine === undefined || hasMember(engine, 'judge')) return engine as Engine | undefined;
    throw mustBe(CODE, 'engine', 'an engine from createEngine', engine);
  },
};

function readWinIn(moves: unknown): number {
  return readMaxMoves(readInteger(CODE, 'win-in', numberIfDigits(moves), 1));
}

/**
 * `<pente-puzzle>`: a position to win in a number of moves. It accepts every move that wins in time, and says
 * only what the engine has proved. The engine is loaded at the first attempt.
 *
 * @throws `invalid-argument` when a property is set to something invalid. The property keeps its value.
 * @example
 * ```html
 * <script type="module" src="node_modules/pente-rules/dist/puzzle.js"></script>
 * <pente-puzzle position="7.7.1ww1w2.7.7_w" win-in="2"></pente-puzzle>
 * ```
 * @category Element
 */
export class PentePuzzle extends DisplayElement {
  /** @internal */
  static get observedAttributes(): string[] {
    return ['win-in', ...DISPLAY_ATTRIBUTES, ...GAME_ATTRIBUTES];
  }

  /** How many moves the win may take. Default: the attribute `win-in`. */
  declare winIn: number | undefined;
  /** The page's own engine. Default: one that all the puzzles of a page share. */
  declare engine: Engine | undefined;

  readonly #properties = new Properties<Settings>(this, READERS, (name) => {
    const isNewTask =
      name === 'game' || name === 'winIn' || (name === 'lettering' && this.hasAttribute('moves'));
    if (isNewTask) this.#start();
    else this.#controller?.redraw();
  });
  #controller: Controller | undefined;

  /** The position to solve. Setting it starts the puzzle again. Default: from the attributes, as on the board. */
  get game(): Game | undefined {
    const task = this.#task();
    return this.#properties.values.game ?? (task instanceof Error ? undefined : task?.game);
  }

  /** `undefined` goes back to the attributes. */
  set game(game: Game | undefined) {
    this.#properties.set('game', game);
  }

  /** @internal */
  connectedCallback(): void {
    this.#properties.takeOverEarlyValues();
    const isNew = this.#controller === undefined;
    this.#controller ??= new Controller(this, this.#properties.values);
    this.#controller.addStyles();
    if (isNew) this.#start();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#controller?.interrupt();
  }

  /** @internal */
  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    if (hasOwn(READERS, name)) this.#properties.set(name as keyof Settings, value);
    else this.#start();
  }

  #start(): void {
    this.#controller?.start(this.#task());
  }

  /** A page with no script cannot catch an error, so its author sees it in the element. */
  #task(): Task | Error | undefined {
    const { values } = this.#properties;
    if (!values.game && !['link', 'position', 'moves'].some((name) => this.hasAttribute(name)))
      return undefined;
    try {
      const game = values.game ?? firstGame(this, wordingOf(values).lettering);
      if (!game.isOver) readProblem(game);
      return { game, moves: values.winIn ?? readWinIn(this.getAttribute('win-in')) };
    } catch (error) {
      if (isPenteError(error)) return error;
      throw error;
    }
  }
}

defineProperties(PentePuzzle.prototype, READERS);
