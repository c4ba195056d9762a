// What the command needs beyond the public entries. The package does not export it.
export { columnLetter, type Lettering, ownName, shownMessage, shownName } from '../board/lettering.js';
export { STONE_SYMBOLS } from '../game/diagram.js';
export { rulesOnBoard } from '../notation/given-rules.js';
export { listText } from '../notation/moves/write-moves.js';
export { MOVE_TIME } from '../notation/psq/lines.js';
export { findGames } from '../notation/read.js';
export { readRulesText, rulesText } from '../notation/tags/rules-text.js';
export { isBlank } from '../notation/tags/tags.js';
export { decode, readEncoding } from '../notation/text/decode.js';
export { mainLine, visitAll } from '../record/tree.js';
export { MAX_BYTES } from '../support/limits.js';
