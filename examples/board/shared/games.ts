// What the pages need to know about a record, beyond what the library tells them.
import type { Action, Game, Rules } from 'pente-rules';
import { gameAt, type GameRecord, namesOf, type Path } from 'pente-rules/notation';
import { listMoves } from 'pente-rules/text';

/** The game at the end of the line that a path lies on. It stops before an illegal move, which a file may hold. */
export function endOfLine(record: GameRecord, path: Path = []): Game {
  let game = gameAt(record, []);
  let node = record.root.children.at(path[0] ?? 0);
  for (let depth = 1; node !== undefined && game.isLegal(node.action); depth++) {
    game = game.apply(node.action);
    node = node.children.at(path[depth] ?? 0);
  }
  return game;
}

export function mainPath(actions: number): Path {
  return Array.from({ length: actions }, () => 0);
}

/** Renju's players letter the columns with I. */
export function letteringOf({ fouls }: Rules): 'pente' | 'renju' {
  return fouls === 'none' ? 'pente' : 'renju';
}

/** A short text for each of some actions that follow a game. */
export function textsOf(game: Game, actions: readonly Action[]): string[] {
  const end = actions.reduce((next, action) => next.apply(action), game);
  const moves = listMoves(end, { lettering: letteringOf(game.rules) });
  return moves.slice(game.history.length).map(({ text }) => text);
}

export function hasSwap(game: Game): boolean {
  return game.history.some((action) => action.type === 'choose' && action.choice !== 'skip');
}

/** A name for each seat. After a swap, or with partners, a color would not say who is meant. */
export function playersOf(record: GameRecord, game: Game): string[] {
  const isColorEnough = !hasSwap(game) && game.rules.teamSize === 1;
  return namesOf(record).map((name, seat) => {
    if (name !== '') return name;
    const color = game.colorOf(seat);
    return isColorEnough ? color[0].toUpperCase() + color.slice(1) : `Player ${seat + 1}`;
  });
}

export function titleOf(record: GameRecord): string {
  const names = namesOf(record);
  if (!names.some(Boolean)) return record.tags.GN || 'Unnamed game';
  return names.map((name) => name || 'Unknown').join(' – ');
}

export function fileNameOf(record: GameRecord): string {
  const words = `${titleOf(record)} ${record.tags.Date ?? ''}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['game'];
  return words.join('-').slice(0, 80);
}
