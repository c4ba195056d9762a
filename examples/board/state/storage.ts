import { Game } from 'pente-rules';
import { gameAt, toRecord } from 'pente-rules/notation';
import { showMessage } from '../dom.js';
import { movedTo, newTable, type Table } from './table.js';

export const TABS = ['play', 'study', 'share'] as const;

/** All that outlasts a reload. */
export interface State {
  readonly table: Table;
  /** The games that were put aside, the latest first. */
  readonly earlier: readonly Table[];
  readonly tab: (typeof TABS)[number];
  readonly level: number;
}

const KEY = 'pente-rules-board';
const FRESH: State = { table: newTable(Game.create('tournament'), 0), earlier: [], tab: 'play', level: 4 };

/** A browser may refuse any use of its storage. */
export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** The state in the browser's storage, which all its windows share. */
export class SharedState {
  /** As this window last saw it. */
  #text: string | null = null;

  get isStale(): boolean {
    return readStored(KEY) !== this.#text;
  }

  load(): State {
    this.#text = readStored(KEY);
    try {
      return this.#text === null ? FRESH : parseState(this.#text);
    } catch {
      showMessage('The saved game could not be opened, so here is a fresh board.');
      return FRESH;
    }
  }

  save(state: State): void {
    const text = JSON.stringify(state);
    if (store(KEY, text)) this.#text = text;
    else showMessage('This browser will not store the game, so download it before you leave.');
  }
}

/** How release 1.0 of this page stored its game. */
interface OneLine {
  save: unknown;
  index: number;
  tags: Record<string, string>;
  humanSeat: number | null;
}

function parseState(text: string): State {
  const stored = JSON.parse(text) as State | OneLine;
  const state = 'save' in stored ? { ...FRESH, table: tableOf(stored) } : { ...FRESH, ...stored };
  // This throws if the game is damaged.
  gameAt(state.table.record, state.table.path);
  return state;
}

function tableOf({ save, index, tags, humanSeat }: OneLine): Table {
  const game = Game.fromJSON(save);
  const table = { ...newTable(game, humanSeat), record: toRecord(game, tags) };
  return movedTo(table, table.path.slice(0, index));
}
