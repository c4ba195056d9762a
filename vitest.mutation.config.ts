import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { alias } from './vitest.config.js';

// Stryker runs these once for each mutant and stops at the first failure, so the quick tests go first.
const ORDER = [
  '/rules/',
  '/board/',
  '/game/game',
  '/game/setup',
  '/game/promises',
  '/game/save',
  '/analysis/',
  '/game/',
];

class QuickFirst extends BaseSequencer {
  override sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      ORDER.findIndex((part) => moduleId.includes(`/test${part}`));
    return Promise.resolve([...files].sort((a, b) => rank(a) - rank(b)));
  }
}

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['test/{board,rules,game,analysis}/*.test.ts'],
    exclude: ['test/rules/counts.test.ts'],
    env: { PROPERTY_SCALE: '0.25', PROPERTY_NO_SHRINKING: 'true' },
    isolate: false,
    sequence: { sequencer: QuickFirst },
    testTimeout: 300_000,
  },
});
