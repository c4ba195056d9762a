import type { Game } from '../game/game.js';
import { sameJson } from '../support/json.js';
import { shape, type Shape } from '../svg/shapes.js';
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

/** The board inside a viewer or a puzzle, with their own status line in place of its. */
export function drawInnerBoard(status: Shape[]): Shape {
  const attributes = { id: 'board', status: 'always', exportparts: 'board, bar, status, refusal, captures' };
  return shape('pente-board', attributes, [shape('span', { id: 'status', slot: 'status' }, status)]);
}
