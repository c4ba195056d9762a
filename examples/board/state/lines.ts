import type { Action, Game } from 'pente-rules';
import { addAction, gameAt, type GameRecord, nodeAt, type Path } from 'pente-rules/notation';

export interface Place {
  readonly record: GameRecord;
  readonly path: Path;
}

/** The whole line that a place lies on. It stops before an illegal move, which a file may hold. */
export function lineOf({ record, path }: Place): { path: Path; game: Game } {
  const line = { path: [...path], game: gameAt(record, path) };
  for (let { children } = nodeAt(record, path); ;) {
    const index = children.findIndex(({ action }) => line.game.isLegal(action));
    if (index < 0) return line;
    line.path.push(index);
    line.game = line.game.apply(children[index].action);
    children = children[index].children;
  }
}

export function mainLineOf(record: GameRecord): { path: Path; game: Game } {
  return lineOf({ record, path: [] });
}

export function isMainLine(path: Path): boolean {
  return path.every((index) => index === 0);
}

export function isSameAction(a: Action, b: Action): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Follows moves from the start, as far as the record has them. Unlike a path, moves outlast a reordering. */
export function pathOf(record: GameRecord, actions: readonly Action[]): Path {
  const path: number[] = [];
  let { children } = record.root;
  for (const [depth, action] of actions.entries()) {
    const next = actions.at(depth + 1);
    const matches = children.filter((child) => isSameAction(child.action, action));
    const leadsOn = matches.find((child) =>
      child.children.some((later) => next && isSameAction(later.action, next)),
    );
    const child = leadsOn ?? matches.at(0);
    if (child === undefined) break;
    path.push(children.indexOf(child));
    children = child.children;
  }
  return path;
}

/**
 * Tries a move after a game that ended off the board. A variation has to branch from a move, so all such
 * tries share one copy of the last move, and the main line keeps its end.
 */
export function addAfterEnd({ record, path }: Place, action: Action): Place {
  const [copy, parent] = [structuredClone(record), path.slice(0, -1)];
  const { children } = nodeAt(copy, parent);
  let index = children.findIndex((child, at) => at > 0 && isSameAction(child.action, children[0].action));
  if (index < 0) index = children.push({ action: children[0].action, children: [] }) - 1;
  return addAction(copy, [...parent, index], action);
}
