/**
 * Importing this defines `<pente-puzzle>`, which sets a position to win and checks each attempt.
 * @module pente-rules/puzzle
 */
import { PenteBoard } from '../element/board.js';
import { defineElement, type ReactProps } from '../element/properties.js';
import type { Display } from '../element/settings.js';
import { PentePuzzle, type PentePuzzleEvents } from './puzzle.js';

export type { Verdict } from './play.js';
export { PentePuzzle, type PentePuzzleEvents };

type Props = ReactProps<
  PentePuzzle,
  keyof Display | 'game' | 'winIn' | 'engine',
  PentePuzzleEvents,
  'position' | 'link' | 'moves' | 'rules' | 'win-in'
>;

declare global {
  interface HTMLElementTagNameMap {
    'pente-puzzle': PentePuzzle;
  }
  interface HTMLElementEventMap extends PentePuzzleEvents {}
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'pente-puzzle': Omit<this['div' & keyof this], 'ref'> & Props;
    }
  }
}

defineElement('pente-board', PenteBoard);
defineElement('pente-puzzle', PentePuzzle);
