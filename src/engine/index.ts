/**
 * A computer player, analysis, game reviews and a solver. Every call is synchronous, and no call
 * changes the answer of the next. In a page, use `pente-rules/worker` to run them in the background.
 * @module pente-rules/engine
 */
export { type Analysis, analyze, type AnalyzeOptions, type Candidate } from './analyze.js';
export type { Limits } from './budget.js';
export { findWin, type ForcedWin } from './find-win.js';
export { judge, type Judgment } from './judge.js';
export { type Review, review, type ReviewedMove, type ReviewOptions } from './review.js';
export { type Solution, solve } from './solve.js';
export { think, type ThinkOptions, type Thought } from './think.js';
