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
  const { rules, turn, phase, outcome } = game;
  const { width, height } = rules;
  const { capturedStones, powerStonesLeft, opening } = game.toSetup();
  const rows = game.board.map((row, y) => {
    const symbols = row.map((stone) => (stone === null ? EMPTY_SYMBOL : STONE_SYMBOLS[stone]));
    return `${String(height - y).padStart(2)} ${symbols.join(' ')}`;
  });
  const lines = [`   ${COLUMNS.slice(0, width).split('').join(' ')}`, ...rows];

  lines.push(
    `Turn: ${turn} (${STONE_SYMBOLS[turn]})${phase === 'choose' || phase === 'bonus' ? `, ${phase}` : ''}`,
  );
  lines.push(`Captured stones: ${countsText(capturedStones)}`);
  if (powerStonesLeft) lines.push(`Power stones left: ${countsText(powerStonesLeft)}`);
  if (opening) lines.push(`Opening: ply ${opening.ply}${opening.deferred ? ', deferred' : ''}`);
  if (outcome) lines.push(`Result: ${outcome.winner ?? 'draw'} (${outcome.reason})`);
  return lines.join('\n');
}

function countsText(counts: Setup['capturedStones'] = {}): string {
  return Object.entries(counts)
    .map((entry) => entry.join(' '))
    .join(', ');
}
