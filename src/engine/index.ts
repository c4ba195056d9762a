/**
 * A computer player and a solver. Every call is synchronous, and leaves nothing behind for the next.
 * @module pente-rules/engine
 */
export type { Limits } from './budget.js';
export { findWin, type ForcedWin } from './find-win.js';
export { type Solution, solve } from './solve.js';
export { think, type ThinkOptions, type Thought } from './think.js';
