/**
 * Threats, shapes, symmetries and tools for bots. A finished game has no moves or shapes, so it gives empty lists.
 * @module pente-rules/analysis
 */
export type { Symmetry } from '../board/symmetry.js';
export { type ActionSpace, actionSpace } from './action-space.js';
export { type BookKey, bookKey } from './book-key.js';
export { type Capture, captureMoves, exposedStones, type Exposure } from './captures.js';
export { type Fork, forks } from './forks.js';
export { playout } from './playout.js';
export { type Shape, shapes } from './shapes.js';
export { canonical, inverse, symmetries, transform, transformPoint } from './symmetries.js';
export { defenses, winningMoves } from './wins.js';
