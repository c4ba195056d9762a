import { gamesUpTo, isGame } from '../game/access.js';
import { readNames } from '../game/arguments.js';
import type { GameEvent } from '../game/events.js';
import { Game } from '../game/game.js';
import { checkSaveSize, type GameSave } from '../game/save.js';
import type { TableEvent } from '../game/table-events.js';
import { isPenteError, PenteError } from '../support/errors.js';
import {
  checkSpelling,
  type Fields,
  mustBe,
  readFields,
  readFlag,
  readInteger,
  readList,
  readOneOf,
} from '../support/input.js';
import { copyJson } from '../support/json.js';
import { orThrow } from '../support/refused.js';
import { eventsIn, type Happening } from './change.js';
import { type Clocks, linked, listed, readMoment, readTimeControl, type TimeControl } from './clock.js';
import { isAgreed, newOffer, type Offer, OFFER_KINDS, seatsInPlay, withAcceptance } from './offers.js';
import type { TableState } from './state.js';

/**
 * A whole table as plain JSON, for storage or for sending. Every later release opens it. A save from release
 * 1.3 lacks the optional fields.
 * @category Table
 */
export interface TableSave {
  /** The version of this format. */
  readonly format: 1;
  /** The game. */
  readonly game: GameSave;
  /** One name for each seat. */
  readonly names: readonly string[];
  /** The time control, if there is a clock. */
  readonly time: TimeControl | null;
  /** The milliseconds that each seat had left at the moment `at`, if there is a clock. */
  readonly clocks: { readonly leftMs: readonly number[]; readonly at: number } | null;
  /** The offer that stands. */
  readonly offer: Offer | null;
  /** How often the table has changed. */
  readonly revision: number;
  /** The revision at which the game last changed. */
  readonly gameRevision?: number | undefined;
  /** The revision at which an offer was last made or ended. */
  readonly offerRevision?: number | undefined;
  /** Whether the host has paused the game. */
  readonly isPaused?: boolean | undefined;
  /** The most that a take-back leaves on each clock, for the game's last positions. The present one is last. */
  readonly clockHistory?: readonly (readonly number[])[] | undefined;
  /** What the last change did. */
  readonly events?: readonly (TableEvent | GameEvent)[] | undefined;
}

const CODE = 'invalid-save';
const FIELDS = ['format', 'game', 'names', 'time', 'clocks', 'offer', 'revision', 'events'];
const EVENT_TYPES: readonly TableEvent['type'][] = [
  'offered',
  'accepted',
  'declined',
  'withdrawn',
  'lapsed',
  'takenBack',
  'timeAdded',
  'paused',
  'resumed',
];

export function saveTable(state: TableState): TableSave {
  const { game, names, time, clocks, offer, revision, gameRevision, offerRevision, isPaused } = state;
  return {
    format: 1,
    game: game.toJSON(),
    ...copyJson({
      names,
      time,
      clocks: clocks && { leftMs: clocks.leftMs, at: clocks.at },
      offer,
      revision,
      gameRevision,
      offerRevision,
      isPaused,
      clockHistory: clocks ? listed(clocks.reading) : undefined,
      events: eventsIn(state.happenings),
    }),
  };
}

export function loadTable(save: unknown): TableState {
  checkSaveSize(save);
  try {
    return readState(typeof save === 'string' ? JSON.parse(save.trim()) : save);
  } catch (cause) {
    if (isPenteError(cause) && cause.code === 'too-large') throw cause;
    throw new PenteError(CODE, `the table's save is not valid: ${(cause as Error).message}`, { cause });
  }
}

function readState(save: unknown): TableState {
  const fields = readFields(CODE, 'a save', save);
  readOneOf(CODE, 'format', fields.format, [1]);
  checkSpelling(CODE, 'a save', fields, FIELDS);
  const game = Game.fromJSON(readFields(CODE, 'game', fields.game));
  const names = Object.freeze(readNames(game.rules, readEachSeat(game, 'names', fields.names), CODE));
  const revision = readInteger(CODE, 'revision', fields.revision, 0);
  const time = fields.time === null ? null : readTimeControl(CODE, fields.time);
  const clocks = time
    ? readClocks(game, fields)
    : readOneOf(CODE, 'clocks, with no time control,', fields.clocks, [null]);
  const { gameRevision = revision, offerRevision = revision, events = [] } = fields;
  return {
    game,
    names,
    time,
    clocks,
    offer: fields.offer === null ? null : readOffer(game, fields.offer),
    isPaused: readFlag(CODE, 'isPaused', fields.isPaused),
    revision,
    gameRevision: readInteger(CODE, 'gameRevision', gameRevision, 0, revision),
    offerRevision: readInteger(CODE, 'offerRevision', offerRevision, 0, revision),
    happenings: readHappenings(game, events),
  };
}

