import { cellsOf } from '../../board/bitboard.js';
import { afterMove, type Move } from '../../game/move.js';
import { emptyCells, type Position } from '../../rules/position.js';
import { defendingCells } from '../../tactics/defenses.js';
import { everyMove, likelyCells } from '../board/moves.js';
import { inOrderOfPromise } from '../board/prospects.js';
import type { Prover, Scope } from './prover.js';
import { ThreatSearch } from './threat-search.js';

// Whole wins for a prover's attacker, with their length and a line. Either color may be to move.

export interface Proof {
  /** The most turns that the attacker needs. */
  readonly moves: number;
  readonly line: readonly Move[];
}

export const USUAL_MAX_MOVES = 40;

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
  let failed = -1;
  let moves = 0;
  while (!prover.wins(position, moves, scope)) {
    if (moves === most) return undefined;
    failed = moves;
    // A long run of fours hardly branches, so one more move at a time would repeat the same search.
    moves = Math.min(most, moves + 1 + (scope === 'fours' ? moves >> 2 : 0));
  }
  while (moves - 1 > failed && prover.wins(position, moves - 1, scope)) moves--;
  return moves;
}

/** In the `exact` scope that is the shortest win, with the longest defense. */
export function shortestWin(
  prover: Prover,
  position: Position,
  maxMoves: number,
  scope: Scope,
): Proof | undefined {
  const moves = fewestMoves(prover, position, maxMoves, scope);
  return moves === undefined ? undefined : { moves, line: lineOfWin(prover, position, moves, scope) };
}

/** Plays a proved win to its end. */
function lineOfWin(prover: Prover, start: Position, total: number, scope: Scope): Move[] {
  const line: Move[] = [];
  for (let position = start, moves = total; position.ending === null;) {
    let move: Move;
    if (position.turn.color === prover.attacker) {
      moves = fewestMoves(prover, position, moves, scope) as number;
      move = prover.attack(position, moves, scope) as Move;
    } else {
      const longest = scope === 'exact' && moves > 0 ? findEscape(prover, position, moves - 1) : undefined;
      move = longest ?? likelyDefenses(position)[0];
    }
    const after = afterMove(position, move);
    line.push(move);
    moves -= prover.turnsUsed(position, after);
    position = after;
  }
  return line;
}

/** With the defender to move: a move after which there is no win within `moves`. */
export function findEscape(prover: Prover, position: Position, moves: number): Move | undefined {
  return [...likelyDefenses(position), ...everyMove(position)].find(
    (move) => !prover.winsWith(position, move, moves, 'exact'),
  );
}

export function likelyDefenses(position: Position): Move[] {
  const safe = new Set(defendingCells(position));
  const likely = likelyCells(position);
  const choices = [likely.filter((cell) => safe.has(cell)), [...safe]].find((cells) => cells.length > 0);
  return inOrderOfPromise(position, choices ?? likely);
}

/** A win that is made of threats. Fours come first, as their wins are quick to find however long. */
export function findThreatWin(prover: Prover, position: Position, maxMoves: number): Proof | undefined {
  const { budget } = prover;
  const byFours = budget.attempt(() => shortestWin(prover, position, maxMoves, 'fours'), 0.25);
  if (byFours) return byFours;

  const began = budget.nodes;
  let proof = budget.attempt(() => searchThreats(prover, position, maxMoves));
  // The first proof often wanders, so as much work again goes into a shorter one.
  const effort = budget.nodes - began + 1000;
  const shorten = (): void => {
    for (let shorter = proof; shorter; shorter = searchThreats(prover, position, shorter.moves - 1))
      proof = shorter;
  };
  budget.attempt(shorten, 0.5, effort);
  return proof;
}

function searchThreats(prover: Prover, position: Position, maxMoves: number): Proof | undefined {
  if (maxMoves < 0) return undefined;
  const patternProver = prover.patternProverAt(position);
  // Under gravity there are few moves, and most wins come from leaving no safe one.
  if (!patternProver)
    return shortestWin(prover, position, maxMoves, position.ruleset.rules.gravity ? 'exact' : 'threats');
  const found = new ThreatSearch(patternProver, prover.budget).run(maxMoves);
  if (!found) return undefined;
  const end = found.line.reduce(afterMove, position);
  return { moves: found.moves, line: [...found.line, ...lineOfWin(prover, end, found.foursLeft, 'fours')] };
}
