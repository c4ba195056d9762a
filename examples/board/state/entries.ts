import { Game } from 'pente-rules';
import type { Review } from 'pente-rules/engine';
import { gameAt, type GameRecord, nodeAt, type Path, playerTags, toRecord } from 'pente-rules/notation';
import { Table, type TableSave, type TimeControl } from 'pente-rules/table';

// What the page stores. An entry that no person has touched has no `changedAt`, and is not stored.

export type Seat = 'person' | 'computer';

/** A game in play. It is one line, which only its players extend. */
export interface Match {
  readonly id: string;
  readonly changedAt?: number;
  readonly table: TableSave;
  readonly seats: readonly Seat[];
  readonly level: number;
  readonly date: string;
}

/** A copy of a game or of a file, to analyze and annotate. */
export interface Study {
  readonly id: string;
  readonly changedAt?: number;
  readonly record: Omit<GameRecord, 'result'>;
  /** The result that the original gave, and the main line that it gave it for. */
  readonly original: { readonly result: GameRecord['result']; readonly line: string };
  /** The last review, and the line that it covers. */
  readonly review?: Review & { readonly line: string };
}

export type Entry = Match | Study;

export const newId = (): string => `${Date.now()} ${Math.random()}`;
export const textOfLine = ({ history }: Game): string => JSON.stringify(history);

export function newMatch(game: Game, seats: readonly Seat[], level = 4, time?: TimeControl): Match {
  const isAlone = seats.filter((seat) => seat === 'person').length === 1;
  const names = seats.map((kind, seat) =>
    kind === 'computer' ? `Computer, level ${level}` : isAlone ? 'You' : `Player ${seat + 1}`,
  );
  const date = new Date().toLocaleDateString('sv').replaceAll('-', '.');
  return { id: newId(), table: Table.create(game, { names, time, now: 0 }).toJSON(), seats, level, date };
}

export function newStudy({ result, ...record }: GameRecord): Study {
  return { id: newId(), record, original: { result, line: textOfLine(lineAt({ ...record, result }, [])) } };
}

/** The result is never stored, so it cannot disagree with the moves. */
export function recordOf(entry: Entry): GameRecord {
  if ('table' in entry) {
    const game = Game.fromJSON(entry.table.game);
    return toRecord(game, { Date: entry.date, Rated: 'N', ...playerTags(game, entry.table.names) });
  }
  const game = lineAt({ ...entry.record, result: 'unknown' }, []);
  const { result } = textOfLine(game) === entry.original.line ? entry.original : toRecord(game);
  return { ...entry.record, result };
}

/** The game at the end of the line that a path lies on. It stops before an illegal move, which a file may hold. */
export function lineAt(record: GameRecord, path: Path): Game {
  let [game, { children }] = [gameAt(record, []), nodeAt(record, [])];
  for (let depth = 0; ; depth++) {
    const node = children.at(path[depth] ?? 0);
    if (node === undefined || !game.isLegal(node.action)) return game;
    [game, children] = [game.apply(node.action), node.children];
  }
}
