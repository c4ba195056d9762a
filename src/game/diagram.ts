import { COLUMNS } from '../board/point.js';
import type { Stone } from '../rules/options.js';
import type { Game } from './game.js';
import type { Setup } from './setup.js';

export const EMPTY_SYMBOL = '.';

export const STONE_SYMBOLS: Readonly<Record<Stone, string>> = {
  white: 'O',
  black: 'X',
  red: 'R',
  blue: 'B',
  green: 'G',
  yellow: 'Y',
  power: '*',
};

/** Holds all of the set-up, so that `readPosition` can read it back. */
export function diagramOf(game: Game): string {
  const { width, height } = game.rules;
  const { capturedStones, powerStonesLeft, opening } = game.toSetup();
  const rows = game.board.map((row, y) => {
    const symbols = row.map((stone) => (stone === null ? EMPTY_SYMBOL : STONE_SYMBOLS[stone]));
    return `${String(height - y).padStart(2)} ${symbols.join(' ')}`;
  });
  const lines = [`   ${Array.from(COLUMNS.slice(0, width)).join(' ')}`, ...rows];

  lines.push(
    `Turn: ${game.turn} (${STONE_SYMBOLS[game.turn]})${game.phase === 'choose' || game.phase === 'bonus' ? `, ${game.phase}` : ''}`,
  );
  lines.push(`Captured stones: ${countsText(capturedStones)}`);
  if (powerStonesLeft) lines.push(`Power stones left: ${countsText(powerStonesLeft)}`);
  if (opening) lines.push(`Opening: ply ${opening.ply}${opening.deferred ? ', deferred' : ''}`);
  if (game.outcome) {
    const { winner, reason } = game.outcome;
    lines.push(`Result: ${winner === null ? 'draw' : `${winner} wins`} (${reason})`);
  }
  return lines.join('\n');
}

function countsText(counts: Setup['capturedStones'] = {}): string {
  return Object.entries(counts)
    .map((entry) => entry.join(' '))
    .join(', ');
}
