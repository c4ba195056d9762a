import type { ActionInput, Game } from 'pente-rules';
import {
  addAction,
  gameAt,
  type GameRecord,
  nodeAt,
  type Path,
  promote,
  replay,
  toRecord,
} from 'pente-rules/notation';

/** One game with all its variations, the place in it that is shown, and who plays. */
export interface Table {
  readonly record: GameRecord;
  readonly path: Path;
  /** It came from a file or a link, so its main line and its result are not ours to change by playing. */
  readonly isOpened: boolean;
  /** The one seat that a person plays, or `null` if people play them all. */
  readonly humanSeat: number | null;
  /** The computer waits while a person looks back through the moves. */
  readonly isLookingBack: boolean;
  /** Its place among the games of the open file. */
  readonly indexInFile?: number;
}

export function newTable(game: Game, humanSeat: number | null): Table {
  return {
    record: toRecord(game),
    path: game.history.map(() => 0),
    isOpened: false,
    humanSeat,
    isLookingBack: false,
  };
}

export function openedTable(record: GameRecord): Table {
  return { record, path: endOfLine(record, []), isOpened: true, humanSeat: null, isLookingBack: false };
}

export function endOfLine(record: GameRecord, path: Path): Path {
  const longer = [...path];
  for (let node = nodeAt(record, path); node.children.length > 0; node = node.children[0]) longer.push(0);
  return longer;
}

/** The whole line that the table's path lies on, up to any illegal move that a file put there. */
export function lineOf({ record, path }: Table): { path: Path; game: Game } {
  const line = { path: [...path], game: gameAt(record, path) };
  let [next] = nodeAt(record, path).children;
  for (; next !== undefined && line.game.isLegal(next.action); [next] = next.children) {
    line.path.push(0);
    line.game = line.game.apply(next.action);
  }
  return line;
}

export function isMainLine(path: Path): boolean {
  return path.every((index) => index === 0);
}

export function isAtEndOfGame({ record, path }: Table): boolean {
  return isMainLine(path) && nodeAt(record, path).children.length === 0;
}

export function movedTo(table: Table, path: Path): Table {
  return { ...table, path, isLookingBack: nodeAt(table.record, path).children.length > 0 };
}

/** A game of our own takes its result from its main line. */
export function withRecord(table: Table, record: GameRecord, path = table.path): Table {
  const result = table.isOpened ? record.result : toRecord(replay(record)).result;
  return { ...table, record: { ...record, result }, path };
}

/** A new move never replaces another. `isForReal` makes it the main line of a game of our own. */
export function afterAction(table: Table, action: ActionInput, isForReal: boolean): Table {
  const start = table.isOpened && isAtEndOfGame(table) ? withLastMoveRepeated(table) : table;
  const added = addAction(start.record, start.path, action);
  const { record, path } = isForReal && !table.isOpened ? promote(added.record, added.path) : added;
  return { ...withRecord(table, record, path), isLookingBack: false };
}

/** A variation has to branch from a move, so one that goes on past the end repeats the last. */
function withLastMoveRepeated({
  record,
  path,
}: Pick<Table, 'record' | 'path'>): Pick<Table, 'record' | 'path'> {
  if (path.length === 0) return { record, path };
  const copy = structuredClone(record);
  const { children } = nodeAt(copy, path.slice(0, -1));
  children.push({ action: children[0].action, children: [] });
  return { record: copy, path: [...path.slice(0, -1), children.length - 1] };
}
