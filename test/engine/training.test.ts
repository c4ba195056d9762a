import { expect, test } from 'vitest';
import { errorOf, fit, samplesOf } from '../../scripts/train/fit.js';
import { trainRound } from '../../scripts/train/round.js';
import { SearchBoard } from '../../src/engine/board/search-board.js';
import { Evaluator, UNITS, WEIGHT_SCALE } from '../../src/engine/search/evaluate.js';

import { chanceOf, SCORE_UNIT } from '../../src/engine/search/scores.js';
import { WEIGHTS } from '../../src/engine/search/weights.js';
import { positionOf } from '../../src/game/access.js';
import { moves } from '../support/helpers.js';
import { position } from './problems.js';

const scoreOf = (game, weights = WEIGHTS.captures) =>
  new Evaluator(weights).evaluate(new SearchBoard(positionOf(game)));
const zeros = () => WEIGHTS.captures.map(() => 0);
const OPENINGS = [
  'K10 L9 N10 M7',
  'K10 O7 K14 M9 M10 L10 N8 K11 M12 J9 N11 L13 L9',
  'K10 A1 L10 T19',
  'A1 K10 T19 L10',
];
const GAMES = OPENINGS.map((text) => moves(text));

test('the evaluator prefers lines and captures, for whichever color is to move', () => {
  const scoreWith = (setup) => scoreOf(position('K10 M10', 'K12 M13', setup));
  expect(scoreWith({ capturedStones: { white: 6 } })).toBeGreaterThan(
    scoreWith({ capturedStones: { black: 6 } }),
  );
  expect(scoreOf(position('K10 M10 L12', 'A1 T1 T19'))).toBeGreaterThan(
    scoreOf(position('A1 T1 T19', 'K10 M10 L12')),
  );
  expect(scoreOf(position('K12 M13', 'K10 M10', { turn: 'black' }))).toBe(scoreWith({}));
});

test('units that are all below zero still tell positions apart', () => {
  const weights = zeros().map((_, index) => (index % UNITS === 0 ? -WEIGHT_SCALE : 0));
  const scores = GAMES.map((game) => scoreOf(game, weights));
  expect(new Set(scores).size).toBeGreaterThan(2);
  expect(Math.max(...scores)).toBeLessThan(-SCORE_UNIT);
});

test.each([
  ['captures', 'standard'],
  ['power', 'pente-plus'],
  ['lines', { variant: 'renju', size: 19, opening: 'free' }],
])('the trainer sees the same %s network as the search', (family, rules) => {
  const weights = WEIGHTS[family];
  const labeled = OPENINGS.map((text) => moves(text, rules)).map((game) => ({
    position: positionOf(game),
    chance: chanceOf(scoreOf(game, weights)),
  }));
  expect(errorOf(samplesOf(labeled, weights), weights)).toBeLessThan(0.002);
});

test('fitting learns what the samples say', () => {
  const samples = samplesOf(
    GAMES.map((game, index) => ({ position: positionOf(game), chance: [0.2, 0.9, 0.7, 0.4][index] })),
    zeros(),
  );
  expect(errorOf(samples, zeros())).toBeGreaterThan(0.2);
  expect(errorOf(samples, fit(samples, zeros(), 10_000))).toBeLessThan(0.03);
});

test('a round keeps games aside, and keeps the old weights unless the new ones win', () => {
  const samples = { training: [], keptAside: [] };
  const backward = WEIGHTS.captures.map((_, index) => WEIGHTS.captures[index ^ 1]);
  const kept = trainRound(WEIGHTS.captures, ['standard', 'standard'], samples, 1, () => backward);
  expect([kept.weights, kept.newError > kept.oldError]).toEqual([WEIGHTS.captures, true]);
  expect(Math.min(samples.training.length, samples.keptAside.length)).toBeGreaterThan(0);
  expect(trainRound(backward, ['standard'], samples, 1, () => WEIGHTS.captures).weights).toBe(
    WEIGHTS.captures,
  );
});
