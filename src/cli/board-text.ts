import { columnLetter, type Lettering, shownName } from '../board/lettering.js';
import { STONE_SYMBOLS } from '../game/diagram.js';
import type { Action, Game, Point, Stone } from '../index.js';
import { english } from '../text/index.js';

/** From the 256 colors that look the same in every theme. */
const INKS: Record<Stone, number> = {
  white: 231,
  black: 16,
  red: 160,
  blue: 20,
  green: 28,
  yellow: 226,
  power: 91,
};
const WOOD = 137;
const GRID = 94;
const MARKER = 52;

function inked(text: string, ink: number, hasColor: boolean): string {
  return hasColor ? `\x1B[48;5;${WOOD};38;5;${ink}m${text}\x1B[0m` : text;
}

export function stoneText(stone: Stone, hasColor: boolean): string {
  return inked(hasColor && stone !== 'power' ? '●' : STONE_SYMBOLS[stone], INKS[stone], hasColor);
}

/**
 * A line of letters, and a line for each row, all equally wide. The last move, or the winning line, is in
 * brackets. A point that the rules close is a dash, and a bonus point is a plus.
 */
export function boardLines(game: Game, hasColor: boolean, lettering: Lettering): string[] {
  const { rules, outcome, board } = game;
  const marked = new Set(outcome?.reason === 'line' ? outcome.lines.flat() : [game.lastMove]);
  const open =
    game.isOver || game.phase !== 'place' || rules.gravity ? undefined : new Set(game.legalMoves());
  const emptyText = (point: Point): string =>
    open?.has(point) === false ? '-' : rules.bonusPoints.includes(point) ? '+' : '.';

  const rows = board.map((stones, y) => {
    const isMarked = (x: number): boolean => x >= 0 && x < rules.width && marked.has(game.toPoint({ x, y }));
    const gapBefore = (x: number): string =>
      inked(isMarked(x) === isMarked(x - 1) ? ' ' : isMarked(x) ? '(' : ')', MARKER, hasColor);
    const cells = stones.map(
      (stone, x) =>
        gapBefore(x) +
        (stone ? stoneText(stone, hasColor) : inked(emptyText(game.toPoint({ x, y })), GRID, hasColor)),
    );
    return `${String(rules.height - y).padStart(2)} ${cells.join('')}${gapBefore(rules.width)}`;
  });
  return [`    ${board[0].map((_, x) => columnLetter(x, lettering)).join(' ')} `, ...rows];
}

export function capturesOf(game: Game): string[] {
  const { colors, captureLengths, capturedStonesToWin: target } = game.rules;
  if (captureLengths.length === 0) return [];
  return colors.map((color) =>
    english.capturesLabel({
      color,
      seat: game.seatsOf(color)[0],
      count: game.stonesCapturedBy(color),
      target,
    }),
  );
}

/** As `play` wants it typed. */
export function actionText(action: Action, lettering: Lettering = 'pente'): string {
  if (action.type === 'place') return `${action.power ? 'power ' : ''}${shownName(action.point, lettering)}`;
  return action.type === 'choose' ? action.choice : action.type;
}

export function lineText(line: readonly Action[], lettering: Lettering, separator = ', '): string {
  return line.map((action) => actionText(action, lettering)).join(separator);
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function outlookText({
  winChance,
  winIn,
  lossIn,
}: {
  winChance: number;
  winIn?: number;
  lossIn?: number;
}): string {
  return winIn ? `wins in ${winIn}` : lossIn ? `loses in ${lossIn}` : percent(winChance);
}
