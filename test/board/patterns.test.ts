import { expect, test } from 'vitest';
import { cellsOf, toggled } from '../../src/board/bitboard.js';
import { cellAt } from '../../src/board/cell.js';
import { gridOf } from '../../src/board/grid.js';
import {
  countBusyAxes,
  firstStep,
  MAY_FLANK,
  MAY_MAKE_RUN,
  pairDirections,
  survey,
} from '../../src/board/masks.js';
import { flankingCells, runMakingCells } from '../../src/board/patterns.js';
import { DIRECTIONS, lay } from '../support/diagram.js';

// The rules confirm whatever these find, so finding too much would show only as lost speed.

const { blank, full } = gridOf({ width: 19, height: 19 });
const CENTER = cellAt(9, 9);
const boardOf = (points) => points.map(({ x, y }) => cellAt(x, y)).reduce(toggled, blank);

test.each(DIRECTIONS)('patterns are found along %i, %i, and nowhere else', (dx, dy) => {
  const stones = (pattern, symbol = 'O') => boardOf(lay(pattern, symbol, dx, dy));

  expect(cellsOf(flankingCells(stones('_XXO', 'X'), stones('_XXO'), 2, full))).toEqual([CENTER]);
  expect(cellsOf(flankingCells(stones('_X.O', 'X'), stones('_X.O'), 2, full))).toEqual([]);

  expect(cellsOf(runMakingCells(stones('O_OOO'), 5, full))).toEqual([CENTER]);
  expect(cellsOf(runMakingCells(stones('O_OO'), 5, full))).toEqual([]);

  const signs = (pattern) => survey(stones(pattern), stones(pattern, 'X'), CENTER, 5, 2);
  expect(['OO_OO', '_OOOO', '_XXO', 'O_OO', '_XX.', '_XXXO'].map(signs)).toEqual([
    MAY_MAKE_RUN,
    MAY_MAKE_RUN,
    MAY_FLANK,
    0,
    0,
    0,
  ]);

  const directions = pairDirections(stones('O_OO'), CENTER);
  expect([firstStep(directions), directions & (directions - 1)]).toEqual([cellAt(dx, dy), 0]);
  expect(pairDirections(stones('O._O.O'), CENTER)).toBe(0);

  const busyAxes = ['_O', '_O..O', '_.OO', 'OOO_OOO'].map((pattern) =>
    countBusyAxes(stones(pattern), CENTER),
  );
  expect(busyAxes).toEqual([0, 0, 1, 1]);
});
