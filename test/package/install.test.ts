import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { installPackage } from '../support/package.js';

const folder = mkdtempSync(join(tmpdir(), 'pente-install-'));
let app, packed;

function node(...args) {
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: app,
    encoding: 'utf8',
    env: { ...process.env, FORCE_COLOR: '0' },
  });
  return (stdout + stderr).trim();
}

beforeAll(() => void ({ app, packed } = installPackage(folder)));
afterAll(() => rmSync(folder, { recursive: true }));

test('the tarball holds the build, the manual and the examples to copy, and brings no dependency', () => {
  expect(
    packed.files
      .map(({ path }) => path)
      .filter((path) => !/^(dist|docs)\/|^examples\/(club\/|mcts|spanish)/.test(path))
      .sort(),
  ).toEqual(['CONTRIBUTING.md', 'LICENSE', 'README.md', 'package.json']);
  expect(Object.keys(JSON.parse(readFileSync(join(app, 'package-lock.json'))).packages)).toEqual([
    '',
    'node_modules/pente-rules',
  ]);
});

test('a strict TypeScript program plays a game through import and require, without fast-check', () => {
  for (const file of ['esm.mts', 'common.cts']) cpSync('test/package/consumer.ts', join(app, file));
  const options = ['--strict', '--module', 'nodenext', '--target', 'es2020'];
  expect(node(resolve('node_modules/typescript/bin/tsc'), ...options, 'esm.mts', 'common.cts')).toBe('');
  for (const file of ['esm.mjs', 'common.cjs']) expect(node(file)).toBe('white A1 B1 C1 D1 E1 true');
});

test('the types of the element and the Worker compile without React’s, and know the DOM’s methods', () => {
  const program = `
    import 'pente-rules/element';
    import 'pente-rules/text';
    import { createEngine } from 'pente-rules/worker';
    const engine = createEngine({ worker: () => new Worker('script.js') });
    const board = document.querySelector('pente-board')!;
    board.addEventListener('move', async ({ detail }) => (board.game = detail.game.apply((await engine.think(detail.game)).action)));`;
  writeFileSync(join(app, 'page.mts'), program);
  const options = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2020'];
  expect(node(resolve('node_modules/typescript/bin/tsc'), ...options, 'page.mts')).toBe('');
});

test('React’s JSX knows the element, its properties and its events', () => {
  cpSync('examples/recipes/computer/App.tsx', join(app, 'App.tsx'));
  writeFileSync(
    join(app, 'props.tsx'),
    `// @ts-expect-error A game is not text.
    export const wrong = <pente-board className="board" game="K10" />;
    export const right = <pente-board className="board" key="1" numbers onpoint={({ detail }) => detail.point.length} />;`,
  );
  const types = join(app, 'node_modules/@types');
  mkdirSync(types);
  onTestFinished(() => rmSync(types, { recursive: true }));
  symlinkSync(resolve('node_modules/@types/react'), join(types, 'react'), 'junction');
  const options = [
    '--strict',
    '--noEmit',
    '--module',
    'preserve',
    '--target',
    'es2020',
    '--jsx',
    'react-jsx',
  ];
  expect(node(resolve('node_modules/typescript/bin/tsc'), ...options, 'App.tsx', 'props.tsx')).toBe('');
});

test('the two formats know each other’s games and errors', () => {
  const program = `
    const game = require('pente-rules').Game.fromMoves(['K10', 'L10', 'A1', 'M10']);
    Promise.all([import('pente-rules'), import('pente-rules/analysis')]).then(([{ createStore, isPenteError }, { captureMoves }]) => {
      try { createStore(game).place('K10'); } catch (error) { console.log(captureMoves(game)[0].point, isPenteError(error)); }
    });`;
  expect(node('--eval', program)).toBe('N10 true');
});

test('every entry works through import and require, and only the testing one needs fast-check', () => {
  expect(node('--eval', "require('pente-rules/testing')")).toContain("Cannot find module 'fast-check'");
  symlinkSync(resolve('node_modules/fast-check'), join(app, 'node_modules/fast-check'), 'junction');
  cpSync('test/package/every-entry.mjs', join(app, 'every-entry.mjs'));
  expect(node('every-entry.mjs')).toBe('13 entries work');
});
