// What the server sends to a page. A page sends only `TableRequest`s.
import type { Refusal } from 'pente-rules';
import type { TableSave } from 'pente-rules/table';

export type Message = Update | { readonly type: 'heartbeat'; readonly now: number };

export interface Update {
  readonly type: 'update';
  readonly table: TableSave;
  /** The server's time, by which the clocks run. */
  readonly now: number;
  /** `null` for a spectator. */
  readonly seat: number | null;
  /** The seats that nobody is connected to. */
  readonly absent: readonly number[];
  /** Why this page's last request was refused. */
  readonly refusal?: Refusal;
}

/** A page cannot see a WebSocket's pings, so the server also sends a message this often. */
export const HEARTBEAT_MS = 2000;
/** After this long without a sign of life, either side gives the connection up. */
export const SILENCE_MS = 3 * HEARTBEAT_MS;

/** The server closes a connection with this code and a reason if the page should not try again. */
export const TURNED_AWAY = 4001;
