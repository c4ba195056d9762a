import { COLUMNS } from '../board/point.js';
import type { Stone } from '../rules/options.js';
import type { Position } from '../rules/position.js';
import { boardOf } from './board-view.js';
import { type Outcome, outcomeOf } from './outcome.js';
import { type Setup, setupOf } from './setup.js';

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
export function diagramOf(position: Position): string {
  const { ruleset, ending } = position;
  const board = boardOf(position);
  const turn = ruleset.rules.colors[position.turn.color];
  const phase = ending ? 'over' : position.turn.phase;
  const outcome = ending && outcomeOf(position, ending);
  const { capturedStones, powerStonesLeft, opening, left } = setupOf(position);
  const lines = [
    `   ${board[0].map((_, x) => COLUMNS[x]).join(' ')}`,
    ...board.map((row, y) => `${String(board.length - y).padStart(2)} ${row.map(symbolOf).join(' ')}`),
    `Turn: ${turn} (${STONE_SYMBOLS[turn]})${phase === 'choose' || phase === 'bonus' ? `, ${phase}` : ''}`,
    `Captured stones: ${countsText(capturedStones)}`,
    powerStonesLeft && `Power stones left: ${countsText(powerStonesLeft)}`,
    opening &&
      `Opening: ply ${opening.ply}${opening.deferred ? ', deferred' : ''}${opening.chosen ? ', chosen' : ''}`,
    left && `Left: ${left.join(', ')}`,
    outcome && `Result: ${outcome.winner ?? 'draw'} (${reasonText(outcome)})`,
  ];
  return lines.filter((line) => line).join('\n');
}

function reasonText(outcome: Outcome): string {
  return outcome.reason === 'foul' ? `foul: ${outcome.foul} on ${outcome.point}` : outcome.reason;
}

function symbolOf(stone: Stone | null): string {
  return stone ? STONE_SYMBOLS[stone] : EMPTY_SYMBOL;
}

function countsText(counts: Setup['capturedStones'] = {}): string {
  return Object.entries(counts)
    .map((entry) => entry.join(' '))
    .join(', ');
}
