import { writeFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import { buildCommand, define, workerScript } from './scripts/programs.js';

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
  entry: { ...entry, internal: 'src/internal/index.ts' },
  format: ['esm', 'cjs'],
  target: 'es2022',
  dts: { entry: { ...entry, 'worker-script': 'src/worker/script.ts' } },
  clean: true,
  define,
  // Without both, CommonJS would get a separate Game class in each entry.
  splitting: true,
  treeshake: true,
  async onSuccess() {
    for (const ending of ['js', 'cjs']) await writeFile(`dist/worker-script.${ending}`, workerScript);
    await buildCommand();
  },
});
