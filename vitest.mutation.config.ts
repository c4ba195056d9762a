import { defineConfig } from 'vitest/config';
import { alias } from './vitest.config.js';

// Stryker runs these once for each mutant, so the exhaustive counts and the tests of the built package stay out.
export default defineConfig({
  resolve: { alias },
  test: {
    include: ['test/{board,rules,game,analysis}/*.test.ts'],
    exclude: ['test/rules/counts.test.ts'],
    testTimeout: 300_000,
  },
});
