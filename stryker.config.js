// Stryker slows every file that it mutates many times over, so the core and what stands on it take turns.
const PARTS = {
  core: {
    source: ['src/{board,rules,game}/*.ts'],
    tests: ['test/{board,rules,game,analysis}/*.test.ts', 'test/bad-input.test.ts'],
  },
  upper: {
    source: ['src/{tactics,record,engine/proof}/*.ts'],
    tests: [
      'test/{analysis,record}/*.test.ts',
      'test/engine/{solve,solved,proof-parts,threats,shortcuts}.test.ts',
      'test/notation/{pgn,sgf}.test.ts',
    ],
  },
};

const name = process.env.PART ?? 'core';
export const { tests } = PARTS[name];

export default {
  testRunner: 'vitest',
  vitest: { configFile: 'vitest.mutation.config.ts', related: false },
  appendPlugins: ['./scripts/sample-mutants.js'],
  checkers: process.env.SAMPLE ? ['sample'] : [],
  mutate: PARTS[name].source,
  reporters: ['clear-text', 'progress', 'html', 'json'],
  htmlReporter: { fileName: `reports/mutation/${name}.html` },
  jsonReporter: { fileName: `reports/mutation/${name}.json` },
  clearTextReporter: { reportTests: false, logTests: false },
  timeoutMS: 6000,
  ignorePatterns: ['dist', '/site', 'coverage', '.doc-examples'],
  thresholds: { high: 95, low: 90, break: 90 },
};
