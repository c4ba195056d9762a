/**
 * Importing this defines `<pente-viewer>`, which shows a game with its moves, variations and comments.
 * @module pente-rules/viewer
 */
import { PenteBoard } from '../element/board.js';
import { defineElement, type ReactProps } from '../element/properties.js';
import type { Display } from '../element/settings.js';
import { PenteViewer, type PenteViewerEvents } from './viewer.js';

export { PenteViewer, type PenteViewerEvents };

type Props = ReactProps<
  PenteViewer,
  keyof Display | 'record' | 'game' | 'path' | 'editable',
  PenteViewerEvents,
  'src' | 'link' | 'game-number' | 'rules' | 'move-style' | 'encoding'
> & { seats?: readonly number[] | string };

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
