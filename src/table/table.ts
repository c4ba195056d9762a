import { readGame } from '../game/access.js';
import { readNames, readSeat } from '../game/arguments.js';
import type { Game } from '../game/game.js';
import { type Refusal, verdictOn } from '../game/referee.js';
import { PenteError } from '../support/errors.js';
import { mustBe, readOptions } from '../support/input.js';
import { copyJson } from '../support/json.js';
import { orThrow, Refused } from '../support/refused.js';
import { type Clocks, clocksAt, readMoment, readTimeControl, type TimeControl } from './clock.js';
import type { Offer } from './offers.js';
import { type Change, judgeRequest } from './requests.js';
import { loadTable, type TableSave, type TableState } from './save.js';

const CODE = 'invalid-argument';
const FROM = ['seat', 'now'];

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
  /** It starts at 0, and rises whenever `game` changes. */
  declare readonly revision: number;
  /** @internal */
  declare readonly clocks: Clocks | null;

  private constructor(state: TableState) {
    if ((state as TableState | undefined)?.names === undefined)
      throw new PenteError(CODE, 'use Table.create()');
    this.game = state.game;
    this.names = state.names;
    this.time = state.time;
    this.offer = state.offer;
    this.revision = state.revision;
    this.clocks = state.clocks;
    Object.freeze(this);
  }

  /**
   * Seats people at a game. With `time`, the clock of the player to move starts at `now`.
   *
   * @throws `invalid-argument` for a bad option, or for `time` without `now`.
   */
  static create(
    game: Game,
    options?: { readonly names?: readonly string[]; readonly time?: TimeControl; readonly now?: number },
  ): Table {
    const { rules, seatCount } = readGame(game);
    const { names = [], time: given, now } = readOptions(options, ['names', 'time', 'now']);
    const time = given === undefined || given === null ? null : readTimeControl(CODE, given);
    const at = readNow(time, now);
    const clocks = time && { leftMs: Array.from({ length: seatCount }, () => time.initialMs), at };
    return new Table({
      game,
      names: Object.freeze(readNames(rules, names)),
      time,
      clocks,
      offer: null,
      revision: 0,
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
    const { clocks, game } = this;
    return clocks === null || game.isOver ? null : clocks.at + clocks.leftMs[game.seat];
  }

  /**
   * The milliseconds on a seat's clock, or `null` if there is no clock.
   *
   * @throws `invalid-argument` for a bad seat or time.
   */
  timeLeft(seat: number, now: number): number | null {
    readSeat(this.game.rules, seat);
    const { clocks, game } = this.tick(now);
    return clocks && clocksAt(clocks, runningSeat(game), now).leftMs[seat];
  }

  /**
   * Whether a player's request is allowed, and if not, why. The request may be any value at all.
   *
   * @throws `invalid-argument` for a bad `seat` or `now`, which is your mistake and not the player's.
   */
  check(
    request: unknown,
    from: { readonly seat: number; readonly now?: number },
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
  apply(request: unknown, from: { readonly seat: number; readonly now?: number }): Table {
    return orThrow(this.after(request, from));
  }

  /**
   * Records a loss on time for each clock that has run out by `now`. If none has, it returns this table.
   *
   * @throws `invalid-argument` for a bad time.
   */
  tick(now: number): Table {
    readNow(this.time, now);
    const { deadline, game } = this;
    if (deadline === null || now < deadline) return this;
    // With three or more colors, the next clock starts at that deadline.
    return this.changed({ game: game.resign(game.seat, 'timeout'), offer: null }, deadline).tick(now);
  }

  /**
   * Replaces the game, for a take-back that needs no consent or for a ruling. It ends any offer, and gives no
   * time back.
   *
   * @throws `invalid-argument` for a game with another number of seats, or for a bad time.
   */
  withGame(game: Game, now?: number): Table {
    const { seatCount } = this.game;
    if (readGame(game).seatCount !== seatCount)
      throw mustBe(CODE, "the game's seatCount", String(seatCount), game.seatCount);
    const moment = readNow(this.time, now);
    return game === this.game ? this : this.changed({ game, offer: null }, moment);
  }

  /** The whole table as plain JSON, for {@link fromJSON}. `JSON.stringify` calls this. */
  toJSON(): TableSave {
    const { game, names, time, clocks, offer, revision } = this;
    return { format: 1, game: game.toJSON(), ...copyJson({ names, time, clocks, offer, revision }) };
  }

  // These two are not `#private`, so that they also work through a framework's proxy.

  /** @internal */
  private after(request: unknown, from: unknown): Table | Refused {
    const fields = readOptions(from, FROM);
    const seat = readSeat(this.game.rules, fields.seat);
    const now = readNow(this.time, fields.now);
    const table = this.tick(now);
    const change = judgeRequest(table, request, seat);
    return change instanceof Refused ? change : table.changed(change, now);
  }

  /** @internal */
  private changed({ game, offer, endsTurn }: Change, now: number): Table {
    const { names, time } = this;
    const gainMs = endsTurn ? time?.incrementMs : 0;
    const clocks = this.clocks && clocksAt(this.clocks, runningSeat(this.game), now, gainMs);
    return new Table({
      game,
      names,
      time,
      clocks,
      offer,
      revision: this.revision + Number(game !== this.game),
    });
  }
}

function runningSeat(game: Game): number | null {
  return game.isOver ? null : game.seat;
}

function readNow(time: TimeControl | null, now: unknown): number {
  return time === null && now === undefined ? 0 : readMoment(CODE, 'now', now);
}
