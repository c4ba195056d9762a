import { checkSourceItem, type GameRecord, sourceItems } from '../../record/record.js';
import { copyTree } from '../../record/tree.js';
import { tagsToWrite } from '../tags/outgoing-tags.js';
import { dropImpliedChoices, dropImpliedSeat } from './implied-actions.js';

/** A private copy of a record, holding just what a file of either format has to say. */
export interface Outgoing extends GameRecord {
  /** Corrected to say what the rules and the result do. `tags` are the record's own. */
  readonly fileTags: Map<string, string>;
  /** The library's own tags. */
  readonly own: Map<string, string>;
  readonly comments: readonly string[];
}

/** Writes one record at a time, so that an archive is never copied whole. */
export function writeEach(source: unknown, write: (record: Outgoing) => string): string[] {
  return sourceItems(source).map((item) => {
    const checked = checkSourceItem(item);
    const { root, comments } = copyTree(checked.root);
    const record = { ...checked, root };
    const { tags, own } = tagsToWrite(record);
    dropImpliedSeat(record);
    dropImpliedChoices(record, tags);
    return write({ ...record, fileTags: tags, own, comments });
  });
}
