import { readFileSync } from 'node:fs';
import { findWin, solve } from 'pente-rules/engine';
import { readPosition } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import { gist, played, turnsIn } from './problems.js';

// Generated positions, each kept because some slip in the prover changes its answer.
const rows = readFileSync('test/engine/solved.tsv', 'utf8').trim().split('\n').slice(1);

test.each(rows.map((row) => row.split('\t')))('%s %s', (rules, position, maxMoves, solved) => {
  const game = readPosition(position, JSON.parse(rules));
  const answer = solve(game, { maxMoves: Number(maxMoves) });
  const win = findWin(game, { maxMoves: Number(maxMoves) + 2, maxNodes: 3000 });
  expect(gist(answer)).toBe(solved);
  if (win) expect(win.moves).toBeGreaterThanOrEqual(answer.moves ?? Number(maxMoves) + 1);
  for (const proof of [answer, win])
    if (proof?.line) expect(played(game, proof.line).outcome.winner).toBe(game.turn);
  if (answer.line) expect(turnsIn(game, answer.line)).toBe(answer.moves);
});
