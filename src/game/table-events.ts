// These types stand below the table, because `pente-rules/text` describes them too.

/** @inline */
export type OfferKind = 'draw' | 'take-back';

/**
 * One thing that happened at a {@link Table}, beside the events of its game. A minor release may add types.
 *
 * - `offered`, `accepted`, `declined`, `withdrawn`: `seat` made an offer, or answered one.
 * - `lapsed`: the game moved on with no answer to the offer of `seat`.
 * - `takenBack`: everyone agreed to the offer of `seat`, and the game lost that many `actions`.
 * - `timeAdded`, `paused`, `resumed`: the host did this.
 * @category Table
 */
export type TableEvent =
  | {
      readonly type: 'offered' | 'accepted' | 'declined' | 'withdrawn' | 'lapsed';
      readonly kind: OfferKind;
      readonly seat: number;
    }
  | { readonly type: 'takenBack'; readonly seat: number; readonly actions: number }
  | { readonly type: 'timeAdded'; readonly seat: number; readonly ms: number }
  | { readonly type: 'paused' | 'resumed' };
