// The engine's best three moves in a position.
import type { Game } from 'pente-rules';
import type { Candidate } from 'pente-rules/engine';
import type { Mark } from 'pente-rules/notation';
import { createEngine } from 'pente-rules/worker';
import { byId, create } from '../shared/dom.js';
import { textsOf } from '../shared/games.js';
import { percent } from './review-notes.js';

const POSITIONS = 60_000;
const MOVES_SHOWN = 8;
const MARK_COLOR = '#0b57d0';

const engine = createEngine();

export async function findBestMoves(game: Game, signal: AbortSignal): Promise<Candidate[]> {
  return (await engine.analyze(game, { lines: 3, maxNodes: POSITIONS, signal })).candidates;
}

export function marksOf(candidates: readonly Candidate[]): Mark[] {
  return candidates.flatMap(({ action }, rank) =>
    action.type === 'place' ? { point: action.point, label: String(rank + 1), color: MARK_COLOR } : [],
  );
}

export function drawBestMoves(candidates: readonly Candidate[], game: Game, player: string): void {
  const items = candidates.map((candidate) => {
    const [first, ...rest] = textsOf(game, candidate.line.slice(0, MOVES_SHOWN));
    const value = ` ${player} ${valueOf(candidate)}`;
    return create('li', {}, create('b', {}, first), value, create('small', {}, rest.join(' ')));
  });
  byId('best').replaceChildren(...items);
}

/** Only a proof may read as 0% or 100%. */
function valueOf({ winIn, lossIn, winChance }: Candidate): string {
  if (winIn) return `will win in ${winIn}`;
  if (lossIn) return `will lose in ${lossIn}`;
  return `at ${percent(Math.min(Math.max(winChance, 0.01), 0.99))}`;
}
