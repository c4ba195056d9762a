import type { PointInput } from '../board/point.js';
import { afterJudged, positionOf } from '../game/access.js';
import type { Game } from '../game/game.js';
import { GAME_OVER, judgeAction, judgePlacement, leftRefusal } from '../game/referee.js';
import type { OfferKind, TableEvent } from '../game/table-events.js';
import type { Choice } from '../rules/turns.js';
import { asKnownFields, asOneOf, type Fields, quote } from '../support/input.js';
import { Refused } from '../support/refused.js';
import { besideGame, type Change, withAction } from './change.js';
import { isAgreed, newOffer, type Offer, OFFER_KINDS, withAcceptance } from './offers.js';
import type { TableState } from './state.js';

/**
 * What a player can ask of a {@link Table}. Add the `revision` that the player saw, and a late or repeated
 * request is refused if what it is about has changed since.
 * @category Table
 */
export type TableRequest = { readonly revision?: number | undefined } & (
  | { readonly type: 'place'; readonly point: PointInput; readonly power?: boolean | undefined }
  | { readonly type: 'choose'; readonly choice: Choice }
  | { readonly type: 'resign' }
  | { readonly type: 'offer' | 'accept'; readonly kind: Offer['kind'] }
  | { readonly type: 'decline' }
);

const CODE = 'invalid-action';
const TYPES: readonly TableRequest['type'][] = ['place', 'choose', 'resign', 'offer', 'accept', 'decline'];
/** `seat` and `reason` are here so that a game's own action is a request too. */
const FIELDS = ['type', 'point', 'revision', 'power', 'choice', 'kind', 'seat', 'reason'];

/** Never throws, whatever the request is. */
export function judgeRequest(table: TableState, request: unknown, seat: number): Change | Refused {
  const fields = asKnownFields(CODE, 'a request', request, FIELDS);
  if (fields instanceof Refused) return fields;
  const type = asOneOf(CODE, "a request's type", fields.type, TYPES);
  if (type instanceof Refused) return type;
  if (fields.seat !== undefined && fields.seat !== seat)
    return new Refused('not-your-turn', `seat ${seat} may only act for itself`);
  if (fields.reason !== undefined && fields.reason !== 'resignation')
    return new Refused(CODE, 'a player cannot give a reason other than "resignation"');
  if (fields.revision !== undefined && !isUpToDate(table, type, fields.revision))
    return new Refused(
      'out-of-date',
      `the request is for revision ${quote(fields.revision)}, but the table is at ${table.revision}`,
    );

  const { game, offer } = table;
  if (game.isOver) return GAME_OVER;
  if (type === 'place' || type === 'choose') return judgeMove(table, fields, seat);
  const isOut = leftRefusal(positionOf(game), seat, 'not-your-turn');
  if (isOut) return isOut;
  if (type === 'resign') return withAction(game.resign(seat), offer);
  if (type === 'decline') return judgeDecline(table, seat);
  const kind = asOneOf(CODE, "an offer's kind", fields.kind, OFFER_KINDS);
  if (kind instanceof Refused) return kind;
  return type === 'offer' ? judgeOffer(table, kind, seat) : judgeAcceptance(table, kind, seat);
}

/** Whether the sender saw the latest state of what the request is about. */
function isUpToDate(table: TableState, type: TableRequest['type'], seen: unknown): boolean {
  if (typeof seen !== 'number' || !Number.isInteger(seen) || seen > table.revision) return false;
  switch (type) {
    case 'place':
    case 'choose':
      return seen >= table.gameRevision;
    case 'accept':
    case 'decline':
      return seen >= table.offerRevision;
    case 'offer':
      return seen >= table.gameRevision && seen >= table.offerRevision;
    case 'resign':
      return true;
  }
}

function judgeMove({ game, offer, isPaused }: TableState, fields: Fields, seat: number): Change | Refused {
  if (isPaused) return new Refused('paused', 'the game is paused');
  const position = positionOf(game);
  // Nearly every request is an ordinary stone in turn, which needs none of the other checks.
  const isPlainStone = fields.type === 'place' && fields.power === undefined && seat === game.seat;
  const move = isPlainStone
    ? judgePlacement(position, fields.point, false)
    : judgeAction(position, fields, { seat });
  if (move instanceof Refused) return move;
  const next = afterJudged(game, move);
  const keepsOffer = offer?.kind === 'draw' && offer.seat === seat && !next.isOver;
  const passesTurn = next.seat !== seat && !next.isOver;
  return keepsOffer ? { ...withAction(next, null, passesTurn), offer } : withAction(next, offer, passesTurn);
}

function judgeOffer({ game, offer: standing }: TableState, kind: OfferKind, seat: number): Change | Refused {
  if (standing)
    return new Refused(
      'offer-pending',
      `seat ${standing.seat}'s offer of a ${standing.kind} has to be answered first`,
    );
  const offer = newOffer(game, kind, seat);
  return offer instanceof Refused ? offer : besideGame(game, offer, { type: 'offered', kind, seat });
}

function judgeDecline({ game, offer }: TableState, seat: number): Change | Refused {
  if (offer === null) return new Refused('no-offer', 'no offer stands');
  return besideGame(game, null, {
    type: seat === offer.seat ? 'withdrawn' : 'declined',
    kind: offer.kind,
    seat,
  });
}

function judgeAcceptance(
  { game, offer: standing }: TableState,
  kind: OfferKind,
  seat: number,
): Change | Refused {
  if (standing?.kind !== kind) return new Refused('no-offer', `no offer of a ${kind} stands`);
  const offer = withAcceptance(standing, seat);
  if (offer instanceof Refused) return offer;
  const accepted: TableEvent = { type: 'accepted', kind, seat };
  if (!isAgreed(game, offer)) return besideGame(game, offer, accepted);
  return kind === 'draw' ? agreedDraw(game, accepted) : agreedTakeBack(game, offer.seat, accepted);
}

function agreedDraw(before: Game, accepted: TableEvent): Change {
  const game = before.end({ winner: null, reason: 'agreement' });
  return { game, offer: null, happenings: [accepted, game], removed: 0, added: 1 };
}

function agreedTakeBack(before: Game, seat: number, accepted: TableEvent): Change {
  const game = before.takeBack(seat);
  let actions = 0;
  for (let later = before; later !== game; later = later.undo()) actions++;
  const happenings = [accepted, { type: 'takenBack', seat, actions } as const];
  return { game, offer: null, happenings, removed: actions, added: 0 };
}
