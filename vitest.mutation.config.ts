import { defineConfig } from 'vitest/config';
import { alias, readImportsOnce } from './vitest.config.js';

// Stryker runs these once for each mutant, so the property tests and the exhaustive counts stay out.
export default defineConfig({
  plugins: [readImportsOnce],
  resolve: { alias },
  test: {
    include: [
      'test/{board,rules,game,analysis,record}/*.test.ts',
      'test/engine/{solve,solved}.test.ts',
      'test/notation/{pgn,sgf}.test.ts',
      'test/bad-input.test.ts',
    ],
    exclude: ['test/rules/counts.test.ts', 'test/game/properties.test.ts'],
    env: { PROPERTY_SCALE: '0' },
    isolate: false,
  },
});
