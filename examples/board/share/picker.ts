import { type GameRecord, readRecords, writeSgf } from 'pente-rules/notation';
import { byId, showMessage } from '../dom.js';
import { titleOf } from '../position/names.js';
import type { Desk } from '../state/desk.js';
import { readStored, store } from '../state/storage.js';
import { openedTable } from '../state/table.js';
import { reportingErrors } from './open.js';

const KEY = 'pente-rules-board-file';

/** Lists the games of a file, and keeps them for the next visit. Returns the function that takes a new file's games. */
export function mountPicker(desk: Desk): (records: GameRecord[]) => void {
  const list = byId('file-games', HTMLSelectElement);
  const filter = byId('filter', HTMLInputElement);
  let records: GameRecord[] = [];

  function drawList(): void {
    const words = filter.value.toLowerCase().split(/\s+/);
    const options = records.map(
      (record, index) => new Option(`${index + 1}. ${titleOf(record)}`, String(index)),
    );
    list.replaceChildren(
      ...options.filter(({ text }) => words.every((word) => text.toLowerCase().includes(word))),
    );
    byId('picker', HTMLElement).hidden = records.length < 2;
    selectShown();
  }

  function selectShown(): void {
    list.value = String(desk.table.indexInFile);
  }

  function restore(): void {
    const text = readStored(KEY);
    reportingErrors(() => (records = text ? readRecords(text) : []));
    drawList();
  }

  desk.subscribe(selectShown);
  filter.addEventListener('input', drawList);
  list.addEventListener('change', () => {
    const { record, indexInFile: shown } = desk.table;
    // Browsing a file must not crowd out the games that were put aside.
    const isAsInFile =
      shown !== undefined && shown in records && writeSgf(record) === writeSgf(records[shown]);
    const indexInFile = Number(list.value);
    reportingErrors(() => desk.open({ ...openedTable(records[indexInFile]), indexInFile }, isAsInFile));
    selectShown();
  });
  addEventListener('storage', ({ key }) => key === KEY && restore());
  restore();

  return (found) => {
    if (found.length === 1) return desk.open(openedTable(found[0]));
    [records, filter.value] = [found, ''];
    desk.update({ table: { ...desk.table, indexInFile: undefined } });
    drawList();
    reportingErrors(() => desk.open({ ...openedTable(found[0]), indexInFile: 0 }));
    if (store(KEY, writeSgf(found))) return;
    store(KEY, '');
    showMessage('This file is too large to keep, so open it again after a reload.');
  };
}
