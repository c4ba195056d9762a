import type { Lettering } from '../board/lettering.js';
import type { Optional } from '../support/optional.js';
import type { Display } from './display.js';

// What React 19 may give the elements. A server renders only text, numbers and `true`, so whatever has an
// attribute takes only the values that survive that.

export interface DisplayProps extends Pick<Display, 'marks' | 'arrows' | 'wording' | 'confirm'> {
  /** Shows the number of its move on each stone. */
  numbers: boolean | '';
  /** Write `coordinates="false"` to hide the letters and numbers around the board. */
  coordinates: true | 'true' | 'false';
  /** The letters of the columns. `"pente"`, the default, skips I, and `"renju"` does not. */
  lettering: Lettering;
  /** Shows only the part of the board that has stones or marks. */
  crop: boolean | '';
  /** The name of a variant, or options such as `"variant=keryo size=9"`. */
  rules: string;
  /** A whole game, as the text from `encodeGame`. */
  link: string;
}

export interface PositionProps {
  /** A position line to start from, as from `writePosition`. */
  position: string;
  /** Points to play, such as `"K10 L9"`, in the element's lettering. */
  moves: string;
}

export interface SeatProps {
  /** The seats that may move here, such as `"0"` or `"0 2"`. With `""`, nobody may. */
  seats: string;
}

export type ReactProps<Element, Props, Events> = Optional<
  Props & { [Type in keyof Events & string as `on${Type}`]: (event: Events[Type]) => void } & {
    ref: { current: Element | null } | ((element: Element | null) => void) | null;
  }
>;
