import { readGame } from '../game/access.js';
import { readNames, readSeat } from '../game/arguments.js';
import type { GameEvent } from '../game/events.js';
import type { Game } from '../game/game.js';
import { type Refusal, verdictOn } from '../game/referee.js';
import type { TableEvent } from '../game/table-events.js';
import { repeated } from '../support/arrays.js';
import { PenteError } from '../support/errors.js';
import { mustBe, readInteger, readOptions } from '../support/input.js';
import { orThrow, Refused } from '../support/refused.js';
import { besideGame, eventsIn, type Happening, withAction, withOtherGame } from './change.js';
import {
  type Clocks,
  linked,
  readMoment,
  readTimeControl,
  type TimeControl,
  withTimeAdded,
} from './clock.js';
import { type Offer, seatsInPlay } from './offers.js';
import { judgeRequest, type TableRequest } from './requests.js';
import { loadTable, saveTable, type TableSave } from './save.js';
import { afterChange, clocksNow, runningSeat, type TableState } from './state.js';

const CODE = 'invalid-argument';
const FROM = ['seat', 'now'];

/**
 * Any value at all. Unlike `unknown`, it lets an editor complete a request.
 * @inline
 */
type AnyRequest = TableRequest | NonNullable<unknown> | null | undefined;

/** A frozen table cannot keep the events that it builds when they are first read. */
const builtEvents = new WeakMap<Table, Table['events']>();

/**
 * A {@link Game} with the people who play it: their names, clocks and offers. Like a game, it never changes.
 * It has no timer, so you pass `now`, in milliseconds as from `Date.now()`. A table with no clock needs no
 * `now`.
 *
 * @example
 * ```ts
 * import { Game } from 'pente-rules';
 * import { Table } from 'pente-rules/table';
 *
 * let table = Table.create(Game.create(), { names: ['Ann', 'Bo'], time: { initialMs: 60_000 }, now: 0 });
 * table = table.apply({ type: 'place', point: 'K10' }, { seat: 0, now: 5000 });
 * table.timeLeft(0, 9000); // => 55_000
 * table.tick(65_000).game.outcome; // => { winner: 'white', reason: 'timeout', seat: 1 }
 * ```
 * @category Table
 */
export class Table {
  /** The game. It knows whose turn it is, and the result. */
  declare readonly game: Game;
  /** The players' names, by seat. A name that was not given is `''`. */
  declare readonly names: readonly string[];
  /** The time control, or `null` if there is no clock. */
  declare readonly time: TimeControl | null;
  /** The offer that waits for an answer. */
  declare readonly offer: Offer | null;
  /** Whether the host has paused the game. */
  declare readonly isPaused: boolean;
  /** It starts at 0, and rises with every change of the table. It can be the version of a database row. */
  declare readonly revision: number;
  /** @internal */
  declare readonly clocks: Clocks | null;
  /** @internal */
  declare readonly gameRevision: number;
  /** @internal */
  declare readonly offerRevision: number;
  /** @internal */
  declare readonly happenings: readonly Happening[];

  private constructor(state: TableState) {
    if ((state as TableState | undefined)?.names === undefined)
      throw new PenteError(CODE, 'use Table.create()');
    this.game = state.game;
    this.names = state.names;
    this.time = state.time;
    this.offer = state.offer;
    this.isPaused = state.isPaused;
    this.revision = state.revision;
    this.clocks = state.clocks;
    this.gameRevision = state.gameRevision;
    this.offerRevision = state.offerRevision;
    this.happenings = state.happenings;
    Object.freeze(this);
  }

  /**
   * Seats people at a game. With `time`, the clock of the player to move starts at `now`.
   *
   * @throws `invalid-argument` for a bad option, or for `time` without `now`.
   */
  static create(
    game: Game,
    options?: {
      readonly names?: readonly string[] | undefined;
      readonly time?: TimeControl | undefined;
      readonly now?: number | undefined;
    },
  ): Table {
    const { rules, seatCount } = readGame(game);
    const { names = [], time: given, now } = readOptions(options, ['names', 'time', 'now']);
    const time = given === undefined || given === null ? null : readTimeControl(CODE, given);
    const at = readNow(time, now);
    const leftMs = time && repeated(time.initialMs, seatCount);
    return new Table({
      game,
      names: Object.freeze(readNames(rules, names)),
      time,
      clocks: leftMs && { leftMs, at, reading: linked([leftMs]) },
      offer: null,
      isPaused: false,
      revision: 0,
      gameRevision: 0,
      offerRevision: 0,
      happenings: [],
    });
  }

  /**
   * Loads a save from {@link toJSON}, or its JSON text. The table behaves just as the saved one did.
   *
   * @throws `invalid-save` for anything inconsistent, or `too-large` as `Game.fromJSON`.
   */
  static fromJSON(save: unknown): Table {
    return new Table(loadTable(save));
  }

  /** When the running clock runs out, or `null` if none runs. Set your one timer for it, and then {@link tick}. */
  get deadline(): number | null {
    const { clocks } = this;
    const seat = runningSeat(this);
    return clocks === null || seat === null ? null : clocks.at + clocks.leftMs[seat];
  }

  /** What the last change did, in order, with the events of each action that it added. A new table has none. */
  get events(): readonly (TableEvent | GameEvent)[] {
    const events = builtEvents.get(this) ?? eventsIn(this.happenings);
    builtEvents.set(this, events);
    return events;
  }

