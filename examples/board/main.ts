import type { ActionInput, Game, StoreEvent } from 'pente-rules';
import { capitalized, describeEvent } from '../describe.js';
import { mountBoard } from './board.js';
import { isComputerThinking, seatComputer } from './computer.js';
import { announce, byId, onClick, showMessage } from './dom.js';
import { mountMoveList } from './move-list.js';
import { mountPanel } from './panel.js';
import { mountRecords } from './records.js';
import { mountSettings } from './settings.js';
import { isComputersTurn, restoreTable, saveTable } from './table.js';

const table = restoreTable();
const { store } = table;

function play(action: ActionInput): void {
  const verdict = store.getSnapshot().check(action);
  if (isComputerThinking(table)) showMessage("It is the computer's turn.");
  else if (verdict.ok) store.apply(action);
  else showMessage(capitalized(verdict.message));
}

/** Against the computer, one press goes to the person's own turn. */
function stepToPerson(step: () => void, canStep: () => boolean): void {
  do step();
  while (isComputersTurn(table) && canStep());
}

function spoken(event: StoreEvent, game: Game): string {
  if (event.type === 'undone') return `Undone: ${describeEvent(event.events[0])}`;
  if (event.type === 'reset') return `A game with ${game.ply} stones played.`;
  return game.events.map(describeEvent).join(' ') || 'The start of the game.';
}

store.on('*', (event, game) => {
  showMessage('');
  announce(spoken(event, game));
});
store.subscribe(() => saveTable(table));

// The panel comes first: it clears the power stone box, which the board's preview reads.
mountPanel(table, play);
mountBoard(store, play);
mountMoveList(store);
mountSettings(table);
mountRecords(table);
seatComputer(table);

onClick('undo', () => stepToPerson(store.undo, () => store.canUndo));
onClick('redo', () => stepToPerson(store.redo, () => store.canRedo));
onClick('restart', () => {
  table.tags = {};
  store.reset();
});

const hints = byId('hints', HTMLInputElement);
const showLegend = (): void => void (byId('legend', HTMLElement).hidden = !hints.checked);
hints.addEventListener('change', showLegend);
showLegend();
