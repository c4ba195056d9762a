import { cellsOf } from '../../board/bitboard.js';
import { livePositionOf } from '../../game/access.js';
import { afterMove, type Move } from '../../game/move.js';
import { emptyCells, type Position } from '../../rules/position.js';
import { isSwapPending } from '../../rules/turns.js';
import { PenteError } from '../../support/errors.js';
import { readInteger } from '../../support/input.js';
import { defendingCells } from '../../tactics/defenses.js';
import { everyMove, likelyCells } from '../board/moves.js';
import { inOrderOfPromise } from '../board/prospects.js';
import type { Budget } from '../budget.js';
import { EVERY_MOVE, FOURS, MOST_MOVES, type Scope, THREATS } from './proofs.js';
import { Prover } from './prover.js';

/** A forced win that has been proved. */
export interface Proof {
  readonly moves: number;
  readonly line: readonly Move[];
}

/** The position that `solve` and `findWin` are asked about. */
export function readProblem(game: unknown): Position {
  const position = livePositionOf(game);
  const { rules } = position.ruleset;
  if (rules.colors.length !== 2)
    throw new PenteError('invalid-argument', 'a forced win needs a game of two colors');
  if (isSwapPending(rules, position.turn))
    throw new PenteError('invalid-argument', 'a forced win needs the choice of color to be made');
  return position;
}

export function readMaxMoves(maxMoves: unknown): number {
  return readInteger('invalid-argument', 'maxMoves', maxMoves, 1, MOST_MOVES);
}

/** The fewest moves in which the prover finds a win, or `undefined`. */
export function fewestMoves(
  prover: Prover,
  position: Position,
  maxMoves: number,
  scope: Scope,
): number | undefined {
  // Without captures the board fills up.
  const most =
    position.ruleset.longestCapture > 1
      ? maxMoves
      : Math.min(maxMoves, (cellsOf(emptyCells(position)).length + 1) >> 1);
  for (let moves = 1; moves <= most; moves++)
    if (prover.attack(position, moves, scope) !== undefined) return moves;
  return undefined;
}

/** Plays a proved win to its end. With `EVERY_MOVE` the defense lasts longest, and otherwise it is the likeliest. */
export function lineOfWin(prover: Prover, start: Position, total: number, scope: Scope): Move[] {
  const line: Move[] = [];
  for (let position = start, moves = total; position.ending === null;) {
    const isAttack = position.turn.color === prover.attacker;
    if (isAttack) moves = fewestMoves(prover, position, moves, scope) as number;
    const move = isAttack
      ? (prover.attack(position, moves, scope) as Move)
      : bestDefense(prover, position, moves, scope);
    line.push(move);
    position = afterMove(position, move);
    if (isAttack && position.turn.color !== prover.attacker) moves--;
  }
  return line;
}

function bestDefense(prover: Prover, position: Position, moves: number, scope: Scope): Move {
  const safe = defendingCells(position);
  const likely = inOrderOfPromise(position, safe.length > 0 ? safe : likelyCells(position));
  if (scope !== EVERY_MOVE || moves === 0) return likely[0];
  return (
    [...likely, ...everyMove(position)].find((move) => !prover.winsWith(position, move, moves - 1, scope)) ??
    likely[0]
  );
}

/** Tries fours, whose wins are quick to find however long, and then all threats. */
export function proveByThreats(position: Position, maxMoves: number, budget: Budget): Proof | undefined {
  const prover = new Prover(position.turn.color, budget);
  function prove(scope: Scope): Proof | undefined {
    const moves = fewestMoves(prover, position, maxMoves, scope);
    return moves === undefined ? undefined : { moves, line: lineOfWin(prover, position, moves, scope) };
  }
  // Under gravity there are few moves, and most wins come from leaving no safe one.
  return (
    budget.attempt(() => prove(FOURS), 0.25) ??
    budget.attempt(() => prove(position.ruleset.rules.gravity ? EVERY_MOVE : THREATS))
  );
}
