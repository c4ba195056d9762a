import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Game } from 'pente-rules';
import { readPosition } from 'pente-rules/notation';
import { expect, onTestFinished, test } from 'vitest';
import { SITE_PGN } from '../notation/samples.js';

const node = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8' });
const run = (name, ...args) => node('--import', 'tsx', `examples/${name}.ts`, ...args);

test('the examples compile against the built types', () => {
  expect(node('node_modules/typescript/bin/tsc', '-p', 'examples')).toMatchObject({ stdout: '', status: 0 });
});

test('the terminal game is played to its end', () => {
  expect(run('terminal')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^placed.*\ncaptured.*\nended.*\nResult: \w+/s),
  });
});

test('the planted fault is found in at most 8 stones', () => {
  for (const seed of ['1', '2'])
    expect(run('find-a-fault', seed).stdout).toMatch(
      /^Counterexample: \[Game\.fromMoves\(.*\nAfter action [1-8], .* board differs/,
    );
});

test('games are printed with verdicts that replay', () => {
  const games = run('print-games', 'renju', '3')
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(games).toHaveLength(3);
  for (const { rules, steps } of games) {
    const game = Game.fromJSON({ format: 1, rules, actions: steps.map(({ action }) => action) });
    expect(steps.at(-1)).toMatchObject({ turn: game.turn, outcome: game.outcome, events: game.events });
  }
});

function fileWith(text) {
  const folder = mkdtempSync(join(tmpdir(), 'pente-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'game.pgn'), text);
  return join(folder, 'game.pgn');
}

test('puzzles are mined from a file, past a game that is illegal', () => {
  const { stdout, stderr, status } = run(
    'puzzles',
    fileWith('1. K10 K10\n\n1. J10 A1 2. K10 A19 3. M10 T1 4. L10 H10 5. N10'),
  );
  const [position, ...rest] = stdout.trim().split('\t');
  expect([readPosition(position).stones('white'), ...rest]).toEqual([
    ['J10', 'K10', 'M10'],
    '2',
    expect.stringMatching(/^L10 \w+ \w+$/),
  ]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/game 1: .*occupied.*2 of 2. Puzzles: 1/s)]);
});

test('a file is replayed, or the error is clear', () => {
  const replay = (text) => run('replay', fileWith(text));
  expect(replay(SITE_PGN)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Result: white (line)'),
  });
  expect(replay('K10 I9')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/game.pgn: line 1, column 5: .*\n$/),
  });
  expect(replay('K10 K10')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('game 1: action 2 (black to move): K10 is occupied'),
  });
  expect(run('replay', 'missing.pgn')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^.*no such file.*\n$/),
  });
});
