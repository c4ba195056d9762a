import { nameOf } from '../board/grid.js';
import type { PointInput } from '../board/point.js';
import { positionOf } from '../game/access.js';
import type { Game } from '../game/game.js';
import { GAME_OVER, judgeAction, judgePlacement, leftRefusal } from '../game/referee.js';
import type { Choice } from '../rules/turns.js';
import { asKnownFields, asOneOf, type Fields } from '../support/input.js';
import { Refused } from '../support/refused.js';
import { carriedOut, isAgreed, newOffer, type Offer, OFFER_KINDS, withAcceptance } from './offers.js';

/**
 * What a player can ask of a {@link Table}. With the `revision` that the player saw, a late or repeated
 * request cannot land on another position.
 * @category Table
 */
export type TableRequest = { readonly revision?: number } & (
  | { readonly type: 'place'; readonly point: PointInput; readonly power?: boolean }
  | { readonly type: 'choose'; readonly choice: Choice }
  | { readonly type: 'resign' }
  | { readonly type: 'offer' | 'accept'; readonly kind: Offer['kind'] }
  | { readonly type: 'decline' }
);

/** The game and the offer after a request. */
export interface Change {
  readonly game: Game;
  readonly offer: Offer | null;
  /** Whether the seat's own stone or choice has passed the turn to another seat. */
  readonly endsTurn?: boolean;
}

const CODE = 'invalid-action';
const TYPES: readonly TableRequest['type'][] = ['place', 'choose', 'resign', 'offer', 'accept', 'decline'];
/** `seat` and `reason` are here so that a game's own action is a request too. */
const FIELDS = ['type', 'point', 'revision', 'power', 'choice', 'kind', 'seat', 'reason'];

/** Never throws, whatever the request is. */
export function judgeRequest(
  table: Change & { readonly revision: number },
  request: unknown,
  seat: number,
): Change | Refused {
  const fields = asKnownFields(CODE, 'a request', request, FIELDS);
  if (fields instanceof Refused) return fields;
  const type = asOneOf(CODE, "a request's type", fields.type, TYPES);
  if (type instanceof Refused) return type;
  if (fields.seat !== undefined && fields.seat !== seat)
    return new Refused('not-your-turn', `seat ${seat} may only act for itself`);
  if (fields.reason !== undefined && fields.reason !== 'resignation')
    return new Refused(CODE, 'a player cannot give a reason other than "resignation"');
  if (fields.revision !== undefined && fields.revision !== table.revision)
    return new Refused(
      'out-of-date',
      `the request is not for this position, which is revision ${table.revision}`,
    );

  if (type === 'place' || type === 'choose') return judgeMove(table, fields, seat);
  const { game, offer } = table;
  const isOut = game.isOver ? GAME_OVER : leftRefusal(positionOf(game), seat, 'not-your-turn');
  if (isOut) return isOut;
  if (type === 'resign') return { game: game.resign(seat), offer: null };
  if (type === 'decline') return offer ? { game, offer: null } : new Refused('no-offer', 'no offer stands');
  const kind = asOneOf(CODE, "an offer's kind", fields.kind, OFFER_KINDS);
  if (kind instanceof Refused) return kind;
  return type === 'offer' ? judgeOffer(table, kind, seat) : judgeAcceptance(table, kind, seat);
}

function judgeMove({ game, offer }: Change, fields: Fields, seat: number): Change | Refused {
  const position = positionOf(game);
  // Nearly every request is an ordinary stone in turn, which needs none of the other checks.
  const isPlainStone = fields.type === 'place' && fields.power === undefined && seat === game.seat;
  const move = isPlainStone
    ? judgePlacement(position, fields.point, false)
    : judgeAction(position, fields, { seat });
  if (move instanceof Refused) return move;
  const next = typeof move === 'number' ? game.place(nameOf(position.ruleset.grid, move)) : game.apply(move);
  const keepsOffer = offer?.kind === 'draw' && offer.seat === seat && !next.isOver;
  return { game: next, offer: keepsOffer ? offer : null, endsTurn: next.seat !== seat && !next.isOver };
}

function judgeOffer({ game, offer: standing }: Change, kind: Offer['kind'], seat: number): Change | Refused {
  if (standing)
    return new Refused(
      'offer-pending',
      `seat ${standing.seat}'s offer of a ${standing.kind} has to be answered first`,
    );
  const offer = newOffer(game, kind, seat);
  return offer instanceof Refused ? offer : { game, offer };
}

function judgeAcceptance(
  { game, offer: standing }: Change,
  kind: Offer['kind'],
  seat: number,
): Change | Refused {
  if (standing?.kind !== kind) return new Refused('no-offer', `no offer of a ${kind} stands`);
  const offer = withAcceptance(standing, seat);
  if (offer instanceof Refused) return offer;
  return isAgreed(game, offer) ? { game: carriedOut(game, offer), offer: null } : { game, offer };
}
