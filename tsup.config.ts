import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    notation: 'src/notation/index.ts',
    analysis: 'src/analysis/index.ts',
    engine: 'src/engine/index.ts',
    svg: 'src/svg/index.ts',
    testing: 'src/testing/index.ts',
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  dts: true,
  clean: true,
  // Without both, CommonJS would get a separate Game class in each entry.
  splitting: true,
  treeshake: true,
});
