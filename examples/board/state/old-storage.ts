import { Game, type GameSave } from 'pente-rules';
import type { Review } from 'pente-rules/engine';
import { type GameRecord, playerTags, readRecords, toRecord } from 'pente-rules/notation';
import { type Entry, lineAt, newMatch, newStudy, type Seat, textOfLine } from './entries.js';
import { openDatabase, type Shelf } from './shelf.js';

// Releases 1.0 and 1.1 of this page kept their games in localStorage, and 1.2 in a database of the same name.
const NAME = 'pente-rules-board';

/** A game as 1.2 kept it: one tree for both play and study. */
interface Old {
  id: string;
  changedAt: number;
  record: GameRecord;
  seats?: Seat[];
  level?: number;
  review?: Review & { save: GameSave };
}
type Table11 = { record: GameRecord; humanSeat: number | null; isOpened?: boolean };
type Release10 = { save: unknown; tags: Record<string, string>; humanSeat: number | null };
type Release11 = { table: Table11; earlier: Table11[]; level?: number };

/** Each old copy is removed only once the new one is stored. The ids are fixed, so a second try adds nothing twice. */
export async function takeOverOldStorage(shelf: Shelf): Promise<void> {
  const [database, old] = [await shelf.database, await openDatabase<Old>(NAME)];
  const keep = async (game: Old): Promise<void> => {
    for (const entry of entriesOf(game))
      if (!(await database.getKey('games', entry.id))) await database.put('games', entry);
  };
  for (const game of await old.getAll('games'))
    await keep({ ...game, id: `${game.changedAt} ${game.id}` }).then(() => old.delete('games', game.id));

  const text = localStorage.getItem(`${NAME}-file`);
  const file =
    (await old.get('file', 'last')) ?? (text && { name: 'The last file', records: readRecords(text) });
  if (file) await database.put('file', file, 'last').then(() => old.delete('file', 'last'));
  localStorage.removeItem(`${NAME}-file`);

  const stored = localStorage.getItem(NAME);
  if (stored) for (const game of gamesIn(JSON.parse(stored) as Release10 | Release11)) await keep(game);
  localStorage.removeItem(NAME);
}

function gamesIn(stored: Release10 | Release11): Old[] {
  if ('save' in stored) {
    const { save, tags, humanSeat } = stored;
    return gamesIn({
      table: {
        record: toRecord(Game.fromJSON(save), tags),
        humanSeat,
        isOpened: Object.keys(tags).length > 0,
      },
      earlier: [],
    });
  }
  return [stored.table, ...stored.earlier].map(({ record, humanSeat, isOpened }, age) => {
    const kindOf = (_: unknown, seat: number): Seat => ((humanSeat ?? seat) === seat ? 'person' : 'computer');
    const seats =
      isOpened && humanSeat === null
        ? undefined
        : Array.from({ length: Game.create(record.rules).seatCount }, kindOf);
    return { id: JSON.stringify(record), changedAt: Date.now() - age, record, seats, level: stored.level };
  });
}

/** A game that was played here becomes a match. If its tree holds more than that line, the whole tree becomes a study too. */
function entriesOf({ id, changedAt, record, seats, level, review }: Old): Entry[] {
  const game = lineAt(record, []);
  const match = seats && newMatch(game, seats, level);
  const {
    Date: date = new Date(changedAt).toLocaleDateString('sv').replaceAll('-', '.'),
    Rated: rated = 'N',
    ...tags
  } = record.tags;
  const isPlain =
    Object.keys(tags).length === 0 &&
    !review &&
    JSON.stringify(record.root) === JSON.stringify(toRecord(game).root);
  if (isPlain && game.history.length === 0 && !record.setup) return [];
  if (match && isPlain) return [{ ...match, id, changedAt, date }];

  // The result of a game that was played here is on its board, whatever was stored.
  const played = match && Object.keys(tags).length === 0 && { result: toRecord(game).result };
  const names = match && { Date: date, Rated: rated, ...playerTags(game, match.table.names) };
  const covered = review && {
    ...review,
    line: textOfLine(
      Game.fromJSON({ ...review.save, actions: review.save.actions.filter(({ type }) => type !== 'end') }),
    ),
  };
  const study = {
    ...newStudy({ ...record, ...played, tags: { ...names, ...record.tags } }),
    id: `study ${id}`,
    changedAt: changedAt - 0.5,
    review: covered,
  };
  return match ? [{ ...match, id, changedAt, date }, study] : [study];
}
