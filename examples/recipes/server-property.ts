import * as fc from 'fast-check';
import { gameArbitrary, illegalMoveArbitrary } from 'pente-rules/testing';
import { referee } from './server.js';

const attempts = gameArbitrary().chain((game) =>
  illegalMoveArbitrary(game).map((move) => ({ game, ...move })),
);

/** The server refuses each illegal move with the code that the rules give it. */
export const refusesIllegalMoves = fc.property(attempts, ({ game, point, code }) => {
  const verdict = referee(game, game.seat, JSON.stringify({ type: 'place', point }));
  return 'code' in verdict && verdict.code === code;
});
