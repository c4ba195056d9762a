import type { Position } from '../../rules/position.js';
import { isSwapPending } from '../../rules/turns.js';
import type { Budget } from '../budget.js';
import { isProved, type Root } from './root.js';
import { RootProver } from './root-prover.js';

export const MOST_DEPTH = 60;

export interface Plan {
  readonly maxDepth: number;
  /** What to prove: the position as a whole, each move that will be reported, and the alternatives to a lost one. */
  readonly proves: readonly ('position' | 'moves' | 'alternatives')[];
  /** The part of what is left that may go into showing that a win is the shortest. */
  readonly shorteningShare: number;
  readonly onDepth?: () => void;
}

/** Iterative deepening. After each depth it looks for proofs, and it stops early once all the contenders have one. */
export function deepen(position: Position, root: Root, budget: Budget, plan: Plan): void {
  const { rules } = position.ruleset;
  const isProvable = rules.colors.length === 2 && !isSwapPending(rules, position.turn);
  const prover = isProvable ? new RootProver(position, budget, plan.shorteningShare) : undefined;

  budget.attempt(() => {
    for (let depth = 1; depth <= plan.maxDepth; depth++) {
      if (root.contenders.every(({ winIn }) => winIn !== undefined)) root.depth = depth;
      else root.searchTo(depth);
      if (plan.proves.includes('position')) prover?.provePosition(root);
      if (plan.proves.includes('moves')) prover?.proveContenders(root);
      const needsAll = plan.proves.includes('alternatives') && root.moves[0].lossIn !== undefined;
      if (needsAll) prover?.proveAlternatives(root);
      plan.onDepth?.();
      if ((needsAll ? root.moves : root.contenders).every(isProved)) return;
    }
  });
}
