import { defineConfig } from 'vitest/config';
import { tests } from './stryker.config.js';
import { alias, readImportsOnce } from './vitest.config.js';

// Stryker runs these once for each mutant, so the property tests and the exhaustive counts stay out.
export default defineConfig({
  plugins: [readImportsOnce],
  resolve: { alias },
  test: {
    include: tests,
    exclude: ['test/rules/counts.test.ts', 'test/game/properties.test.ts'],
    env: { PROPERTY_SCALE: '0' },
    isolate: false,
    // Stryker has its own limit, and a slow test must not count as a catch.
    testTimeout: 300_000,
  },
});
