/**
 * Importing this defines `<pente-puzzle>`, which sets a position to win and checks each attempt.
 * @module pente-rules/puzzle
 */
import { PenteBoard, type PenteBoardEvents } from '../element/board.js';
import type { DisplayProps, PositionProps, ReactProps } from '../element/jsx.js';
import { defineElement } from '../element/properties.js';
import { PentePuzzle, type PentePuzzleEvents } from './puzzle.js';

export type { Verdict } from './play.js';
export { PentePuzzle, type PentePuzzleEvents };

interface PuzzleProps extends DisplayProps, PositionProps, Pick<PentePuzzle, 'game' | 'winIn' | 'engine'> {
  /** How many moves the win may take. Unlike `winIn`, it also works when a server renders the page. */
  'win-in': number | string;
}

type Props = ReactProps<PentePuzzle, PuzzleProps, PentePuzzleEvents>;

declare global {
  interface HTMLElementTagNameMap {
    'pente-puzzle': PentePuzzle;
  }
  interface HTMLElementEventMap extends PentePuzzleEvents, PenteBoardEvents {}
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
