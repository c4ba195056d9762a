import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const FOLDER = '.doc-examples';
const BLOCK = /(?:<!-- (\S+) -->\n\n)?```tsx?\n([^]*?)```/g;

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => `${folder}/${file}`);
const withoutCommentMargin = (text) => text.replace(/^ *\* ?/gm, '');

const blocks = ['README.md', ...filesIn('docs', '.md'), ...filesIn('src', '.ts')].flatMap((file) => {
  const text = readFileSync(file, 'utf8');
  return [...(file.endsWith('.ts') ? withoutCommentMargin(text) : text).matchAll(BLOCK)].map(
    ([, copyOf, code], index) => ({
      name: `${file.replace(/\W/g, '-')}-${index + 1}`,
      copyOf,
      code,
    }),
  );
});

const node = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8' });

test('a block that quotes a file is that file', () => {
  const quotes = blocks.filter(({ copyOf }) => copyOf);
  expect(quotes.length).toBeGreaterThan(0);
  for (const { copyOf, code } of quotes) expect(code).toBe(readFileSync(copyOf, 'utf8'));
});

test('every other block compiles, runs, and gives the values that it shows', () => {
  const programs = blocks.filter(({ copyOf }) => !copyOf);
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  for (const { name, code } of programs) {
    const checked = code.replace(/^( *)(.+); \/\/ => (.+)$/gm, '$1shows($2, $3);');
    expect(checked, name).not.toContain('// =>');
    writeFileSync(`${FOLDER}/${name}.ts`, `import { shows } from './shows.js';\n${checked}`);
  }
  writeFileSync(
    `${FOLDER}/shows.ts`,
    `import assert from 'node:assert/strict';
    export let count = 0;
    export function shows(actual: unknown, expected: unknown): void { assert.deepEqual(actual, expected); count++; }`,
  );
  const imports = programs.map(({ name }) => `import './${name}.js';\n`).join('');
  writeFileSync(
    `${FOLDER}/all.ts`,
    `${imports}import { count } from './shows.js';\nconsole.error(String(count));`,
  );

  const options = [
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    '--types',
    'node',
    '--skipLibCheck',
  ];
  expect(node('node_modules/typescript/bin/tsc', ...options, `${FOLDER}/all.ts`).stdout).toBe('');
  const shown = programs.flatMap(({ code }) => code.match(/\/\/ =>/g) ?? []).length;
  expect(shown).toBeGreaterThan(0);
  expect(node(`${FOLDER}/all.js`).stderr).toBe(`${shown}\n`);
});
