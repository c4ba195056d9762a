/**
 * Reading and writing PGN, SGF, move lists and positions.
 * @module pente-rules/notation
 */
export { readPosition, writePosition } from './position/position.js';
export { iterateRecords, type ReadOptions, readRecords } from './read.js';
export { type GameRecord, type RecordNode, toRecord } from '../record/record.js';
export { replay, walk } from '../record/replay.js';
export type { MoveStyle } from './moves/style.js';
export { writeMoves } from './moves/write-moves.js';
export { writePgn } from './pgn/write-pgn.js';
export { writeSgf } from './sgf/write-sgf.js';
