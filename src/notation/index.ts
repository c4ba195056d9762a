/**
 * Reading and writing PGN, SGF, move lists and positions.
 * @module pente-rules/notation
 */
export { readPosition, writePosition } from './position.js';
export { type ReadOptions, readRecords } from './read.js';
export { type GameRecord, type RecordNode, toRecord } from './record.js';
export { replay, walk } from './replay.js';
export { type MoveStyle, writeMoves } from './write-moves.js';
export { writePgn } from './write-pgn.js';
export { writeSgf } from './write-sgf.js';
