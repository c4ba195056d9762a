import { readNames } from '../game/arguments.js';
import { Game } from '../game/game.js';
import { checkSaveSize, type GameSave } from '../game/save.js';
import { isPenteError, PenteError } from '../support/errors.js';
import { checkSpelling, mustBe, readFields, readInteger, readList, readOneOf } from '../support/input.js';
import { orThrow } from '../support/refused.js';
import { type Clocks, readMoment, readTimeControl, type TimeControl } from './clock.js';
import { isAgreed, newOffer, type Offer, OFFER_KINDS, seatsInPlay, withAcceptance } from './offers.js';

/**
 * A whole table as plain JSON, for storage or for sending. Every later release opens it.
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
  /** How often the game has changed. */
  readonly revision: number;
}

export type TableState = Omit<TableSave, 'format' | 'game'> & { readonly game: Game };

const CODE = 'invalid-save';
const FIELDS = ['format', 'game', 'names', 'time', 'clocks', 'offer', 'revision'];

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
    ? readClocks(game, fields.clocks, time.initialMs + revision * (time.incrementMs ?? 0))
    : readOneOf(CODE, 'clocks, with no time control,', fields.clocks, [null]);
  return {
    game,
    names,
    time,
    clocks,
    offer: fields.offer === null ? null : readOffer(game, fields.offer),
    revision,
  };
}

function readEachSeat({ seatCount }: Game, what: string, value: unknown): unknown[] {
  const list = readList(CODE, what, value, seatCount);
  if (list.length < seatCount) throw mustBe(CODE, what, `a list of ${seatCount}, one for each seat`, value);
  return list;
}

function readClocks(game: Game, value: unknown, mostMs: number): Clocks {
  const { leftMs, at } = readFields(CODE, 'clocks', value, ['leftMs', 'at']);
  const readLeft = (left: unknown): number => {
    if (typeof left === 'number' && left >= 0 && left <= mostMs) return left;
    throw mustBe(CODE, 'each of leftMs', `from 0 to ${mostMs}`, left);
  };
  return { leftMs: readEachSeat(game, 'leftMs', leftMs).map(readLeft), at: readMoment(CODE, 'at', at) };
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
