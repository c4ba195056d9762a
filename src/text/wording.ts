import { type Lettering, readLettering, shownName } from '../board/lettering.js';
import type { Game } from '../game/game.js';
import type { Color } from '../rules/options.js';
import { checkFunction, type Fields, mustBe, readFields, readList, readOptions } from '../support/input.js';
import type { Point } from '../support/point-name.js';
import { english } from './english.js';
import type { Messages, Player } from './messages.js';
import type { Optional } from '../support/optional.js';

/**
 * How sentences are worded.
 * @category Wording
 */
export interface WordingOptions {
  /** The players' names, by seat. Without one, a player is called by their color. */
  readonly names?: readonly string[] | undefined;
  /** The letters of the columns. Default: `'pente'`, which skips I. */
  readonly lettering?: Lettering | undefined;
  /** Sentences to use in place of the English ones. */
  readonly messages?: Optional<Messages> | undefined;
}

const CODE = 'invalid-argument';

/** Checked options. */
export class Wording {
  readonly messages: Messages = { ...english };
  readonly lettering: Lettering;
  /** The options as they were given, with those of `others` among them. */
  readonly fields: Fields;
  readonly #names: readonly unknown[];

  constructor(options: unknown, others: readonly string[] = []) {
    this.fields = readOptions(options, ['names', 'lettering', 'messages', ...others]);
    const { names = [], lettering, messages = {} } = this.fields;
    this.lettering = readLettering(lettering);
    this.#names = readList(CODE, 'names', names);
    for (const name of this.#names)
      if (name !== undefined && typeof name !== 'string') throw mustBe(CODE, 'each name', 'a string', name);
    for (const [key, message] of Object.entries(
      readFields(CODE, 'messages', messages, Object.keys(english)),
    )) {
      if (message === undefined) continue;
      checkFunction(`messages.${key}`, message);
      Object.assign(this.messages, { [key]: message });
    }
  }

  point(point: Point): string {
    return shownName(point, this.lettering);
  }

  player(seat: number, color: Color): Player {
    const name = this.#names[seat] as string | undefined;
    return name ? { name, color, seat } : { color, seat };
  }

  /** Whoever plays a color. Partners have no one name. */
  side(game: Game, color: Color): Player {
    const seats = game.seatsOf(color);
    return seats.length === 1 ? this.player(seats[0], color) : { color, seat: seats[0] };
  }
}
