import { createStore, Game, type Store } from 'pente-rules';
import { showMessage } from './dom.js';

/** The game being shown, and who is playing it. */
export interface Table {
  readonly store: Store;
  /** From an opened file, under their PGN names. */
  tags: Record<string, string>;
  /** The one seat that a person plays, or `null` if people play them all. */
  humanSeat: number | null;
}

const KEY = 'pente-rules-board';

/** The table as it was before a reload, or a fresh one. */
export function restoreTable(): Table {
  try {
    const text = localStorage.getItem(KEY);
    if (text !== null) return readTable(text);
  } catch {
    showMessage('The saved game could not be opened, so here is a fresh board.');
  }
  return { store: createStore(Game.create('tournament')), tags: {}, humanSeat: null };
}

function readTable(text: string): Table {
  const { save, index, tags, humanSeat } = JSON.parse(text) as Record<string, unknown>;
  const store = createStore(Game.fromJSON(save));
  store.goTo(index as number);
  return {
    store,
    tags: Object.fromEntries(Object.entries(tags as object).map(([name, value]) => [name, String(value)])),
    humanSeat: humanSeat === 0 || humanSeat === 1 ? humanSeat : null,
  };
}

export function saveTable({ store, tags, humanSeat }: Table): void {
  try {
    // The last game of the timeline, so that undone moves can still be redone.
    localStorage.setItem(
      KEY,
      JSON.stringify({ save: store.timeline.at(-1), index: store.index, tags, humanSeat }),
    );
  } catch {
    showMessage('This browser will not store the game, so download it before you leave.');
  }
}

export function isComputersTurn({ store, humanSeat }: Table): boolean {
  const { isOver, seat } = store.getSnapshot();
  return humanSeat !== null && !isOver && seat !== humanSeat;
}
