import { Game } from 'pente-rules';
import { type GameRecord, type Path, readRecords, toRecord } from 'pente-rules/notation';
import { mainLineOf } from './lines.js';
import type { Shelf } from './shelf.js';
import { openedTable, seatsIn, type Table } from './table.js';

// Releases 1.0 and 1.1 of this page kept their games in localStorage.

const GAMES = 'pente-rules-board';
const FILE = 'pente-rules-board-file';

interface OldTable {
  record: GameRecord;
  path: Path;
  humanSeat: number | null;
  isOpened?: boolean;
}
type Release10 = { save: unknown; index: number; tags: Record<string, string>; humanSeat: number | null };
type Release11 = { table: OldTable; earlier: OldTable[]; level?: number };

/** Moves them to the shelf, and returns the one that was on the board. */
export async function takeOverOldStorage(shelf: Shelf): Promise<Table | undefined> {
  const [games, file] = [localStorage.getItem(GAMES), localStorage.getItem(FILE)];
  if (file) await shelf.saveFile({ name: 'The last file', records: readRecords(file) });
  localStorage.removeItem(FILE);
  if (games === null) return undefined;

  const stored = JSON.parse(games) as Release10 | Release11;
  const { table, earlier, level = 4 } = 'save' in stored ? from10(stored) : stored;
  const now = Date.now();
  const tables = [table, ...earlier].map((old, age) => ({ ...converted(old, level), changedAt: now - age }));
  for (const each of tables)
    if (!isBlank(each.record) && !(await shelf.load(each.id))) await shelf.save(each);
  localStorage.removeItem(GAMES);
  return isBlank(table.record) ? { ...tables[0], changedAt: undefined } : tables[0];
}

const isBlank = ({ root, setup }: GameRecord): boolean => !root.children.length && !root.comment && !setup;

function from10({ save, index, tags, humanSeat }: Release10): Release11 {
  const record = toRecord(Game.fromJSON(save), tags);
  const path = mainLineOf(record).path.slice(0, index);
  return { table: { record, path, humanSeat, isOpened: Object.keys(tags).length > 0 }, earlier: [] };
}

function converted({ record, path, humanSeat, isOpened }: OldTable, level: number): Table {
  const table = { ...openedTable(record), path };
  if (isOpened && humanSeat === null) return table;
  const seats = seatsIn(Game.create(record.rules)).map((seat) =>
    humanSeat === null || humanSeat === seat ? ('person' as const) : ('computer' as const),
  );
  return { ...table, seats, level };
}
