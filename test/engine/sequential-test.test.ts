import { expect, test } from 'vitest';
import { seededRandom } from '../../examples/random.js';
import { sequentialTest } from '../../scripts/match/sequential-test.js';

/** How many of 400 matches call a challenger stronger, if it wins each game with that chance. */
function accepted(chance) {
  const random = seededRandom(1);
  const playPair = () => (Number(random() < chance) + Number(random() < chance)) / 2;
  const verdicts = Array.from({ length: 400 }, () => sequentialTest(playPair, 5000).verdict);
  return verdicts.filter((verdict) => verdict === 'stronger').length;
}

test('it seldom accepts an equal challenger, and seldom refuses one that scores 54%', () => {
  expect(accepted(0.5)).toBeLessThan(30);
  expect(accepted(0.54)).toBeGreaterThan(370);
});

test('one lucky pair decides nothing, and a clear lead decides soon', () => {
  expect(sequentialTest(() => 1, 3)).toEqual({ verdict: 'undecided', score: 1, games: 6 });
  expect(sequentialTest(() => 1)).toMatchObject({ verdict: 'stronger', games: 20 });
  expect(sequentialTest(() => 0.5).verdict).toBe('no stronger');
});
