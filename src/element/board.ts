import type { Lettering } from '../board/lettering.js';
import type { Action } from '../game/actions.js';
import { Game } from '../game/game.js';
import type { Mark } from '../record/marks.js';
import { type ErrorCode, isPenteError } from '../support/errors.js';
import { hasOwn } from '../support/json.js';
import type { Point } from '../support/point-name.js';
import type { Arrow } from '../svg/marks.js';
import type { WordingOptions } from '../text/wording.js';
import { Controller } from './controller.js';
import { firstGame, READERS, type Settings } from './settings.js';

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

const NAMES = Object.keys(READERS) as (keyof Settings)[];

// On a server there is no HTMLElement, and the class only has to exist.
const Base =
  (globalThis as Partial<typeof globalThis>).HTMLElement ?? (Object as unknown as typeof HTMLElement);

/**
 * `<pente-board>`: a board for the mouse, touch, the keyboard and screen readers. It shows `game`, and
 * fires `move` when the player makes one. A property that is set to something invalid throws a
 * `PenteError` and keeps its value, and `undefined` restores its default.
 * @category Element
 */
export class PenteBoard extends Base {
  /** @internal */
  static get observedAttributes(): string[] {
    return ['seats', 'numbers', 'lettering', 'coordinates', 'confirm', 'link', 'moves', 'rules'];
  }

  /** The game that is shown. The board never changes it: the page does. Default: from the attributes `link`, or `moves` and `rules`. */
  declare game: Game;
  /** The seats that may move on this board. Default: all. With none, the board is a picture. */
  declare seats: readonly number[] | undefined;
  /** Shapes and labels on points. */
  declare marks: readonly Mark[];
  /** Arrows between points. */
  declare arrows: readonly Arrow[];
  /** Whether each stone shows the number of its move. */
  declare numbers: boolean;
  /** Whether there are letters and numbers around the board. Default: true. */
  declare coordinates: boolean;
  /** The letters of the columns. Default: `'pente'`, which skips I. */
  declare lettering: Lettering;
  /** When a move needs a second tap. With `'auto'`, the default, that is where the points are too small for a finger. */
  declare confirm: 'auto' | 'always' | 'never';
  /** Names and a translation, as for `pente-rules/text`. */
  declare wording: WordingOptions;

  readonly #settings = Object.fromEntries(
    NAMES.map((name) => [name, READERS[name](undefined)]),
  ) as unknown as Settings;
  #first: { game: Game; problem?: string } | undefined;
  #controller: Controller | undefined;

  /** Defines the properties above, which all work alike. @internal */
  static defineProperties(): void {
    for (const name of NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: PenteBoard) {
          return name === 'game' ? this.#shown().game : this.#settings[name];
        },
        set(this: PenteBoard, value: unknown) {
          this.#set(name, value);
        },
      });
    }
  }

  /** @internal */
  connectedCallback(): void {
    // A property that was set before the element was defined hides the real one.
    for (const name of NAMES.filter((known) => hasOwn(this, known))) {
      const value = this[name];
      delete this[name];
      this.#set(name, value);
    }
    this.#controller ??= new Controller(this, this.#settings);
    this.#draw();
  }

  /** @internal */
  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    if (hasOwn(READERS, name)) return this.#set(name as keyof Settings, value);
    this.#first = undefined;
    this.#draw();
  }

  #set(name: keyof Settings, value: unknown): void {
    const setting = READERS[name](value ?? undefined);
    if (setting === this.#settings[name]) return;
    Object.assign(this.#settings, { [name]: setting });
    this.#draw();
  }

  #shown(): { game: Game; problem?: string } {
    const { game } = this.#settings;
    if (game) return { game };
    try {
      return (this.#first ??= { game: firstGame(this) });
    } catch (error) {
      if (!isPenteError(error)) throw error;
      // A page with no script cannot catch an error, so its author sees this one under an empty board.
      return (this.#first = { game: Game.create(), problem: error.message });
    }
  }

  #draw(): void {
    if (this.#controller === undefined) return;
    const { game, problem } = this.#shown();
    this.#controller.show(game, problem);
  }
}

PenteBoard.defineProperties();
