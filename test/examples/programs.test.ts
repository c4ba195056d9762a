import { spawnSync } from 'node:child_process';
import { Game } from 'pente-rules';
import { expect, test } from 'vitest';

const node = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8' });
const run = (name, ...args) => node('--import', 'tsx', `examples/${name}.ts`, ...args);

test('the examples compile against the built types', () => {
  expect(node('node_modules/typescript/bin/tsc', '-p', 'examples')).toMatchObject({ stdout: '', status: 0 });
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
