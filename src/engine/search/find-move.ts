import type { Move } from '../../game/move.js';
import { asIfToMove, type Position } from '../../rules/position.js';
import { colorOfSeat, isSwapPending } from '../../rules/turns.js';
import { scramble } from '../../support/hash.js';
import { hashPosition } from '../board/hash.js';
import { fitsPatterns } from '../board/line-table.js';
import { SKIP, winningMove } from '../board/moves.js';
import { prospects } from '../board/prospects.js';
import type { Budget } from '../budget.js';
import type { Level } from '../levels.js';
import { firstMoves, offerMoves } from './first-moves.js';
import { PatternSearch } from './pattern-search.js';
import { PlainSearch } from './plain-search.js';
import { deepen, type Finding } from './root.js';
import { WIN } from './scores.js';

/** A number from 0 to 1 for each move, which only the position and the seed decide. */
type Luck = (move: Move) => number;

/** The best play for the color to move that a level finds within its budget. `onDepth` hears each finished depth. */
export function findMove(
  actual: Position,
  level: Level,
  seed: number,
  budget: Budget,
  onDepth: (finding: Finding) => void,
): Finding {
  const { ruleset, turn } = actual;
  // A swap changes who plays the stones, not how they go on, so the search leaves it out.
  const isSwapping = isSwapPending(ruleset.rules, turn);
  const position = isSwapping ? asIfToMove(actual, turn.color) : actual;
  const isOffering = isSwapping && turn.phase === 'place';

  const playsForOther = isOffering && colorOfSeat(ruleset.rules, turn, turn.seat) !== turn.color;
  const win = playsForOther ? undefined : winningMove(position);
  if (win !== undefined) {
    const finding = { line: [win], score: WIN, depth: 1 };
    onDepth(finding);
    return finding;
  }

  const luck = luckOf(position, seed);
  const search = fitsPatterns(ruleset)
    ? new PatternSearch(position, budget)
    : new PlainSearch(position, budget);
  const candidates = isOffering ? offerMoves(position, luck) : firstMoves(position, search);
  // No stone shares the luck of a skip, so it can decide for the whole turn.
  const isHasty = !isOffering && luck(SKIP) < level.haste;
  const moves = isHasty ? [hastyMove(position, candidates, luck)] : candidates;
  const taste = {
    maxDepth: level.maxDepth,
    whim: (move: Move) => Math.floor(level.noise * luck(move)),
    wantsBalance: isOffering,
  };

  let best: Finding = { line: [moves[0]], score: 0, depth: 0 };
  budget.attempt(() =>
    deepen(search, moves, taste, (finding, isDepthDone) => {
      if (isDepthDone) onDepth(finding);
      // The first move of a depth is not yet compared with any other, and in an offer that can matter.
      if (isDepthDone || !isOffering) best = finding;
    }),
  );
  return best;
}

function luckOf(position: Position, seed: number): Luck {
  const salt = hashPosition(position, 0).low + scramble(seed);
  return (move) => (scramble(salt + (typeof move === 'number' ? move : -1)) >>> 0) / 2 ** 32;
}

/** As a beginner plays: along its own lines, without a look at the other side's. */
function hastyMove(position: Position, moves: readonly Move[], luck: Luck): Move {
  const appeal = (move: Move): number =>
    typeof move === 'number' ? prospects(position, position.turn.color, move) * luck(move) : -1;
  return moves.reduce((best, move) => (appeal(move) > appeal(best) ? move : best));
}
