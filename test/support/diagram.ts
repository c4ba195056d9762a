import { Game } from 'pente-rules';
import { cellAt } from '../../src/board/cell.js';

const STONES = { O: 'white', X: 'black', R: 'red', B: 'blue', G: 'green', Y: 'yellow', '*': 'power' };
const SYMBOLS = Object.fromEntries(Object.entries(STONES).map(([symbol, stone]) => [stone, symbol]));

const symbolsOf = (diagram) =>
  diagram
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));

export function pointsOf(diagram, symbol) {
  return symbolsOf(diagram).flatMap((row, y) =>
    row.flatMap((found, x) => (found === symbol ? [{ x, y }] : [])),
  );
}

export const cellsIn = (diagram, symbol) => pointsOf(diagram, symbol).map(({ x, y }) => cellAt(x, y));

/** A game on a board of the diagram's size. O is white and X is black; `.` and `_` are empty. */
export function setUp(diagram, rules = {}, setup = {}) {
  const rows = symbolsOf(diagram);
  const stones = Object.fromEntries(
    Object.entries(STONES).map(([symbol, stone]) => [stone, pointsOf(diagram, symbol)]),
  );
  const options = typeof rules === 'string' ? { variant: rules, opening: 'free' } : rules;
  return Game.fromPosition(
    { stones, turn: 'white', ...setup },
    { ...options, width: rows[0].length, height: rows.length },
  );
}

/** The game after White, or `setup.turn`, plays on the `_`. */
export function play(diagram, rules = {}, setup = {}) {
  return setUp(diagram, rules, setup).place(pointsOf(diagram, '_')[0]);
}

/** The error code for playing on the `_`, or 'ok'. */
export function verdict(diagram, rules = {}, setup = {}) {
  return setUp(diagram, rules, setup).check(pointsOf(diagram, '_')[0]).code ?? 'ok';
}

export function picture(game) {
  return game.board.map((row) => row.map((stone) => SYMBOLS[stone] ?? '.').join(' ')).join('\n');
}

export function tidy(diagram) {
  return symbolsOf(diagram)
    .map((row) => row.join(' '))
    .join('\n');
}

export const DIRECTIONS = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
];

/** Where a pattern's `symbol`s fall when it is laid along a direction, with its `_` on column K of `row`. */
export function lay(pattern, symbol, dx, dy, row = 9) {
  const offsets = [...pattern].flatMap((found, index) =>
    found === symbol ? [index - pattern.indexOf('_')] : [],
  );
  return offsets.map((offset) => ({ x: 9 + dx * offset, y: row + dy * offset }));
}
