// What the build fills into the source.
import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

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
