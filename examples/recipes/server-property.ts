import * as fc from 'fast-check';
import { Table } from 'pente-rules/table';
import { gameArbitrary, illegalMoveArbitrary } from 'pente-rules/testing';

const attempts = gameArbitrary().chain((game) =>
  illegalMoveArbitrary(game).map((move) => ({ game, ...move })),
);

/** A table refuses each illegal move with the code that the rules give it. */
export const refusesIllegalMoves = fc.property(attempts, ({ game, point, code }) => {
  const verdict = Table.create(game).check({ type: 'place', point }, { seat: game.seat });
  return !verdict.ok && verdict.code === code;
});
