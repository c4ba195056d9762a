/**
 * A picture of a game, with no DOM.
 * @module pente-rules/svg
 */
export type { Lettering } from '../board/lettering.js';
export type { Arrow } from './marks.js';
export type { Mark } from '../record/marks.js';
export { renderSvg, type SvgOptions } from './render.js';
