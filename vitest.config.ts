import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vitest/config';
import { define } from './scripts/defines.js';

const source = (path: string): string => fileURLToPath(new URL(`src/${path}`, import.meta.url));

/** Tests and examples import the package by its name, and get its source. */
export const alias = [
  { find: /^pente-rules$/, replacement: source('index.ts') },
  { find: /^pente-rules\/(\w+)$/, replacement: source('$1/index.ts') },
];

/** Vitest turns each use of an import into a getter call, which slows hot loops. The source has no cycles, so it can read them once. */
export const readImportsOnce: Plugin = {
  name: 'read-imports-once',
  transform(code, file) {
    if (!file.startsWith(source(''))) return undefined;
    const imports = /^import (\{[^}]*\}) from (["']\..*["']);$/gm;
    return { code: code.replace(imports, 'const $1 = await import($2);'), map: null };
  },
};

const filesIn = (folder: string, except: string[] = []): string[] =>
  readdirSync(folder)
    .filter((file) => !except.includes(basename(file, '.ts')))
    .map((file) => `${folder}/${file}`);

/** `scripts/browser-coverage.ts` holds these to the same thresholds as the rest. */
export const NEEDS_BROWSER = [
  ...filesIn('src/element'),
  ...filesIn('src/viewer', ['comments', 'edits', 'lines', 'offers', 'rows', 'shown', 'tree']),
  ...filesIn('src/puzzle', ['play']),
];

export default defineConfig({
  plugins: [readImportsOnce],
  resolve: { alias },
  define,
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**'],
    globalSetup: 'test/support/pack.ts',
    // By default one core stays idle, and each file loads and warms up the source again.
    maxWorkers: '100%',
    isolate: false,
    unstubGlobals: true,
    // A guard against hangs, not a measure of speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    coverage: {
      include: ['src/**'],
      exclude: NEEDS_BROWSER,
      reporter: ['text-summary', 'html'],
      thresholds: { lines: 95, branches: 95 },
    },
  },
});
