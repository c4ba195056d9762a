import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'pente-install-'));
const [source, app] = [join(folder, 'source'), join(folder, 'app')];
let packed;

const npm = (cwd, ...args) =>
  execFileSync('npm', args, { cwd, encoding: 'utf8', shell: process.platform === 'win32' });

function node(...args) {
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: app,
    encoding: 'utf8',
    env: { ...process.env, FORCE_COLOR: '0' },
  });
  return (stdout + stderr).trim();
}

beforeAll(() => {
  // Packing would rebuild `dist`, which other tests are reading, so it packs a copy with no scripts.
  for (const path of ['dist', 'src', 'examples', 'README.md', 'LICENSE'])
    cpSync(path, join(source, path), { recursive: true });
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  [packed] = JSON.parse(npm(source, 'pack', '--json'));
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{}');
  npm(app, 'install', '--offline', '--no-audit', '--no-fund', join(source, packed.filename));
});

afterAll(() => rmSync(folder, { recursive: true }));

test('the tarball holds the build and nothing else, and brings no dependency', () => {
  expect(packed.files.map(({ path }) => path).filter((path) => !path.startsWith('dist/'))).toEqual([
    'LICENSE',
    'README.md',
    'package.json',
  ]);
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
  expect(node('every-entry.mjs')).toBe('6 entries work');
});
