import { checkSource, firstPlyOf, type GameRecord } from '../../record/record.js';
import { copyTree } from '../../record/tree.js';
import { tagsToWrite } from '../tags/outgoing-tags.js';
import { dropImpliedChoices, dropImpliedSeat } from './implied-actions.js';

/** A private copy of a record, holding just what a file of either format has to say. */
export interface Outgoing extends Pick<GameRecord, 'rules' | 'result' | 'root'> {
  /** The record's tags as they were. */
  readonly given: Readonly<Record<string, string>>;
  readonly tags: Map<string, string>;
  /** The library's own tags. */
  readonly own: Map<string, string>;
  readonly firstPly: number;
  readonly comments: readonly string[];
}

export function outgoingRecords(source: unknown): Outgoing[] {
  return checkSource(source).map((original) => {
    const { root, comments } = copyTree(original.root);
    const record = { ...original, root };
    const { tags, own } = tagsToWrite(record);
    dropImpliedSeat(record);
    dropImpliedChoices(record, tags);
    return {
      ...record,
      given: record.tags,
      tags,
      own,
      comments,
      firstPly: firstPlyOf(record),
    };
  });
}
