import type { Action, Game, GameSave } from 'pente-rules';
import type { Review } from 'pente-rules/engine';
import { addAction, type GameRecord, nodeAt, promote, toRecord, writeSgf } from 'pente-rules/notation';
import { addAfterEnd, isMainLine, mainLineOf, type Place } from './lines.js';

/** One game with all that belongs to it, as it is stored. */
export interface Table extends Place {
  readonly id: string;
  /** Who plays a game that began on this page. An opened game has its names in its tags. */
  readonly seats?: readonly ('person' | 'computer')[];
  readonly level?: number;
  /** The result that an opened game came with. It holds for as long as the main line is this one. */
  readonly recorded?: { readonly result: GameRecord['result']; readonly line: string };
  /** The last review, with the line that it covers. */
  readonly review?: Review & { readonly save: GameSave };
  /** Its place in the list of puzzles. A puzzle is never stored. */
  readonly puzzle?: number;
  /** When it last changed. A game that no person has touched has no time, and is not stored. */
  readonly changedAt?: number;
}

/** A date as PGN has it, in the local time zone. */
export const dateOf = (time: number): string => new Date(time).toLocaleDateString('sv').replaceAll('-', '.');

export function seatsIn(game: Game): number[] {
  return game.rules.colors.flatMap((color) => game.seatsOf(color)).sort();
}

export function newTable(game: Game, seats: Table['seats'], level: number): Table {
  const record = toRecord(game, { Date: dateOf(Date.now()), Rated: 'N' });
  return { id: `${Date.now()} ${Math.random()}`, record, path: game.history.map(() => 0), seats, level };
}

/** Its id is its own text, so the same game opened twice is stored once. */
export function openedTable(record: GameRecord): Table {
  const { path, game } = mainLineOf(record);
  const recorded = { result: record.result, line: JSON.stringify(game.history) };
  return { id: writeSgf(record), record, path, recorded };
}

/** The result follows the main line. */
export function edited(table: Table, { record, path }: Place): Table {
  const { game } = mainLineOf(record);
  const { recorded } = table;
  const { result } = recorded?.line === JSON.stringify(game.history) ? recorded : toRecord(game);
  return { ...table, record: { ...record, result }, path };
}

export function isAtEndOfDecidedGame({ record, path }: Place): boolean {
  return record.result !== 'unknown' && isMainLine(path) && nodeAt(record, path).children.length === 0;
}

/** A new move never replaces another. `isForReal` makes it the main line of an unfinished game of our own. */
export function afterAction(table: Table, action: Action, isForReal: boolean): Table {
  const { record, path, seats } = table;
  if (isAtEndOfDecidedGame(table) && path.length > 0) return edited(table, addAfterEnd(table, action));
  const added = addAction(record, path, action);
  const takesOver = isForReal && seats !== undefined && record.result === 'unknown';
  return edited(table, takesOver ? promote(added.record, added.path) : added);
}
