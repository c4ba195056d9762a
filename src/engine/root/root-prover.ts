import { afterMove } from '../../game/move.js';
import { opponentOf, type Position } from '../../rules/position.js';
import type { Budget } from '../budget.js';
import { findThreatWin, type Proof, shortestWin, USUAL_MAX_MOVES } from '../proof/forced-wins.js';
import { Prover } from '../proof/prover.js';
import { isDecisive, WIN } from '../search/scores.js';
import { isProved, provedMove, type Root, type RootMove } from './root.js';

/** A score this far from even is worth a short look for a proof, though the search has seen no win. */
const LOPSIDED = 500;

/** Turns what the search believes about first moves into proofs. It needs two colors, and no swap to come. */
export class RootProver {
  readonly #position: Position;
  readonly #budget: Budget;
  /** By the color that attacks. They keep what they have learned from one depth to the next. */
  readonly #provers: (Prover | undefined)[] = [];
  /** The part of what is left that may go into showing that a win is the shortest. */
  readonly #shorteningShare: number;

  constructor(position: Position, budget: Budget, shorteningShare: number) {
    this.#position = position;
    this.#budget = budget;
    this.#shorteningShare = shorteningShare;
  }

  /** Tries to prove the whole position won or lost. The winning move, or the longest defense, then leads the list. */
  provePosition(root: Root): void {
    const [best] = root.moves;
    if (best.winIn !== undefined || root.lossIn !== undefined) return;
    const proof = this.#prove(this.#position, best);
    if (proof === undefined) return;
    const result = provedMove(proof.line, best.score > 0, proof.moves);
    if (result.lossIn !== undefined) {
      root.lossIn = result.lossIn;
      // What holds for every move holds for each, though some may lose sooner.
      root.moves = root.moves.map((other) =>
        isProved(other) ? other : { ...result, move: other.move, line: other.line },
      );
    }
    root.record(result);
  }

  /** Tries to prove each move that will be reported. */
  proveContenders(root: Root): void {
    for (const rootMove of root.contenders) if (!isProved(rootMove)) this.#proveMove(root, rootMove);
  }

  /** Once the best move is lost, tries to prove the others lost too. It stops at one that may hold. */
  proveAlternatives(root: Root): void {
    const [{ lossIn, score }] = root.moves;
    if (lossIn === undefined) return;
    for (const other of root.moves)
      if (!isProved(other) && !this.#proveMove(root, { ...other, score })) return;
  }

  #proveMove(root: Root, rootMove: RootMove): boolean {
    const { move, score } = rootMove;
    const after = afterMove(this.#position, move);
    const proof = after.ending === null ? this.#prove(after, rootMove) : undefined;
    if (proof === undefined) return false;
    const ownTurn = Number(score > 0 && after.turn.color !== this.#position.turn.color);
    root.record(provedMove([move, ...proof.line], score > 0, proof.moves + ownTurn));
    return true;
  }

  /** A win for the side that a move's score favors. */
  #prove(position: Position, { score }: RootMove): Proof | undefined {
    if (Math.abs(score) < LOPSIDED) return undefined;
    // With power stones the search is far quicker than the prover, which would only hold it up.
    if (position.ruleset.hasPowerStones && !isDecisive(score)) return undefined;
    const budget = this.#budget;
    const { color } = this.#position.turn;
    const attacker = score > 0 ? color : opponentOf(color);
    this.#provers[attacker] ??= new Prover(attacker, budget);
    const prover = this.#provers[attacker];
    const exactly = (maxMoves: number, share: number): Proof | undefined =>
      budget.attempt(() => shortestWin(prover, position, maxMoves, 'exact'), share);

    const mostNodes = isDecisive(score) ? Infinity : budget.nodes / 4;
    const proof = budget.attempt(() => findThreatWin(prover, position, USUAL_MAX_MOVES), 0.5, mostNodes);
    if (proof) return exactly(proof.moves, this.#shorteningShare) ?? proof;
    // The search may have seen a win that has a quiet move in it.
    return isDecisive(score) ? exactly((WIN - Math.abs(score) + 1) >> 1, 0.25) : undefined;
  }
}
