import { readFileSync } from 'node:fs';
import { findWin, solve } from 'pente-rules/engine';
import { readPosition } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import { gist, played, turnsIn } from './problems.js';

// Generated positions, each kept because some slip in the prover changes its answer. `maxNodes` is about
// a third more than it takes, so a shortcut that stops working fails too.
const rows = readFileSync('test/engine/solved.tsv', 'utf8').trim().split('\n').slice(1);

test.each(rows.map((row) => row.split('\t')))(
  '%s %s',
  (rules, position, maxMoves, solved, found, maxNodes) => {
    const game = readPosition(position, JSON.parse(rules));
    const answer = solve(game, { maxMoves: Number(maxMoves), maxNodes: Number(maxNodes) });
    const win = findWin(game, { maxMoves: Number(maxMoves) + 2, maxNodes: 3000 });
    expect([gist(answer), String(win?.moves ?? '-')]).toEqual([solved, found]);
    for (const proof of [answer, win])
      if (proof?.line) expect(played(game, proof.line).outcome.winner).toBe(game.turn);
    if (answer.line) expect(turnsIn(game, answer.line)).toBe(answer.moves);
  },
);
