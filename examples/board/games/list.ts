import { type GameRecord, gameAt, namesOf } from 'pente-rules/notation';
import { html, input, onClick, part, report, select } from '../dom.js';
import { variantOf, VARIANTS } from '../play/variants.js';
import type { Desk } from '../state/desk.js';
import { type Entry, lineAt, newMatch, newStudy, recordOf } from '../state/entries.js';
import type { OpenedFile } from '../state/shelf.js';

interface Row {
  readonly title: string;
  readonly details: string;
  readonly words: string[];
  /** A stored game, or one of a file, of which only copies are opened. */
  readonly source: Entry | GameRecord;
}

const PAGE_LENGTH = 50;
const SCORES: Partial<Record<string, string>> = { white: '1-0', black: '0-1', draw: '1/2-1/2' };
const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/1\/2-1\/2|\b(?:1-0|0-1)\b|[\p{L}\p{M}\p{N}_]+/gu) ?? [];
const failed = report("The browser's storage failed");

export function playersOf(record: GameRecord): string {
  const names = namesOf(record);
  return names.some(Boolean)
    ? names.map((name) => name || 'Unknown').join(' – ')
    : record.tags.GN || 'Unnamed game';
}

/** After a swap, a color does not tell people whether they won. */
function resultOf(record: GameRecord): string {
  const { result } = record;
  if (result === 'unknown' || result === 'draw') return result === 'draw' ? 'Drawn' : 'Unfinished';
  const winners = new Set(
    lineAt(record, [])
      .seatsOf(result)
      .map((seat) => namesOf(record)[seat] || 'Unknown'),
  );
  return `${[...winners].join(' & ')} won as ${result}`;
}

function rowOf(source: Row['source'], prefix: string): Row {
  const record = 'id' in source ? recordOf(source) : source;
  const variant = variantOf(record.rules);
  const title = prefix + playersOf(record);
  const details = [
    resultOf(record),
    SCORES[record.result],
    record.tags.Date,
    variant && VARIANTS[variant].label,
  ]
    .filter(Boolean)
    .join(' · ');
  return { title, details, words: wordsOf(`${title} ${details}`), source };
}

/** A word that some game has whole must match whole, so "player1" leaves out "player10". */
function filtered(rows: Row[], query: string): Row[] {
  return wordsOf(query).reduce((left, word) => {
    const isWhole = rows.some(({ words }) => words.includes(word));
    return left.filter(({ words }) =>
      words.some((known) => (isWhole ? known === word : known.includes(word))),
    );
  }, rows);
}

/** Lists the stored games, or those of the last file. Returns the function that takes a new file. */
export function mountList(desk: Desk): (file: OpenedFile) => void {
  const [chooser, filter] = [select('source'), input('filter')];
  const rows: Record<string, Row[]> = { stored: [], file: [] };
  let length = PAGE_LENGTH;

  async function remove({ id }: Entry, title: string): Promise<void> {
    if (!confirm(`Delete ${title} for good?`)) return;
    await (await desk.shelf.database).delete('games', id);
    if (id === desk.study?.id) [desk.study, desk.shown] = [undefined, 'match'];
    if (id === desk.match.id)
      desk.open(newMatch(gameAt(recordOf(desk.match), []), desk.match.seats, desk.match.level), [], 'games');
    else desk.update();
  }

  function item({ title, details, source }: Row): HTMLElement {
    const entry = 'id' in source ? source : undefined;
    // The game in play may have moved on since the list was read.
    const onclick = (): void =>
      desk.open(
        entry?.id === desk.match.id ? desk.match : (entry ?? newStudy(source as GameRecord)),
        entry && 'table' in entry ? undefined : [],
      );
    const row = html(
      'li',
      {},
      html(
        'button',
        { onclick, ariaCurrent: String(entry?.id === desk.entry.id) },
        html('b', {}, title),
        html('small', {}, details),
      ),
    );
    if (entry)
      row.append(
        html(
          'button',
          { onclick: () => remove(entry, title).catch(failed), ariaLabel: `Delete ${title}` },
          '✕',
        ),
      );
    return row;
  }

  function draw(): void {
    const [all, list] = [rows[chooser.value], part('games')];
    const found = filtered(all, filter.value);
    const focused = [...list.querySelectorAll('button')].findIndex((row) => row === document.activeElement);
    list.replaceChildren(...found.slice(0, length).map(item));
    list.querySelectorAll('button')[focused]?.focus({ preventScroll: true });
    part('more').hidden = found.length <= length;
    part('count').textContent =
      `${found.length < all.length ? `${found.length} of ` : ''}${all.length} game${all.length === 1 ? '' : 's'}`;
  }

  function takeFile({ name, records }: OpenedFile): void {
    rows.file = records.map((record, index) => rowOf(record, `${index + 1}. `));
    Object.assign(chooser.options[1], { text: name, hidden: false, disabled: false });
  }

  // A browser that refuses storage has said so already.
  desk.shelf.database
    .then((database) => database.get('file', 'last'))
    .then(
      (file) => file && takeFile(file),
      () => {},
    );
  desk.subscribe(async () => {
    if (desk.tab !== 'games') return;
    rows.stored = (await desk.shelf.list().catch(() => [])).map((entry) =>
      rowOf(entry, 'table' in entry ? '' : 'Study: '),
    );
    draw();
  });
  for (const field of [chooser, filter]) field.addEventListener('input', draw);
  onClick('more', () => {
    length += PAGE_LENGTH;
    draw();
  });
  return (file) => {
    takeFile(file);
    [chooser.value, filter.value, length] = ['file', '', PAGE_LENGTH];
    desk.shelf.database.then((database) => database.put('file', file, 'last')).catch(failed);
  };
}
