/**
 * Importing this defines `<pente-viewer>`, which shows a game with its moves, variations and comments.
 * @module pente-rules/viewer
 */
import { PenteBoard } from '../element/board.js';
import type { DisplayProps, ReactProps, SeatProps } from '../element/jsx.js';
import { defineElement } from '../element/properties.js';
import type { MoveStyle } from '../notation/moves/style.js';
import { PenteViewer, type PenteViewerEvents } from './viewer.js';

export { PenteViewer, type PenteViewerEvents };

interface ViewerProps extends DisplayProps, SeatProps, Pick<PenteViewer, 'record' | 'game' | 'path'> {
  /** Lets a person add variations, promote and delete them, and add comments and marks. */
  editable: boolean | '';
  /** The address of a file of games. */
  src: string;
  /** Which game of the file to show, counted from 1. Without it, a person can choose. */
  'game-number': number | string;
  /** Opens the first record after that many actions, or at its `"end"`. */
  at: number | `${number}` | 'end';
  /** How a list of moves writes its points. */
  'move-style': MoveStyle;
  /** The file's encoding, such as `"shift_jis"`. */
  encoding: string;
}

type Props = ReactProps<PenteViewer, ViewerProps, PenteViewerEvents>;

declare global {
  interface HTMLElementTagNameMap {
    'pente-viewer': PenteViewer;
  }
  interface HTMLElementEventMap extends Omit<PenteViewerEvents, 'move'> {}
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'pente-viewer': Omit<this['div' & keyof this], 'ref'> & Props;
    }
  }
}

defineElement('pente-board', PenteBoard);
defineElement('pente-viewer', PenteViewer);
