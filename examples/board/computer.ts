import { askWorker } from '../recipes/ask-worker.js';
import { isComputersTurn, type Table } from './table.js';

const PAUSE_MS = 350;

/** The computer waits while a person looks back through the moves. */
export function isComputerThinking(table: Table): boolean {
  return isComputersTurn(table) && !table.store.canRedo;
}

export function seatComputer(table: Table): void {
  const worker = new Worker(new URL('../recipes/worker.ts', import.meta.url), { type: 'module' });
  const { store } = table;

  store.subscribe((game) => {
    if (!isComputerThinking(table)) return;
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    void Promise.all([askWorker(worker, game), pause]).then(([action]) => {
      if (store.getSnapshot() === game && isComputerThinking(table)) store.apply(action);
    });
  });
}
