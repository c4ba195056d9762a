import { expect, test } from 'vitest';
import { SearchBoard } from '../../src/engine/board/search-board.js';
import { addCandidates, pressureOn } from '../../src/engine/search/candidates.js';
import { positionOf } from '../../src/game/access.js';
import { cellsIn, setUp } from '../support/diagram.js';

// Black threatens a five on the `_`. After a white stone on the `!`, that point is flanked.
const FOUR = `
  . . . . . O .
  . . . . . X .
  O X X X X _ .
  . . . . . ! .
  . . . . . . .`;

test.each([
  ['standard', '_'],
  ['poof', '_!'],
])('in %s, the answers to a four are %s', (rules, symbols) => {
  const board = new SearchBoard(positionOf(setUp(FOUR, rules)));
  const answers = [...symbols].flatMap((symbol) => cellsIn(FOUR, symbol));
  const cells = new Set();
  addCandidates(cells, board, pressureOn(board), false);
  expect([...cells]).toEqual(answers);
});