  /**
   * The milliseconds on a seat's clock, or `null` if there is no clock.
   *
   * @throws `invalid-argument` for a bad seat or time.
   */
  timeLeft(seat: number, now: number): number | null {
    readSeat(this.game.rules, seat);
    const clocks = clocksNow(this.tick(now), now);
    return clocks && clocks.leftMs[seat];
  }

  /**
   * Whether a player's request is allowed, and if not, why. The request may be any value at all.
   *
   * @throws `invalid-argument` for a bad `seat` or `now`, which is your mistake and not the player's.
   */
  check(
    request: AnyRequest,
    from: { readonly seat: number; readonly now?: number | undefined },
  ): { readonly ok: true } | Refusal {
    const next = this.after(request, from);
    return next instanceof Refused ? verdictOn(next) : { ok: true };
  }

  /**
   * Carries out a player's {@link TableRequest}. It succeeds exactly when {@link check} says `ok`. Both judge
   * the request as if {@link tick} came first.
   *
   * @throws The code that `check` gives, or `invalid-argument` for a bad `seat` or `now`.
   */
  apply(request: AnyRequest, from: { readonly seat: number; readonly now?: number | undefined }): Table {
    return orThrow(this.after(request, from));
  }

  /**
   * Records a loss on time for each clock that has run out by `now`. If none has, it returns this table.
   *
   * @throws `invalid-argument` for a bad time.
   */
  tick(now: number): Table {
    readNow(this.time, now);
    const { deadline, game, offer } = this;
    if (deadline === null || now < deadline) return this;
    const timeout = withAction(game.resign(game.seat, 'timeout'), offer);
    // With three or more colors, the next clock starts at that deadline.
    const first = new Table(afterChange(this, timeout, clocksNow(this, deadline)));
    const last = first.tick(now);
    return last === first ? first : this.followedBy(first, last);
  }

  /**
   * Stops the clocks, and refuses stones and choices until {@link resume}. Players can still resign and make
   * offers. It ticks first. A `now` before the last one counts as no time, so `pause(0)` after a crash charges
   * nobody for the outage.
   *
   * @throws `invalid-argument` for a bad time.
   */
  pause(now?: number): Table {
    return this.withPause(true, readNow(this.time, now));
  }

  /**
   * Ends a pause. The clock of the player to move runs from `now`.
   *
   * @throws `invalid-argument` for a bad time.
   */
  resume(now?: number): Table {
    return this.withPause(false, readNow(this.time, now));
  }

  /**
   * Adds time to a seat's clock, even above `maxMs`. It ticks first.
   *
   * @throws `invalid-argument` for a bad seat, amount or time, or if the table has no clock.
   */
  addTime(seat: number, ms: number, now: number): Table {
    const event = {
      type: 'timeAdded',
      seat: readSeat(this.game.rules, seat),
      ms: readInteger(CODE, 'ms', ms, 0),
    } as const;
    const table = this.tick(now);
    const clocks = clocksNow(table, now);
    if (clocks === null) throw new PenteError(CODE, 'this table has no clock to add time to');
    const change = besideGame(table.game, table.offer, event);
    return this.followedBy(table, afterChange(table, change, withTimeAdded(clocks, seat, ms)));
  }

  /**
   * Replaces the game, for a take-back that needs no consent or for a ruling. It ends any offer. An earlier
   * position of the same game sets the clocks as a take-back does.
   *
   * @throws `invalid-argument` for a game with another number of seats, for a bad time, or if the game would go
   * on with a clock at zero. Use {@link addTime} first.
   */
  withGame(game: Game, now?: number): Table {
    const { seatCount } = this.game;
    if (readGame(game).seatCount !== seatCount)
      throw mustBe(CODE, "the game's seatCount", String(seatCount), game.seatCount);
    const clocks = clocksNow(this, readNow(this.time, now));
    if (game === this.game) return this;
    const next = afterChange(this, withOtherGame(this.game, game, this.offer), clocks);
    const empty = seatsInPlay(game).find((seat) => next.clocks?.leftMs[seat] === 0);
    if (empty !== undefined && !game.isOver)
      throw new PenteError(CODE, `seat ${empty} has no time left: give it some with addTime first`);
    return new Table(next);
  }

  /** The whole table as plain JSON, for {@link fromJSON}. `JSON.stringify` calls this. */
  toJSON(): TableSave {
    return saveTable(this);
  }

  // These are not `#private`, so that they also work through a framework's proxy.

  /** @internal */
  private after(request: unknown, from: unknown): Table | Refused {
    const fields = readOptions(from, FROM);
    const seat = readSeat(this.game.rules, fields.seat);
    const now = readNow(this.time, fields.now);
    const table = this.tick(now);
    const change = judgeRequest(table, request, seat);
    if (change instanceof Refused) return change;
    return this.followedBy(table, afterChange(table, change, clocksNow(table, now, change.passesTurn)));
  }

  /** @internal */
  private withPause(isPaused: boolean, now: number): Table {
    const table = this.tick(now);
    if (table.isPaused === isPaused) return table;
    const change = besideGame(table.game, table.offer, { type: isPaused ? 'paused' : 'resumed' });
    return this.followedBy(table, { ...afterChange(table, change, clocksNow(table, now)), isPaused });
  }

  /**
   * To the caller, a tick and the step after it are one change, so it has the events of both.
   * @internal
   */
  private followedBy(ticked: TableState, next: TableState): Table {
    if (ticked === this) return new Table(next);
    return new Table({ ...next, happenings: [...ticked.happenings, ...next.happenings] });
  }
}

function readNow(time: TimeControl | null, now: unknown): number {
  return time === null && now === undefined ? 0 : readMoment(CODE, 'now', now);
}
