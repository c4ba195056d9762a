// Improves one set of weights by self-play. They are replaced only when a match shows that new ones are stronger.
// Run: npm run train -- FAMILY [SEED] [ROUNDS], where FAMILY is captures, power or lines
import { readFileSync, writeFileSync } from 'node:fs';
import type { Family, Weights } from '../../src/engine/search/evaluate.js';
import { WEIGHTS } from '../../src/engine/search/weights.js';
import type { VariantName } from '../../src/index.js';
import { describeMatch } from '../match/sequential-test.js';
import { type Samples, trainRound } from './round.js';

const FILE = 'src/engine/search/weights.ts';
const GAMES_IN_A_ROUND: Record<Family, Partial<Record<VariantName, number>>> = {
  captures: { standard: 1500, keryo: 900, ninuki: 80, boat: 80, 'o-pente': 100, poof: 60 },
  power: { 'pente-plus': 1200 },
  lines: { freestyle: 600, gomoku: 200, renju: 700 },
};

const [family, seed = '1', rounds = '4'] = process.argv.slice(2) as [Family, string?, string?];
if (!Object.hasOwn(WEIGHTS, family))
  throw new Error(`name the weights to train: ${Object.keys(WEIGHTS).join(', ')}`);

const variants = Object.entries(GAMES_IN_A_ROUND[family]).flatMap(([variant, games]) =>
  Array<VariantName>(games).fill(variant as VariantName),
);
const samples: Samples = { training: [], keptAside: [] };
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

let weights: Weights = WEIGHTS[family];
for (let round = 1; round <= Number(rounds); round++) {
  const result = trainRound(weights, variants, samples, 1000 * Number(seed) + round);
  const isReplaced = result.weights !== weights;
  console.log(
    `Round ${round}, ${samples.training.length} positions. Error on games kept aside: ${percent(result.oldError)} before, ` +
      `${percent(result.newError)} after. Match: ${describeMatch(result.match)}, so the ${isReplaced ? 'new' : 'old'} weights stay.`,
  );
  if (!isReplaced) continue;
  weights = result.weights;
  writeFileSync(
    FILE,
    readFileSync(FILE, 'utf8').replace(new RegExp(`${family}: .*`), `${family}: ${JSON.stringify(weights)},`),
  );
}
