import { type IDBPDatabase, openDB } from 'idb';
import type { GameRecord } from 'pente-rules/notation';
import type { Entry } from './entries.js';

export interface OpenedFile {
  readonly name: string;
  readonly records: readonly GameRecord[];
}

export type Database<Stored> = IDBPDatabase<{
  games: { key: string; value: Stored };
  file: { key: 'last'; value: OpenedFile };
}>;

export function openDatabase<Stored>(name: string): Promise<Database<Stored>> {
  const upgrade = (database: IDBPDatabase): void => {
    database.createObjectStore('games', { keyPath: 'id' });
    database.createObjectStore('file');
  };
  return openDB(name, 1, { upgrade }) as Promise<unknown> as Promise<Database<Stored>>;
}

/** The games that the browser keeps, which all its tabs share. */
export class Shelf {
  readonly database = Promise.resolve('pente-rules-games').then(openDatabase<Entry>);
  /** When each game had last changed, as far as this tab knows. */
  readonly #seen = new Map<string, number | undefined>();
  readonly #copySuffix = ` copy ${Math.random()}`;

  /** The latest first. */
  async list(): Promise<Entry[]> {
    return (await (await this.database).getAll('games')).sort(
      (a, b) => Number(b.changedAt) - Number(a.changedAt),
    );
  }

  noteSeen({ id, changedAt }: Entry): void {
    this.#seen.set(id, changedAt);
  }

  /** The same game, if another tab has changed it. */
  async newer({ id, changedAt = 0 }: Entry): Promise<Entry | undefined> {
    const stored = await (await this.database).get('games', id);
    return Number(stored?.changedAt) > changedAt ? stored : undefined;
  }

  /** Returns the id that it was stored under. That is a new one if another tab has changed the game meanwhile. */
  async save(entry: Entry): Promise<string> {
    const { store, done } = (await this.database).transaction('games', 'readwrite');
    const write = async (): Promise<string> => {
      const isNews = Number((await store.get(entry.id))?.changedAt) > (this.#seen.get(entry.id) ?? 0);
      const copy = { ...entry, id: isNews ? entry.id + this.#copySuffix : entry.id };
      this.noteSeen(copy);
      return store.put(copy);
    };
    return (await Promise.all([write(), done]))[0];
  }
}
