// Reads the games that releases 1.0 to 1.3 of this site kept in the browser. It changes nothing there.
import { openDB } from 'idb';
import { Game } from 'pente-rules';
import { type GameRecord, playerTags, readRecords, toRecord } from 'pente-rules/notation';
import { Table } from 'pente-rules/table';
import { namesOf, type Seat } from '../play/match.js';
import { endOfLine } from '../shared/games.js';

export interface OldGame {
  readonly kind: 'Game' | 'Study' | 'From a file';
  readonly record: GameRecord;
}

/** Releases 1.0 and 1.1 used this key of localStorage, and 1.2 a database of this name. */
const FIRST_NAME = 'pente-rules-board';
const DATABASE_OF_1_3 = 'pente-rules-games';

type Stored10 = { save: unknown; tags: Record<string, string>; humanSeat: number | null };
type Tree11 = { record: GameRecord; humanSeat: number | null; isOpened?: boolean };
type Stored11 = { table: Tree11; earlier: Tree11[]; level?: number };
type Stored12 = { record: GameRecord; seats?: Seat[] | undefined; level?: number | undefined };
type Match13 = { table: unknown; date: string };
type Study13 = {
  record: Omit<GameRecord, 'result'>;
  original: { result: GameRecord['result']; line: string };
};

/** It throws if what it reads is damaged. */
type Reader = () => OldGame[];

/** The latest first. Something that is damaged gives a problem, and hides nothing else. */
export async function readOldGames(): Promise<{ games: OldGame[]; problems: string[] }> {
  const games: OldGame[] = [];
  const problems: string[] = [];
  for (const read of await readers()) {
    try {
      games.push(...read().filter(hasContent));
    } catch (error) {
      problems.push((error as Error).message);
    }
  }
  return { games, problems };
}

/** Whether there is a game or a problem to show. Every page asks, so it stops at the first. */
export async function hasOldGames(): Promise<boolean> {
  const all = await readers();
  try {
    return all.some((read) => read().some(hasContent));
  } catch {
    return true;
  }
}

/** One for each thing that is stored. */
async function readers(): Promise<Reader[]> {
  const of13 = await readDatabase<Match13 | Study13>(DATABASE_OF_1_3);
  const of12 = await readDatabase<Stored12>(FIRST_NAME);
  return [
    ...of13.games.map((entry) => () => ['table' in entry ? fromMatch13(entry) : fromStudy13(entry)]),
    ...of12.games.map((entry) => () => [fromTree(entry)]),
    ...readItem(FIRST_NAME).map((text) => () => fromLocalStorage(JSON.parse(text))),
    ...[of13.file, of12.file].map((records) => () => records.map(fromFile)),
    ...readItem(`${FIRST_NAME}-file`).map((text) => () => readRecords(text).map(fromFile)),
  ];
}

/** A browser that refuses storage has nothing in it. */
function readItem(key: string): string[] {
  try {
    const text = localStorage.getItem(key);
    return text ? [text] : [];
  } catch {
    return [];
  }
}

async function readDatabase<Entry>(name: string): Promise<{ games: Entry[]; file: GameRecord[] }> {
  let database;
  try {
    database = await openDB(name, undefined, {
      // To open a database that is not there would create it.
      upgrade(_database, _from, _to, creation) {
        creation.done.catch(() => {});
        creation.abort();
      },
    });
  } catch {
    return { games: [], file: [] };
  }
  const games: (Entry & { changedAt: number })[] = await database.getAll('games');
  const file: { records: GameRecord[] } | undefined = await database.get('file', 'last');
  database.close();
  return { games: games.sort((a, b) => b.changedAt - a.changedAt), file: file?.records ?? [] };
}

function hasContent({ record: { root, setup } }: OldGame): boolean {
  return root.children.length > 0 || root.comment !== undefined || setup !== undefined;
}

function fromFile(record: GameRecord): OldGame {
  return { kind: 'From a file', record };
}

function fromMatch13({ table, date }: Match13): OldGame {
  const { game, names, time } = Table.fromJSON(table);
  const clock = time && { TimeControl: `${time.initialMs / 60_000}+${(time.incrementMs ?? 0) / 1000}` };
  return { kind: 'Game', record: toRecord(game, { Date: date, ...clock, ...playerTags(game, names) }) };
}

/** The original's result holds only if the main line is still the one that it was given for. */
function fromStudy13({ record, original }: Study13): OldGame {
  const game = endOfLine({ ...record, result: 'unknown' });
  const { result } = JSON.stringify(game.history) === original.line ? original : toRecord(game);
  return { kind: 'Study', record: { ...record, result } };
}

function fromLocalStorage(stored: Stored10 | Stored11): OldGame[] {
  if ('save' in stored) {
    const { save, tags, humanSeat } = stored;
    const record = toRecord(Game.fromJSON(save), tags);
    return [fromTree11({ record, humanSeat, isOpened: Object.keys(tags).length > 0 }, undefined)];
  }
  return [stored.table, ...stored.earlier].map((tree) => fromTree11(tree, stored.level));
}

function fromTree11({ record, humanSeat, isOpened }: Tree11, level: number | undefined): OldGame {
  if (isOpened && humanSeat === null) return fromTree({ record });
  const kindOf = (seat: number): Seat => (humanSeat === null || humanSeat === seat ? 'person' : 'computer');
  const seats = Array.from({ length: Game.create(record.rules).seatCount }, (_, seat) => kindOf(seat));
  return fromTree({ record, seats, level });
}

/** Up to 1.2, one tree held both a game and its notes. It has `seats` if it was played here. */
function fromTree({ record, seats, level = 4 }: Stored12): OldGame {
  if (seats === undefined) return { kind: 'Study', record };
  const game = endOfLine(record);
  const tags = { ...playerTags(game, namesOf({ seats, level })), ...record.tags };
  // A game that did not come from a file has its result on its board, whatever was stored.
  const isFromFile = Object.keys(record.tags).some((name) => name !== 'Date' && name !== 'Rated');
  return {
    kind: 'Game',
    record: { ...record, tags, result: isFromFile ? record.result : toRecord(game).result },
  };
}
