// Prints seeded games with their verdicts as JSON lines, to test a port in another language.
// Run: npm run --silent print-games -- [VARIANT] [COUNT] [SEED]
import * as fc from 'fast-check';
import type { Game, VariantName } from 'pente-rules';
import { writePosition } from 'pente-rules/notation';
import { gameArbitrary } from 'pente-rules/testing';

function verdicts(game: Game): object {
  const { turn, seat, phase, outcome, events } = game;
  return {
    events,
    position: writePosition(game),
    turn,
    seat,
    phase,
    legalMoves: game.legalMoves().length,
    outcome,
  };
}

const [variant = 'standard', count = '100', seed = '1'] = process.argv.slice(2);
const games = gameArbitrary({ rules: variant as VariantName });
for (const game of await fc.sample(games, { numRuns: Number(count), seed: Number(seed) })) {
  const steps = game.history.map((action, index) => ({ action, ...verdicts(game.at(index + 1)) }));
  console.log(JSON.stringify({ rules: game.rules, steps }));
}
