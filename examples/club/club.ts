// The game, who is there, and the one timer. It knows nothing of sockets or files.
import type { Refusal } from 'pente-rules';
import type { Table } from 'pente-rules/table';
import type { Message } from './messages.js';

/** One open page. */
export interface Guest {
  /** `null` for a spectator. */
  readonly seat: number | null;
  send(message: Message): void;
}

const HOUR_MS = 3_600_000;
/** `setTimeout` cannot wait for much longer. */
const LONGEST_WAIT_MS = 2 ** 30;

/** Like `Date.now()`, but it does not jump when the computer's clock is set. */
export const now = (): number => Math.round(performance.timeOrigin + performance.now());

export class Club {
  readonly guests = new Set<Guest>();
  table: Table;
  readonly #store: (table: Table) => void;
  #timer: NodeJS.Timeout | undefined;

  /** It starts paused. `pause(0)` charges nobody for the time in which no server ran. */
  constructor(table: Table, store: (table: Table) => void) {
    this.table = table;
    this.#store = store;
    if (!table.game.isOver) this.#commit(table.pause(0));
  }

  enter(guest: Guest): void {
    this.guests.add(guest);
    if (guest.seat === null) this.#update(guest);
    else this.#commit(this.table);
  }

  leave(guest: Guest): void {
    if (this.guests.delete(guest) && guest.seat !== null) this.#commit(this.table);
  }

  receive(guest: Guest, seat: number, request: unknown): void {
    const from = { seat, now: now() };
    const verdict = this.table.check(request, from);
    if (verdict.ok) this.#commit(this.table.apply(request, from));
    else this.#update(guest, verdict);
  }

  /** Stores the time that has been used. */
  close(): void {
    if (!this.table.game.isOver) this.#store(this.table.pause(now()));
  }

  /** Nobody is told of a change until it is stored. */
  #commit(changed: Table): void {
    const table = this.#canGoOn(changed) ? changed.resume(now()) : changed;
    if (table !== this.table) this.#store(table);
    this.table = table;
    for (const guest of this.guests) this.#update(guest);

    clearTimeout(this.#timer);
    if (table.deadline === null) return;
    const waitMs = Math.min(table.deadline - now(), LONGEST_WAIT_MS);
    this.#timer = setTimeout(() => this.#commit(table.tick(now())), waitMs);
  }

  /** With hours for each move the players never meet, so only the one to move has to come. */
  #canGoOn({ game, time, isPaused }: Table): boolean {
    if (!isPaused || game.isOver) return false;
    const isCorrespondence = (time?.maxMs ?? 0) >= HOUR_MS;
    const needed = isCorrespondence ? [game.seat] : seatsInPlay(game);
    return needed.every((seat) => this.#isPresent(seat));
  }

  #isPresent(seat: number): boolean {
    return [...this.guests].some((guest) => guest.seat === seat);
  }

  #update(guest: Guest, refusal?: Refusal): void {
    const { table } = this;
    const absent = seatsInPlay(table.game).filter((seat) => !this.#isPresent(seat));
    guest.send({ type: 'update', table: table.toJSON(), now: now(), seat: guest.seat, absent, refusal });
  }
}

function seatsInPlay(game: Table['game']): number[] {
  return game.activeColors.flatMap((color) => game.seatsOf(color));
}
