import { defineConfig } from 'tsup';
import { withConstantBindings } from './scripts/constant-bindings.js';
import { shortenInternalProperties } from './scripts/internal-properties.js';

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
  // Without both, CommonJS would get a separate Game class in each entry.
  splitting: true,
  treeshake: true,
  esbuildOptions: (options) => void Object.assign(options, shortenInternalProperties),
  plugins: [{ name: 'constant-bindings', renderChunk: (code) => ({ code: withConstantBindings(code) }) }],
});
