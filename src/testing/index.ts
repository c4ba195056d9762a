/**
 * Generators for property-testing your own front end, bot, server or port. This entry alone needs
 * `fast-check` installed.
 * @module pente-rules/testing
 */
export { gameArbitrary, type GameArbitraryOptions } from './game-arbitrary.js';
export { actionArbitrary, type IllegalMove, illegalMoveArbitrary } from './move-arbitraries.js';
export { rulesArbitrary } from './rules-arbitrary.js';
export { type Observation, rulesProperty } from './rules-property.js';
