import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { installPackage } from '../support/package.js';

const folder = mkdtempSync(join(tmpdir(), 'pente-install-'));
let app;

function node(...args) {
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: app,
    encoding: 'utf8',
    env: { ...process.env, FORCE_COLOR: '0' },
  });
  return (stdout + stderr).trim();
}

/** The strictest flags that bear on a library's types. */
const STRICTEST = [
  '--strict',
  '--exactOptionalPropertyTypes',
  '--noUncheckedIndexedAccess',
  '--noPropertyAccessFromIndexSignature',
  '--noImplicitOverride',
  '--target',
  'es2020',
];
const compile = (...args) => node(resolve('node_modules/typescript/bin/tsc'), ...STRICTEST, ...args);

function linkFastCheck() {
  const link = join(app, 'node_modules/fast-check');
  symlinkSync(resolve('node_modules/fast-check'), link, 'junction');
  onTestFinished(() => rmSync(link));
}

beforeAll(() => {
  app = installPackage(folder);
});
afterAll(() => rmSync(folder, { recursive: true }));

test('the tarball holds the build, the manual and the examples to copy, and brings no dependency', () => {
  expect(
    readdirSync(join(app, 'node_modules/pente-rules'), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => relative(join(app, 'node_modules/pente-rules'), join(parentPath, name)))
      .filter((path) => !/^(dist|docs)\/|^examples\/(club\/|mcts|spanish)/.test(path))
      .sort(),
  ).toEqual(['CHANGELOG.md', 'CONTRIBUTING.md', 'LICENSE', 'README.md', 'package.json']);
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

const MAYBE =
  'declare const maybe: <Value>(value: Value) => Value | undefined; declare const game: import("pente-rules").Game;';
const ALONE = {
  '': "import { Game } from 'pente-rules'; Game.create({ size: maybe(9), gravity: maybe(false) }).place('A1', { power: maybe(false) });",
  '/notation': `import { annotate, annotationsAt, toRecord, writePgn } from 'pente-rules/notation';
    const record = toRecord(game);
    writePgn([game, annotate(record, [], annotationsAt(record, []))]);
    // @ts-expect-error A record cannot hold a color.
    annotate(record, [], { marks: [{ point: 'A1', shape: 'cross', color: 'red' }] });`,
  '/analysis': "import { playout } from 'pente-rules/analysis'; playout(game, { maxActions: maybe(1) });",
  '/engine': "import { think } from 'pente-rules/engine'; think(game, { seed: maybe(1) });",
  '/svg': "import { renderSvg } from 'pente-rules/svg'; renderSvg(game, { title: maybe('') });",
  '/text': "import { describeGame } from 'pente-rules/text'; describeGame(game, { names: maybe(['Ann']) });",
  '/table': `import { Table } from 'pente-rules/table';
    Table.create(game, { names: maybe(['Ann']) }).check(JSON.parse('') as unknown, { seat: 0, now: maybe(0) });`,
  '/testing': "import { gameArbitrary } from 'pente-rules/testing'; gameArbitrary({ maxPly: maybe(1) });",
  '/worker': `import { createEngine } from 'pente-rules/worker';
    void createEngine({ worker: () => new Worker('script.js') }).think(game, { signal: maybe(AbortSignal.abort()) });`,
  '/element': `import 'pente-rules/element';
    const board = document.querySelector('pente-board')!;
    board.addEventListener('move', ({ detail }) => (board.game = detail.game));`,
  '/viewer': `import 'pente-rules/viewer';
    const viewer = document.querySelector('pente-viewer')!;
    viewer.addEventListener('move', ({ detail }) => (viewer.game = detail.game));
    viewer.addEventListener('edit', ({ detail }) => detail.kind === 'remove' || viewer.shownGame.ply);`,
  '/puzzle': `import 'pente-rules/puzzle';
    const puzzle = document.querySelector('pente-puzzle')!;
    puzzle.addEventListener('attempt', ({ detail }) => detail.verdict);
    puzzle.addEventListener('refusal', ({ detail }) => detail.code);`,
};

test.each(Object.entries(ALONE))(
  'pente-rules%s compiles alone, with the strictest flags and without React’s types',
  (entry, code) => {
    if (entry === '/testing') linkFastCheck();
    writeFileSync(join(app, 'alone.mts'), `${MAYBE}\n${code}`);
    expect(compile('--noEmit', '--skipDefaultLibCheck', '--module', 'nodenext', 'alone.mts')).toBe('');
  },
);

test('React’s JSX knows the elements, and takes only attributes that a server can render', () => {
  cpSync('examples/recipes/computer/App.tsx', join(app, 'App.tsx'));
  writeFileSync(
    join(app, 'props.tsx'),
    `import 'pente-rules/puzzle';
    import 'pente-rules/viewer';
    // @ts-expect-error A game is not text.
    export const game = <pente-board className="board" game="K10" />;
    // @ts-expect-error A server leaves a list out.
    export const seats = <pente-board seats={[]} />;
    // @ts-expect-error And false too.
    export const coordinates = <pente-viewer coordinates={false} />;
    export const board = <pente-board key="1" numbers seats="" coordinates="false" onpoint={({ detail }) => detail.point.length} />;
    export const viewer = <pente-viewer at="end" game-number={2} record={undefined} onedit={({ detail }) => detail.kind} />;
    export const puzzle = <pente-puzzle win-in={2} position="" crop />;`,
  );
  const types = join(app, 'node_modules/@types');
  mkdirSync(types);
  onTestFinished(() => rmSync(types, { recursive: true }));
  symlinkSync(resolve('node_modules/@types/react'), join(types, 'react'), 'junction');
  expect(compile('--noEmit', '--module', 'preserve', '--jsx', 'react-jsx', 'App.tsx', 'props.tsx')).toBe('');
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
  linkFastCheck();
  cpSync('test/package/every-entry.mjs', join(app, 'every-entry.mjs'));
  expect(node('every-entry.mjs')).toBe('13 entries work');
});
