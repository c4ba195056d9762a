import { writeFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import { define, workerScript } from './scripts/defines.js';

const entry = {
  index: 'src/index.ts',
  ...Object.fromEntries(
    [
      'notation',
      'analysis',
      'engine',
      'svg',
      'text',
      'testing',
      'table',
      'worker',
      'element',
      'viewer',
      'puzzle',
    ].map((name) => [name, `src/${name}/index.ts`]),
  ),
};

export default defineConfig({
  entry,
  format: ['esm', 'cjs'],
  target: 'es2022',
  dts: { entry: { ...entry, 'worker-script': 'src/worker/script.ts' } },
  clean: true,
  removeNodeProtocol: false,
  define,
  // Without both, CommonJS would get a separate Game class in each entry.
  splitting: true,
  treeshake: true,
  esbuildOptions(options, { format }) {
    // The command shares its chunks with the entries, so it holds no copy of the library.
    if (format === 'esm') options.entryPoints = { ...entry, cli: 'src/cli/main.ts' };
  },
  async onSuccess() {
    for (const ending of ['js', 'cjs']) await writeFile(`dist/worker-script.${ending}`, workerScript);
  },
});
