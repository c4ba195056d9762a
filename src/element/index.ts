/**
 * Importing this defines `<pente-board>`, a board that works in any page and with any framework.
 * @module pente-rules/element
 */
import { PenteBoard, type PenteBoardEvents } from './board.js';
import { defineElement } from './properties.js';

export { PenteBoard, type PenteBoardEvents };

defineElement('pente-board', PenteBoard);
