// Measures what imports add to a user's bundle, and fails at a size that only an accident would reach.
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const GAME = "export { Game } from 'pente-rules';";
const GAME_LIMIT = 16_000;
const LIMITS: Partial<Record<string, number>> = {
  engine: 25_000,
  element: 16_000,
  viewer: 50_000,
  puzzle: 24_000,
  table: 4000,
  worker: 45_000,
};
/** Texts that only the store and the other entries hold. */
const FOREIGN = [
  'jumped',
  'invalid-record',
  'open-three',
  'maxNodes',
  'viewBox',
  'pente-board',
  'postMessage',
];

async function bundle(contents: string): Promise<{ text: string; gzipped: number }> {
  const stdin = { contents, resolveDir: process.cwd() };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    logLevel: 'error',
    // What is imported only later, as a puzzle's engine is, goes in another file.
    splitting: true,
    outdir: 'reports/size',
  });
  const text = outputFiles
    .filter(({ path }) => /(stdin|chunk-\w+)\.js$/.test(path))
    .map((file) => file.text)
    .join('');
  return { text, gzipped: gzipSync(text, { level: 9 }).length };
}

const game = await bundle(GAME);
console.log(
  `import { Game }: ${game.text.length} bytes minified, ${game.gzipped} gzipped (at most ${GAME_LIMIT})`,
);
const carried = FOREIGN.filter((marker) => game.text.includes(marker));
if (carried.length > 0) console.log(`It carries code from other parts: ${carried.join(', ')}`);
if (game.gzipped > GAME_LIMIT || carried.length > 0) process.exitCode = 1;

for (const entry of [
  'element',
  'viewer',
  'puzzle',
  'table',
  'worker',
  'text',
  'engine',
  'notation',
  'analysis',
  'svg',
]) {
  const added = (await bundle(`${GAME} export * from 'pente-rules/${entry}';`)).gzipped - game.gzipped;
  const limit = LIMITS[entry];
  console.log(`All of pente-rules/${entry} adds ${added} gzipped${limit ? ` (at most ${limit})` : ''}`);
  if (added > (limit ?? Infinity)) process.exitCode = 1;
}
