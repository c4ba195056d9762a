/**
 * Sentences for players: whose turn it is, what happened, and why a move is not allowed.
 * @module pente-rules/text
 */
export { formatClock } from './clock.js';
export { describeGame } from './describe.js';
export { english } from './english.js';
export { describeEvent } from './events.js';
export type { Messages, Player } from './messages.js';
export { type ListedMove, listMoves } from './moves.js';
export { describeRefusal } from './refusals.js';
export type { WordingOptions } from './wording.js';
