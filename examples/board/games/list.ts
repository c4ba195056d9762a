import { Game } from 'pente-rules';
import type { GameRecord } from 'pente-rules/notation';
import { button, html, input, messageOf, onClick, part, select, showMessage } from '../dom.js';
import { variantOf, VARIANTS } from '../play/variants.js';
import { namedRecord, playersOf, resultOf } from '../position/names.js';
import type { Desk } from '../state/desk.js';
import type { OpenedFile } from '../state/shelf.js';
import { dateOf, newTable, openedTable, type Table } from '../state/table.js';
import { reporting } from './open.js';

interface Entry {
  readonly players: string;
  readonly details: string;
  readonly table: () => Table;
}

const PAGE_LENGTH = 50;
const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];

/** Lists the stored games, or those of the last file. Returns the function that takes a new file. */
export function mountList(desk: Desk): (file: OpenedFile) => void {
  const [source, filter] = [select('source'), input('filter')];
  const entries: Record<string, Entry[]> = { stored: [], file: [] };
  let length = PAGE_LENGTH;
  const report = (error: unknown): void => showMessage(`The browser's storage failed. ${messageOf(error)}`);

  async function remove(table: Table, players: string): Promise<void> {
    if (!confirm(`Delete the game ${players} for good?`)) return;
    await desk.shelf.delete(table.id);
    if (table.id === desk.table.id)
      await desk.open(newTable(Game.create(table.record.rules), table.seats, table.level ?? 4));
    await refresh();
  }

  function item({ players, details, table }: Entry): HTMLElement {
    const open = async (): Promise<void> => desk.open(table());
    const attributes = { 'aria-current': table().id === desk.table.id };
    const row = html(
      'li',
      {},
      button(() => reporting(open()), attributes, html('b', {}, players), html('small', {}, details)),
    );
    if (source.value === 'stored')
      row.append(
        button(() => remove(table(), players).catch(report), { 'aria-label': `Delete ${players}` }, '✕'),
      );
    return row;
  }

  function draw(): void {
    const all = entries[source.value];
    const found = filtered(all, filter.value);
    const focused = [...part('games').querySelectorAll('button')].findIndex(
      (row) => row === document.activeElement,
    );
    part('games').replaceChildren(...found.slice(0, length).map(item));
    part('games').querySelectorAll('button')[focused]?.focus({ preventScroll: true });
    part('more').hidden = found.length <= length;
    part('count').textContent =
      `${found.length < all.length ? `${found.length} of ` : ''}${all.length} game${all.length === 1 ? '' : 's'}`;
  }

  async function refresh(): Promise<void> {
    const tables = await desk.shelf.list().catch(() => []);
    entries.stored = tables.map((table) =>
      entryOf(namedRecord(table), dateOf(Number(table.changedAt)), () => table),
    );
    draw();
  }

  function takeFile({ name, records }: OpenedFile): void {
    entries.file = records.map((record, index) => {
      const entry = entryOf(record, '', () => openedTable(record));
      return { ...entry, players: `${index + 1}. ${entry.players}` };
    });
    Object.assign(source.options[1], { text: name, hidden: false, disabled: false });
  }

  desk.subscribe(() => void (desk.tab === 'games' && refresh()));
  // A browser that refuses storage has said so already.
  desk.shelf.loadFile().then(
    (file) => file && takeFile(file),
    () => {},
  );
  for (const field of [source, filter]) field.addEventListener('input', draw);
  onClick('more', () => {
    length += PAGE_LENGTH;
    draw();
  });

  return (file) => {
    takeFile(file);
    [source.value, filter.value, length] = ['file', '', PAGE_LENGTH];
    draw();
    desk.shelf.saveFile(file).catch(report);
  };
}

function entryOf(record: GameRecord, date: string, table: () => Table): Entry {
  const variant = variantOf(record.rules);
  const details = [resultOf(record), record.tags.Date ?? date, variant && VARIANTS[variant].label];
  return { players: playersOf(record), details: details.filter(Boolean).join(' · '), table };
}

/** A word that some game has whole must match whole, so "player1" leaves out "player10". */
function filtered(entries: Entry[], query: string): Entry[] {
  const wordsIn = ({ players, details }: Entry): string[] => wordsOf(`${players} ${details}`);
  return wordsOf(query).reduce((left, word) => {
    const isWhole = entries.some((entry) => wordsIn(entry).includes(word));
    return left.filter((entry) =>
      wordsIn(entry).some((known) => (isWhole ? known === word : known.includes(word))),
    );
  }, entries);
}
