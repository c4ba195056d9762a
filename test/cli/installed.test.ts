import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { installPackage } from '../support/package.js';
import { jsonLines } from './run.js';

const folder = mkdtempSync(join(tmpdir(), 'pente-'));
const app = join(folder, 'app');
const bin = join(folder, 'app/node_modules/.bin/pente-rules');
beforeAll(() => {
  installPackage(folder);
});
afterAll(() => rmSync(folder, { recursive: true }));

const run = (args, input = '') => spawnSync(bin, args, { cwd: app, input, encoding: 'utf8' });
const RACE = '1. J10 B1 2. K10 C1 3. M10 D1';

test.each([
  ['--version', '', /^\d+\.\d+\.\d+\n$/],
  ['play', 'K10\nquit\n', /Computer placed a black stone/],
  ['show -', RACE, /O O \. O/],
  ['check -', RACE, /6 moves/],
  ['convert - --to sgf', RACE, /^\(;/],
  ['analyze - --max-nodes 2000', RACE, /L10 +wins in 2/],
  ['solve - --max-moves 2', RACE, /Win in 2: L10/],
  ['review - --max-nodes 2000', RACE, /Better was/],
  ['puzzles - --max-moves 2', 'K10 L9 G10 N9 J12 M9 K9 K8 K11 M10 K13 K12', /\t2\tH11, /],
  ['brain', 'START 15\nINFO max_node 100\nBEGIN\nEND\n', /^OK\n7,7\n$/],
])('%s runs from the tarball', (line, input, output) => {
  expect(run(line.split(' '), input)).toMatchObject({ status: 0, stdout: expect.stringMatching(output) });
});

test('the exit status tells bad input from wrong usage', () => {
  expect([run(['check', 'K10 K10']).status, run(['chek']).status]).toEqual([1, 2]);
});

test("the engine beats the docs' Python brain on the board", () => {
  const engines = [
    '--engine',
    `"${bin}" brain --level 5`,
    '--engine',
    `python3 "${resolve('examples/brain.py')}"`,
  ];
  const results = jsonLines(
    run(['match', ...engines, '--games', '2', '--time-ms', '60000', '--json']).stdout,
  );
  expect(results.map(({ fault, points, wins }) => fault ?? points ?? wins)).toEqual([1, 1, 2]);
});

test('a closed pipe ends it quietly', async () => {
  writeFileSync(join(app, 'many.txt'), `${RACE}\n`.repeat(20_000));
  const child = spawn(bin, ['show', 'many.txt'], { cwd: app });
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect([await once(child, 'close'), errors]).toEqual([[0, null], '']);
});

/** A process that has ended stays listed, with the state Z, until something collects it. */
const isRunning = (id) =>
  /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', id], { encoding: 'utf8' }).stdout);

test.each([
  ['its end', '1', undefined],
  ['a signal', '600000', 'SIGTERM'],
])('no process outlives a match, at %s', async (_, timeMs, signal) => {
  const idFile = join(folder, `ids-${timeMs}`);
  const out = `games-${timeMs}.pgn`;
  const engine = [
    '--engine',
    `"${process.execPath}" "${resolve('test/cli/faulty-brain.mjs')}" hang "${idFile}"`,
  ];
  const child = spawn(
    bin,
    ['match', ...engine, ...engine, '--games', '1', '--time-ms', timeMs, '--out', out],
    { cwd: app },
  );
  const closed = once(child, 'close');
  const ids = () => (existsSync(idFile) ? readFileSync(idFile, 'utf8').trim().split('\n') : []);
  await vi.waitUntil(() => ids().length === 4, 60_000);
  if (signal) {
    expect(ids().every(isRunning)).toBe(true);
    child.kill(signal);
  }
  await closed;
  await vi.waitUntil(() => !ids().some(isRunning), 60_000);
  expect(readdirSync(app).filter((name) => name.startsWith(out))).toEqual(signal ? [] : [out]);
});
