/**
 * Reading and writing PGN, SGF, `.psq`, move lists, positions and links, and editing a record's tree.
 * @module pente-rules/notation
 */
export { readPosition, writePosition } from './position/position.js';
export { iterateRecords, type ReadOptions, readRecords } from './read.js';
export { type GameRecord, type RecordNode, toRecord } from '../record/record.js';
export { namesOf, playerTags } from './tags/players.js';
export { replay } from '../record/replay.js';
export { walk, type WalkStep } from '../record/walk.js';
export type { Path } from '../record/path.js';
export { addAction, gameAt, nodeAt, promote, removeNode } from '../record/edit.js';
export { mergeRecords } from '../record/merge.js';
export { annotate, type Annotations, annotationsAt } from '../record/annotations.js';
export type { Glyph } from '../record/glyphs.js';
export type { Mark } from '../record/marks.js';
export { decodeGame, encodeGame } from './link/link.js';
export type { MoveStyle } from './moves/style.js';
export { writeMoves } from './moves/write-moves.js';
export { writePgn } from './pgn/write-pgn.js';
export { writePsq } from './psq/write-psq.js';
export { writeSgf } from './sgf/write-sgf.js';
