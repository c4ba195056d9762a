import type { Path } from '../record/path.js';
import type { GameRecord } from '../record/record.js';
import { lastOf } from '../support/arrays.js';
import { type Edit, edited } from './edits.js';
import { hasSameMoves, hasSameNotes, isSameLine, isSameRecord, type Line, pathAlong } from './lines.js';

// A page may hand an edit back late, as a copy, or never. So each edit is made on the record that the page last
// gave, and holds no other that the page may yet refuse. When one comes back, those after it are made again on it.

/** An edit that the page has been told of. */
export interface Offer {
  readonly edit: Edit;
  /** Where the person made it. */
  readonly line: Line;
  readonly record: GameRecord;
  readonly path: Path;
  /** Whether it has come back, or a later one has. */
  isAnswered: boolean;
  /** Whether it has been made again, because it lacks an edit that the page kept. */
  isReplaced: boolean;
  isRecent: boolean;
}

/** Enough for a page that is many seconds behind a fast typist. */
const MOST_REMEMBERED = 200;

export class Offers {
  #offers: Offer[] = [];

  get isEmpty(): boolean {
    return this.#offers.length === 0;
  }

  isLatest(offer: Offer): boolean {
    return offer === lastOf(this.#offers);
  }

  make(record: GameRecord, line: Line, edit: Edit): Offer {
    const offer = offerOf(record, line, edit);
    this.#offers = [...this.#offers.slice(1 - MOST_REMEMBERED), offer];
    return offer;
  }

  /** The offer that a page hands back with `record`, if any. `shown` is the one that it gave before. */
  find(record: GameRecord, shown: GameRecord): Offer | undefined {
    const waiting = this.#offers.filter(({ isAnswered }) => !isAnswered);
    const isCopy = (offer: Offer): boolean => isSameRecord(offer.record, record);
    const same = [...waiting, ...this.#offers].find((offer) => offer.record === record);
    if (same) return same;
    // A page that draws itself again gives a copy of what is shown, which must not skip any offer.
    if (isSameRecord(record, shown)) return waiting.slice(0, 1).find(isCopy);
    // A server may tidy the tags and the spaces, and a page may add notes of its own.
    const isTidied = (offer: Offer): boolean => hasSameNotes(offer.record, record);
    const isAnnotated = (offer: Offer): boolean => hasSameMoves(offer.record, record);
    const newestFirst = [...this.#offers].reverse();
    return (
      waiting.find(isTidied) ??
      newestFirst.find(isCopy) ??
      waiting.find(isAnnotated) ??
      newestFirst.find(isAnnotated)
    );
  }

  /** The page has kept `kept`, as `record`. Returns the new offers that take the place of those that lack it. */
  answer(kept: Offer, record: GameRecord): Offer[] {
    const count = this.#offers.indexOf(kept) + 1;
    for (const offer of this.#offers.slice(0, count)) offer.isAnswered = true;
    if (kept.isReplaced) return [];
    const later = this.#offers.slice(count).filter(isOpen);
    // Each letter of a comment holds those before it, so it need not be made again.
    const holdsKept = ({ line, edit, record: offered }: Offer): boolean =>
      isSameRecord(offerOf(kept.record, line, edit).record, offered);
    const first = later.findIndex((offer) => !holdsKept(offer));
    return (first < 0 ? [] : later.slice(first)).map((offer) => {
      offer.isReplaced = true;
      return this.make(record, offer.line, offer.edit);
    });
  }

  /** The comment that the person has typed on a move, if the page may still keep it. */
  typedOn(line: Line): string | undefined {
    let typed: string | undefined;
    for (const offer of this.#offers) {
      const { edit } = offer;
      if (edit.type === 'comment' && isOpen(offer) && offer.isRecent && isSameLine(offer.line, line))
        typed = edit.text;
    }
    return typed;
  }

  /** They are still recognized if they come back. */
  stopWaiting(): void {
    for (const offer of this.#offers) offer.isRecent = false;
  }
}

function isOpen({ isAnswered, isReplaced }: Offer): boolean {
  return !isAnswered && !isReplaced;
}

/** An edit of a move that is gone changes nothing. */
function offerOf(record: GameRecord, line: Line, edit: Edit): Offer {
  const path = pathAlong(record, line);
  const result = path.length === line.length ? edited(record, path, edit) : { record, path };
  return { edit, line, ...result, isAnswered: false, isReplaced: false, isRecent: true };
}
