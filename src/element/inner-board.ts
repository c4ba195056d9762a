import type { Game } from '../game/game.js';
import { sameJson } from '../support/json.js';
import type { PenteBoard } from './board.js';
import type { Display } from './settings.js';

/** Shows a game on the board inside a viewer or a puzzle. Each property that is set redraws, so it sets only those that differ. */
export function showOnBoard(
  board: PenteBoard,
  game: Game,
  seats: readonly number[] | undefined,
  display: Display,
): void {
  const { marks, arrows, numbers, coordinates, lettering, crop, confirm, wording } = display;
  for (const [name, value] of Object.entries({
    seats,
    marks,
    arrows,
    numbers,
    coordinates,
    lettering,
    crop,
    confirm,
  }))
    if (!sameJson(board[name as keyof Display], value)) Object.assign(board, { [name]: value });
  board.wording = wording;
  board.game = game;
}
