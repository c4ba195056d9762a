import { livePositionOf } from '../game/access.js';
import type { Move } from '../game/move.js';
import { judgePointOrAction } from '../game/referee.js';
import type { Position } from '../rules/position.js';
import { isSwapPending } from '../rules/turns.js';
import { PenteError } from '../support/errors.js';
import { checkFunction, type Fields, mustBe, readInteger, readList } from '../support/input.js';
import { orThrow } from '../support/refused.js';
import type { Limits } from './budget.js';

const CODE = 'invalid-argument';
const MOST_MOVES = 1000;

export const LIMIT_NAMES = ['timeMs', 'maxNodes'];
export const USUAL_TIME_MS = 1000;

/** `usualTimeMs` is for when neither limit is given. */
export function readLimits({ timeMs, maxNodes }: Fields, usualTimeMs: number): Required<Limits> {
  if (timeMs !== undefined && !(typeof timeMs === 'number' && timeMs > 0)) {
    throw mustBe(CODE, 'timeMs', 'a number above 0', timeMs);
  }
  const isUnlimited = maxNodes === undefined || maxNodes === Infinity;
  return {
    timeMs: timeMs ?? (maxNodes === undefined ? usualTimeMs : Infinity),
    maxNodes: isUnlimited ? Infinity : readInteger(CODE, 'maxNodes', maxNodes, 1),
  };
}

export function readOnProgress<Listener>({ onProgress }: Fields): Listener | undefined {
  if (onProgress !== undefined) checkFunction('onProgress', onProgress);
  return onProgress as Listener | undefined;
}

/** The position that `solve`, `judge` and `findWin` are asked about. */
export function readProblem(game: unknown): Position {
  const position = livePositionOf(game);
  const { rules } = position.ruleset;
  if (rules.colors.length !== 2) throw new PenteError(CODE, 'a forced win needs a game of two colors');
  if (isSwapPending(rules, position.turn))
    throw new PenteError(CODE, 'a forced win needs the choice of color to be made');
  return position;
}

export function readMaxMoves(maxMoves: unknown): number {
  return readInteger(CODE, 'maxMoves', maxMoves, 1, MOST_MOVES);
}

/** The option `moves`, if it is given. */
export function readMoves(position: Position, { moves }: Fields): Move[] | undefined {
  if (moves === undefined) return undefined;
  const list = readList(CODE, 'moves', moves);
  if (list.length === 0) throw mustBe(CODE, 'moves', 'a list of one move or more', list);
  return list.map((move) => readMove(position, move));
}

/** A legal stone or choice. */
export function readMove(position: Position, input: unknown): Move {
  const move = orThrow(judgePointOrAction(position, input, undefined));
  if (typeof move === 'number' || move.type === 'place' || move.type === 'choose') return move;
  throw mustBe(CODE, 'a move', 'a stone or a choice', input);
}
