import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    notation: 'src/notation/index.ts',
    analysis: 'src/analysis/index.ts',
    testing: 'src/testing/index.ts',
  },
  format: ['esm', 'cjs'],
  target: 'es2022',
  dts: true,
  clean: true,
  // Inlines constants, which leaves V8 more of its budget for inlining functions.
  minifySyntax: true,
  // Without both, CommonJS would get a separate Game class in each entry.
  splitting: true,
  treeshake: true,
  plugins: [
    {
      // esbuild turns each top-level `const` into a `var`, which V8 then has to check on every use.
      name: 'restore-const',
      renderChunk: (code) => ({ code: code.replace(/^var /gm, 'const ') }),
    },
  ],
});
