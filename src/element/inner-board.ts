import type { Game } from '../game/game.js';
import { sameJson } from '../support/json.js';
import { shape, type Shape } from '../svg/shapes.js';
import type { PenteBoard } from './board.js';
import type { Display } from './display.js';
import { DISPLAY_READERS, type Settings } from './settings.js';

/** Shows a game on the board inside a viewer or a puzzle. Each property that is set redraws, so it sets only those that differ. */
export function showOnBoard(
  board: PenteBoard,
  game: Game,
  settings: Display & Pick<Settings, 'seats' | 'extent'>,
): void {
  for (const name of [...Object.keys(DISPLAY_READERS), 'seats', 'extent']) {
    const value: unknown = Reflect.get(settings, name);
    // JSON cannot tell one translation from another.
    if (name === 'wording' || !sameJson(Reflect.get(board, name), value)) Reflect.set(board, name, value);
  }
  board.game = game;
}

/** The board inside a viewer or a puzzle, with their own status line in place of its. */
export function drawInnerBoard(status: Shape[]): Shape {
  const attributes = { id: 'board', status: 'always', exportparts: 'board, bar, status, refusal, captures' };
  return shape('pente-board', attributes, [shape('span', { id: 'status', slot: 'status' }, status)]);
}