function readEachSeat({ seatCount }: Game, what: string, value: unknown): unknown[] {
  const list = readList(CODE, what, value, seatCount);
  if (list.length < seatCount) throw mustBe(CODE, what, `a list of ${seatCount}, one for each seat`, value);
  return list;
}

function readClocks(game: Game, save: Fields): Clocks {
  const { leftMs, at } = readFields(CODE, 'clocks', save.clocks, ['leftMs', 'at']);
  const { clockHistory = [leftMs] } = save;
  const left = readTimes(game, 'leftMs', leftMs);
  const history = readList(CODE, 'clockHistory', clockHistory);
  if (history.length === 0) throw mustBe(CODE, 'clockHistory', 'a list of at least one', history);
  return {
    leftMs: left,
    at: readMoment(CODE, 'at', at),
    reading: linked(history.map((times) => readTimes(game, 'clockHistory', times))),
  };
}

function readTimes(game: Game, what: string, value: unknown): number[] {
  return readEachSeat(game, what, value).map((ms) => {
    if (typeof ms === 'number' && ms >= 0 && ms < Infinity) return ms;
    throw mustBe(CODE, `each time in ${what}`, 'a number from 0 up', ms);
  });
}

/** The game's own events are worked out again from its last actions. Each of those ends with `turn` or `ended`. */
function readHappenings(game: Game, value: unknown): Happening[] {
  const games = gamesUpTo(game).slice(1);
  const happenings: Happening[] = [];
  for (const event of readList(CODE, 'events', value).reverse()) {
    const fields = readFields(CODE, 'each event', event);
    if (fields.type === 'turn' || fields.type === 'ended') {
      const last = games.pop();
      if (last === undefined) throw new PenteError(CODE, 'it has events for more actions than its game has');
      happenings.push(last);
    } else if (!isPartOf(happenings[happenings.length - 1], fields)) {
      happenings.push(readTableEvent(game, fields));
    }
  }
  return happenings.reverse();
}

function isPartOf(happening: Happening | undefined, event: Fields): boolean {
  return isGame(happening) && happening.events.some(({ type }) => type === event.type);
}

function readTableEvent({ seatCount }: Game, fields: Fields): TableEvent {
  const type = readOneOf(CODE, "an event's type", fields.type, EVENT_TYPES);
  if (type === 'paused' || type === 'resumed') return { type };
  const seat = readInteger(CODE, "an event's seat", fields.seat, 0, seatCount - 1);
  if (type === 'takenBack') return { type, seat, actions: readInteger(CODE, 'actions', fields.actions, 1) };
  if (type === 'timeAdded') return { type, seat, ms: readInteger(CODE, 'ms', fields.ms, 0) };
  return { type, kind: readOneOf(CODE, 'kind', fields.kind, OFFER_KINDS), seat };
}

/** It has to be an offer that requests could have led to. */
function readOffer(game: Game, value: unknown): Offer {
  const { kind, seat, acceptedBy } = readFields(CODE, 'offer', value, ['kind', 'seat', 'acceptedBy']);
  if (game.isOver) throw mustBe(CODE, 'offer', 'null once the game is over', value);
  const readSeat = (given: unknown): number =>
    readOneOf(CODE, 'a seat of the offer', given, seatsInPlay(game));
  let offer = orThrow(newOffer(game, readOneOf(CODE, 'kind', kind, OFFER_KINDS), readSeat(seat)));
  for (const other of readList(CODE, 'acceptedBy', acceptedBy))
    offer = orThrow(withAcceptance(offer, readSeat(other)));
  if (isAgreed(game, offer))
    throw new PenteError(CODE, 'everyone has accepted the offer, so it cannot still stand');
  return offer;
}
