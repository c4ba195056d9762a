import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path: string): string => fileURLToPath(new URL(`src/${path}`, import.meta.url));

/** Tests and examples import the package by its name, and get its source. */
export const alias = [
  { find: /^pente-rules$/, replacement: source('index.ts') },
  { find: /^pente-rules\/(\w+)$/, replacement: source('$1/index.ts') },
];

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**'],
    // A guard against hangs, not a measure of speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    coverage: {
      include: ['src/**'],
      reporter: ['text-summary', 'html'],
      thresholds: { lines: 95, branches: 95 },
    },
  },
});
