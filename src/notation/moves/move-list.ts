import type { GameRecord } from '../../record/record.js';
import { variants } from '../../rules/variants.js';
import type { Format, Settings } from '../format.js';
import { NOT_A_TAG } from '../tags/tags.js';
import { readMoves } from './read-moves.js';

export const MOVE_LIST: Format = {
  findGame: (scanner) => scanner.skip(/[\s,]*/y) && !scanner.isAtEnd,

  readGame(scanner, { rules = variants.standard, style }: Settings) {
    const record: GameRecord = { tags: {}, rules, result: 'unknown', root: { children: [] } };
    const start = scanner.index;
    readMoves(scanner, record, style, false);
    if (scanner.next === '[') scanner.fail(NOT_A_TAG);
    if (record.root.children.length === 0) scanner.fail('there is no game here: no tags and no moves', start);
    return record;
  },

  /** Nothing marks where the next list would start. */
  skipGame(scanner) {
    scanner.index = scanner.text.length;
  },
};
