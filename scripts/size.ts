// Measures what `import { Game }` adds to a user's bundle, and fails at a size that only an accident would reach.
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const LIMIT = 16_000;
/** Texts that only the store, the notation and the analysis hold. */
const FOREIGN = ['jumped', 'invalid-record', 'open-three'];

const stdin = { contents: "export { Game } from 'pente-rules';", resolveDir: process.cwd() };
const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: 'esm', write: false });
const [{ text }] = outputFiles;
const bytes = gzipSync(text, { level: 9 }).length;
const carried = FOREIGN.filter((marker) => text.includes(marker));

console.log(`import { Game }: ${text.length} bytes minified, ${bytes} gzipped (at most ${LIMIT})`);
if (carried.length > 0) console.log(`It carries code from other parts: ${carried.join(', ')}`);
if (bytes > LIMIT || carried.length > 0) process.exitCode = 1;
