import type { Lettering } from '../board/lettering.js';
import type { Mark } from '../record/marks.js';
import type { Arrow } from '../svg/marks.js';
import type { WordingOptions } from '../text/wording.js';

// On a server there is no HTMLElement, and the classes only have to exist.
const BaseElement =
  (globalThis as Partial<typeof globalThis>).HTMLElement ?? (Object as unknown as typeof HTMLElement);

/** The properties that all three elements have. */
export class DisplayElement extends BaseElement {
  /** Shapes and labels on points. A viewer draws them beside the record's own. */
  declare marks: readonly Mark[];
  /** Arrows between points. A viewer draws them beside the record's own. */
  declare arrows: readonly Arrow[];
  /** Whether each stone shows the number of its move. */
  declare numbers: boolean;
  /** Whether there are letters and numbers around the board. Default: true. */
  declare coordinates: boolean;
  /** The letters of the columns, in the markup and on the screen. Default: `'pente'`, which skips I. */
  declare lettering: Lettering;
  /** Whether only the part of the board that has stones or marks is shown, with two more lines around it. */
  declare crop: boolean;
  /** When a move needs a second tap. With `'auto'`, the default, that is where the points are too small for a finger. */
  declare confirm: 'auto' | 'always' | 'never';
  /** Names and a translation, as for `pente-rules/text`. Without `names`, a viewer shows the record's own. */
  declare wording: WordingOptions;
}

export type Display = Omit<DisplayElement, keyof HTMLElement>;
