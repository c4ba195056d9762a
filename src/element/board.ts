import { type Lettering, shownMessage } from '../board/lettering.js';
import type { Action } from '../game/actions.js';
import { Game } from '../game/game.js';
import { type ErrorCode, isPenteError } from '../support/errors.js';
import { hasOwn } from '../support/json.js';
import type { Point } from '../support/point-name.js';
import { Controller } from './controller.js';
import { DisplayElement } from './display.js';
import type { DisplayProps, PositionProps, ReactProps, SeatProps } from './jsx.js';
import { defineProperties, Properties } from './properties.js';
import {
  DISPLAY_ATTRIBUTES,
  firstGame,
  GAME_ATTRIBUTES,
  READERS,
  type Settings,
  wordingOf,
} from './settings.js';

/**
 * The events of a {@link PenteBoard}. They bubble, and cross shadow roots.
 * @category Element
 */
export interface PenteBoardEvents {
  /** The player made a legal move. `game` is the game after it, which the page may give back to the board. */
  move: CustomEvent<{ action: Action; game: Game }>;
  /** The player tried a move that is not allowed. `message` is a sentence for them. */
  refusal: CustomEvent<{ action: Action; code: ErrorCode; message: string }>;
  /** A point was clicked or chosen, on anyone's turn. Call `preventDefault()` to stop it from becoming a move. */
  point: CustomEvent<{ point: Point }>;
}

/**
 * `<pente-board>`: a board for the mouse, touch, the keyboard and screen readers. It shows `game`, and
 * fires `move` when the player makes one. Set a property to `undefined` to restore its default.
 *
 * @throws `invalid-argument` when a property is set to something invalid. The property keeps its value.
 * @example
 * ```html
 * <pente-board rules="tournament"></pente-board>
 * <script type="module">
 *   import 'pente-rules/element';
 *
 *   const board = document.querySelector('pente-board');
 *   board.addEventListener('move', ({ detail }) => (board.game = detail.game));
 * </script>
 * ```
 * @category Element
 */
export class PenteBoard extends DisplayElement {
  /** @internal */
  static get observedAttributes(): string[] {
    return ['seats', 'status', ...DISPLAY_ATTRIBUTES, ...GAME_ATTRIBUTES];
  }

  /** The seats that may move on this board. Default: all. With none, the board is a picture. */
  declare seats: readonly number[] | undefined;
  /** With `'always'`, a board on which nobody may move still says whose turn it is. Default: `'auto'`. */
  declare status: 'auto' | 'always';

  readonly #properties = new Properties<Settings>(this, READERS, () => this.#draw());
  #first: { game: Game; problem?: string; lettering: Lettering } | undefined;
  #controller: Controller | undefined;

  /** The game that is shown. The board never changes it: the page does. Default: from the attributes `link`, or `position`, `moves` and `rules`. */
  get game(): Game {
    return this.#shown().game;
  }

  /** `undefined` goes back to the attributes. */
  set game(game: Game | undefined) {
    this.#properties.set('game', game);
  }

  /** @internal */
  connectedCallback(): void {
    this.#properties.takeOverEarlyValues();
    this.#controller ??= new Controller(this, this.#properties.values);
    this.#controller.addStyles();
    this.#draw();
  }

  /** @internal */
  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    if (hasOwn(READERS, name)) return this.#properties.set(name as keyof Settings, value);
    this.#first = undefined;
    this.#draw();
  }

  #shown(): { game: Game; problem?: string } {
    const { values } = this.#properties;
    if (values.game) return { game: values.game };
    const { lettering } = wordingOf(values);
    // The `moves` attribute is in the board's lettering.
    if (this.#first?.lettering === lettering) return this.#first;
    try {
      this.#first = { game: firstGame(this, lettering), lettering };
    } catch (error) {
      if (!isPenteError(error)) throw error;
      // A page with no script cannot catch an error, so its author sees this one under an empty board.
      this.#first = { game: Game.create(), problem: shownMessage(error.message, lettering), lettering };
    }
    return this.#first;
  }

  #draw(): void {
    if (this.#controller === undefined) return;
    const { game, problem } = this.#shown();
    this.#controller.show(game, problem);
  }
}

defineProperties(PenteBoard.prototype, READERS);

type Props = ReactProps<
  PenteBoard,
  DisplayProps & PositionProps & SeatProps & Pick<PenteBoard, 'game' | 'status'>,
  PenteBoardEvents
>;

declare global {
  interface HTMLElementTagNameMap {
    'pente-board': PenteBoard;
  }
  // The events bubble, so any element may hear them.
  interface HTMLElementEventMap extends PenteBoardEvents {}
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      // Written so that it also compiles where React's types are not installed.
      'pente-board': Omit<this['div' & keyof this], 'ref'> & Props;
    }
  }
}
