// The two programs that the package ships beside its entries.
import { readFileSync } from 'node:fs';
import { build, buildSync, type Plugin } from 'esbuild';

/** The Worker's program as one file. It is shipped on its own, and as a string inside `pente-rules/worker`. */
export const workerScript = buildSync({
  entryPoints: ['src/worker/script.ts'],
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2022',
  write: false,
}).outputFiles[0].text;

const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };

export const define = {
  WORKER_SCRIPT: JSON.stringify(workerScript),
  PACKAGE_VERSION: JSON.stringify(version),
};

/** `../engine/index.js` becomes `./engine.js`, so the command holds no copy of the library. */
const builtEntries: Plugin = {
  name: 'built-entries',
  setup(bundler) {
    bundler.onResolve({ filter: /\/index\.js$/ }, ({ path }) => ({
      path: `./${/(\w+)\/index\.js$/.exec(path)?.[1] ?? 'index'}.js`,
      external: true,
    }));
  },
};

export async function buildCommand(): Promise<void> {
  await build({
    entryPoints: ['src/cli/main.ts'],
    outfile: 'dist/cli.js',
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    define,
    plugins: [builtEntries],
  });
}
