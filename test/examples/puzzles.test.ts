import { solve } from 'pente-rules/engine';
import { readPosition } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import PUZZLES from '../../examples/board/puzzles/puzzles.json';

test.each(PUZZLES)(
  'the puzzle $position has one shortest win, of the length that it states',
  ({ position, moves }) => {
    expect(solve(readPosition(position), { maxMoves: moves })).toMatchObject({
      moves,
      solutions: { length: 1 },
    });
  },
);
