import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { GameRecord } from 'pente-rules/notation';
import type { Table } from './table.js';

export interface OpenedFile {
  readonly name: string;
  readonly records: readonly GameRecord[];
}

interface Schema extends DBSchema {
  games: { key: string; value: Table };
  file: { key: 'last'; value: OpenedFile };
}

/** The games that the browser keeps, which all its tabs share. */
export class Shelf {
  #database: Promise<IDBPDatabase<Schema>> | undefined;
  /** When each game had last changed, as far as this tab knows. */
  readonly #seen = new Map<string, number | undefined>();
  readonly #copySuffix = ` copy ${Math.random()}`;

  async #open(): Promise<IDBPDatabase<Schema>> {
    return (this.#database ??= openDB<Schema>('pente-rules-board', 1, {
      upgrade(database) {
        database.createObjectStore('games', { keyPath: 'id' });
        database.createObjectStore('file');
      },
    }));
  }

  /** The latest first. */
  async list(): Promise<Table[]> {
    const tables = await (await this.#open()).getAll('games');
    return tables.sort((a, b) => Number(b.changedAt) - Number(a.changedAt));
  }

  async load(id: string): Promise<Table | undefined> {
    const table = await (await this.#open()).get('games', id);
    this.#seen.set(id, table?.changedAt);
    return table;
  }

  async hasChangedElsewhere(id: string): Promise<boolean> {
    return this.#isNews(await (await this.#open()).get('games', id));
  }

  #isNews(stored: Table | undefined): boolean {
    return stored !== undefined && stored.changedAt !== this.#seen.get(stored.id);
  }

  /** Returns the id that it was stored under. That is a new one if another tab has changed the game meanwhile. */
  async save(table: Table): Promise<string> {
    const { store, done } = (await this.#open()).transaction('games', 'readwrite');
    const write = async (): Promise<string> => {
      const id = this.#isNews(await store.get(table.id)) ? table.id + this.#copySuffix : table.id;
      this.#seen.set(id, table.changedAt);
      return store.put({ ...table, id });
    };
    return (await Promise.all([write(), done]))[0];
  }

  async delete(id: string): Promise<void> {
    return (await this.#open()).delete('games', id);
  }

  async loadFile(): Promise<OpenedFile | undefined> {
    return (await this.#open()).get('file', 'last');
  }

  async saveFile(file: OpenedFile): Promise<void> {
    await (await this.#open()).put('file', file, 'last');
  }
}
