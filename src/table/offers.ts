import type { Game } from '../game/game.js';
import type { OfferKind } from '../game/table-events.js';
import { deepFreeze } from '../support/json.js';
import { Refused } from '../support/refused.js';

/**
 * Something that one player has asked for, and that needs the consent of all the others.
 * @category Table
 */
export interface Offer {
  /** A draw, or taking back the last move of `seat`. */
  readonly kind: 'draw' | 'take-back';
  /** Who asked. */
  readonly seat: number;
  /** Who has accepted so far. */
  readonly acceptedBy: readonly number[];
}

export const OFFER_KINDS: readonly OfferKind[] = ['draw', 'take-back'];

export function seatsInPlay(game: Game): number[] {
  return game.activeColors.flatMap((color) => game.seatsOf(color));
}

export function newOffer(game: Game, kind: OfferKind, seat: number): Offer | Refused {
  const earlier = kind === 'take-back' ? game.takeBack(seat) : undefined;
  if (earlier === game) return new Refused('invalid-action', `seat ${seat} has no move to take back`);
  if (earlier && earlier.activeColors.length > game.activeColors.length)
    return new Refused('invalid-action', 'that move cannot be taken back, because a color has left since');
  return deepFreeze({ kind, seat, acceptedBy: [] });
}

export function withAcceptance(offer: Offer, seat: number): Offer | Refused {
  if (seat === offer.seat) return new Refused('invalid-action', `seat ${seat} cannot accept its own offer`);
  if (offer.acceptedBy.includes(seat))
    return new Refused('invalid-action', `seat ${seat} has already accepted`);
  return deepFreeze({ ...offer, acceptedBy: [...offer.acceptedBy, seat] });
}

export function isAgreed(game: Game, { acceptedBy }: Offer): boolean {
  return acceptedBy.length === seatsInPlay(game).length - 1;
}
