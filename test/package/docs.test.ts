import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';

const FOLDER = '.doc-examples';
const BLOCK = /(?:<!-- (\S+) -->\n\n)?```(\w+)\n([^]*?)```/g;

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => `${folder}/${file}`);
const withoutCommentMargin = (text) => text.replace(/^ *\* ?/gm, '');

const blocks = ['README.md', ...filesIn('docs', '.md'), ...filesIn('src', '.ts')].flatMap((file) => {
  const text = readFileSync(file, 'utf8');
  return [...(file.endsWith('.ts') ? withoutCommentMargin(text) : text).matchAll(BLOCK)].map(
    ([, copyOf, language, code], index) => ({
      name: `${file.replace(/\W/g, '-')}-${index + 1}`,
      copyOf,
      language,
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

test('every whole page in the manual says that it is UTF-8', () => {
  const pages = blocks.filter(({ code }) => code.startsWith('<!doctype'));
  expect(pages.length).toBeGreaterThan(3);
  for (const { name, code } of pages) expect(code, name).toContain('<meta charset="utf-8" />');
});

test('every other TypeScript block compiles, runs, and gives the values that it shows', () => {
  const programs = blocks.filter(({ copyOf, language }) => !copyOf && language === 'ts');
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

const linksIn = (text) => [...text.matchAll(/(?:\]\(|<img src=")([^)"]+)/g)].map(([, link]) => link);
const anchorsIn = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(['README.md', 'CONTRIBUTING.md', ...filesIn('docs', '.md')])(
  'every link in %s leads somewhere',
  (file) => {
    const broken = linksIn(readFileSync(file, 'utf8'))
      .filter((link) => !link.startsWith('https:'))
      .filter((link) => {
        const [path, anchor] = link.split('#');
        const target = path ? join(dirname(file), path) : file;
        return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
      });
    expect(broken).toEqual([]);
  },
);

test('for npm, the README’s links and picture get the repository’s address', () => {
  const folder = 'reports/readme';
  mkdirSync(folder, { recursive: true });
  const readme = readFileSync('README.md', 'utf8');
  writeFileSync(`${folder}/README.md`, readme);
  const env = { GITHUB_SERVER_URL: 'https://example.com', GITHUB_REPOSITORY: 'a/b', GITHUB_SHA: 'c' };
  spawnSync(process.execPath, ['--import', 'tsx', resolve('scripts/link-readme.ts')], { cwd: folder, env });
  expect(linksIn(readFileSync(`${folder}/README.md`, 'utf8'))).toEqual(
    linksIn(readme).map(
      (link) => `https://example.com/a/b/${link.endsWith('.svg') ? 'raw' : 'blob'}/c/${link}`,
    ),
  );
});
