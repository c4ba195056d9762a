import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Game } from 'pente-rules';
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

test('a file is replayed, or the error is clear', () => {
  const folder = mkdtempSync(join(tmpdir(), 'pente-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  function replay(text) {
    writeFileSync(join(folder, 'game.pgn'), text);
    return run('replay', join(folder, 'game.pgn'));
  }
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
  expect(run('replay', join(folder, 'missing.pgn'))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^.*no such file.*\n$/),
  });
});
