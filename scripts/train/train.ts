// Improves one set of weights. In each round the engine plays seeded games against itself, and the weights are fitted to all the games so far.
// Run: npm run train -- FAMILY [SEED], where FAMILY is captures or lines
import { readFileSync, writeFileSync } from 'node:fs';
import type { Family } from '../../src/engine/search/evaluate.js';
import { WEIGHTS } from '../../src/engine/search/weights.js';
import type { VariantName } from '../../src/index.js';
import { fit, type Sample, samplesOf } from './fit.js';
import { SelfPlay } from './self-play.js';

const FILE = 'src/engine/search/weights.ts';
const ROUNDS = 4;
const GAMES_IN_A_ROUND: Record<Family, Partial<Record<VariantName, number>>> = {
  captures: { standard: 2800, keryo: 300, ninuki: 120, boat: 120, 'o-pente': 160, poof: 100 },
  lines: { gomoku: 400, renju: 450 },
};

const [family, seed = '1'] = process.argv.slice(2) as [Family, string?];
if (!Object.hasOwn(WEIGHTS, family)) throw new Error('name the weights to train: captures or lines');

const samples: Sample[] = [];
let weights = WEIGHTS[family];
for (let round = 1; round <= ROUNDS; round++) {
  const player = new SelfPlay(weights, Number(seed) * ROUNDS + round);
  for (const [variant, games] of Object.entries(GAMES_IN_A_ROUND[family])) {
    for (let game = 0; game < games; game++)
      samples.push(...samplesOf(player.playGame(variant as VariantName)));
    console.log(`Round ${round} of ${ROUNDS}, ${variant}: ${samples.length} positions in all`);
  }
  weights = fit(samples, weights);
  writeFileSync(
    FILE,
    readFileSync(FILE, 'utf8').replace(new RegExp(`${family}: .*`), `${family}: [${weights.join(',')}],`),
  );
}
