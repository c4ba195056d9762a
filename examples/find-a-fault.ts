// A front end's own reducer has a planted fault, and a property test finds it. Run: npm run find-a-fault
import * as fc from 'fast-check';
import type { Color, Game, XY } from 'pente-rules';
import { gameArbitrary } from 'pente-rules/testing';

type Board = (Color | null)[][];

// The fault: the four diagonals are missing.
const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

function reduce(board: Board, { x, y }: XY, color: Color): Board {
  const next = board.map((row) => [...row]);
  next[y][x] = color;
  for (const [dx, dy] of DIRECTIONS) {
    const [first, second, flank] = [1, 2, 3].map((steps) => board[y + steps * dy]?.[x + steps * dx]);
    if (first && first !== color && second === first && flank === color) {
      next[y + dy][x + dx] = next[y + 2 * dy][x + 2 * dx] = null;
    }
  }
  return next;
}

function reducerAgreesWith(game: Game): boolean {
  let board: Board = game.board.map((row) => row.map(() => null));
  for (const [index, action] of game.history.entries()) {
    if (action.type === 'place') board = reduce(board, game.toXY(action.point), game.at(index).turn);
  }
  return JSON.stringify(board) === JSON.stringify(game.board);
}

const seed = Number(process.argv.at(2) ?? 1);
const { counterexample } = fc.check(fc.property(gameArbitrary(), reducerAgreesWith), { seed });
if (counterexample === null) console.log('The reducer agrees with the library.');
else
  console.log(
    `The reducer goes wrong in ${counterexample[0].ply} stones:\n${fc.stringify(counterexample[0])}`,
  );
