import { type Game, isPenteError, type PenteError } from 'pente-rules';
import { type GameRecord, readRecords, replay, toRecord, writePgn, writeSgf } from 'pente-rules/notation';
import { byId, html, onClick, showMessage } from './dom.js';
import type { Table } from './table.js';

export function mountRecords(table: Table): void {
  const fileInput = byId('file', HTMLInputElement);
  const archive = byId('archive', HTMLSelectElement);
  let records: GameRecord[] = [];
  /** While this game is on the board, a download keeps its record's comments, variations and result. */
  let opened: { game: Game; record: GameRecord } | undefined;

  function open(input: string | Uint8Array): void {
    const errors: PenteError[] = [];
    const found = readRecords(input, { onError: (error) => errors.push(error) });
    if (found.length === 0) throw errors[0];
    records = found;
    archive.replaceChildren();
    records.forEach((record, index) => archive.add(new Option(`${index + 1}. ${title(record)}`)));
    archive.hidden = records.length === 1;
    show(records[0]);
    if (errors.length > 0)
      showMessage(`${errors.length} of the games could not be read: ${errors[0].message}`);
  }

  function show(record: GameRecord): void {
    const game = replay(record);
    opened = { game, record };
    table.tags = record.tags;
    table.humanSeat = null;
    table.store.reset(game);
    if (!game.isOver && record.result !== 'unknown')
      showMessage(`The game ended off the board. Recorded result: ${record.result}.`);
  }

  function download(write: typeof writePgn, name: string): void {
    const game = table.store.getSnapshot();
    const record = opened?.game === game ? opened.record : toRecord(game, table.tags);
    const url = URL.createObjectURL(new Blob([write(record)]));
    html('a', { href: url, download: name }).click();
    URL.revokeObjectURL(url);
  }

  onClick('open-pasted', () => reportingErrors(() => open(byId('pasted', HTMLTextAreaElement).value)));
  onClick('choose-file', () => fileInput.click());
  onClick('download-pgn', () => download(writePgn, 'game.pgn'));
  onClick('download-sgf', () => download(writeSgf, 'game.sgf'));
  archive.addEventListener('change', () => reportingErrors(() => show(records[archive.selectedIndex])));
  fileInput.addEventListener('change', () => {
    fileInput.files
      ?.item(0)
      ?.arrayBuffer()
      .then(
        (bytes) => reportingErrors(() => open(new Uint8Array(bytes))),
        () => showMessage('That file could not be read.'),
      );
    // Otherwise choosing the same file again would fire no change.
    fileInput.value = '';
  });
}

function title({ tags }: GameRecord): string {
  const {
    'Player 1 Name': first = '?',
    'Player 2 Name': second = '?',
    GN: name,
  } = tags as Partial<GameRecord['tags']>;
  return first === '?' && name !== undefined ? name : `${first} against ${second}`;
}

function reportingErrors(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!isPenteError(error)) throw error;
    showMessage(`That game could not be opened: ${error.message}`);
  }
}
