/**
 * Importing this defines `<pente-board>`, a board that works in any page and with any framework.
 * @module pente-rules/element
 */
import { PenteBoard, type PenteBoardEvents } from './board.js';

export { PenteBoard, type PenteBoardEvents };

type Properties = Pick<
  PenteBoard,
  'game' | 'marks' | 'arrows' | 'numbers' | 'coordinates' | 'lettering' | 'confirm' | 'wording'
>;

/** What React 19 may give the element. */
type Props = Partial<Properties> & {
  [Type in keyof PenteBoardEvents as `on${Type}`]?: (event: PenteBoardEvents[Type]) => void;
} & {
  seats?: readonly number[] | string;
  link?: string;
  moves?: string;
  rules?: string;
  ref?: { current: PenteBoard | null } | ((board: PenteBoard | null) => void) | null;
};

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

if (typeof customElements === 'object' && !customElements.get('pente-board'))
  customElements.define('pente-board', PenteBoard);
