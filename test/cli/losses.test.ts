// The command loses nothing that a person has, and says what it leaves out.
import { existsSync, linkSync, readFileSync, symlinkSync } from 'node:fs';
import { Game } from 'pente-rules';
import { encodeGame } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import { tempFile } from '../support/files.js';
import { cli, jsonLines } from './run.js';

const TWO = '(;GM[4]SZ[15]PB[Ann]RE[B+R];B[hh]C[x](;W[ii]TR[aa];B[jj])(;W[aa]))(;GM[4]SZ[15];B[cc];W[dd])';
const convert = (input, ...flags) => cli(['convert', '-', ...flags], { input });

test.each(['review', 'puzzles', 'show', 'convert --to sgf'])(
  '%s refuses to replace its input',
  async (command) => {
    const file = tempFile('a.sgf', TWO);
    symlinkSync(file, `${file}.soft`);
    linkSync(file, `${file}.hard`);
    for (const out of [file, `${file}.soft`, `${file}.hard`]) {
      const { status } = await cli([...command.split(' '), file, '--out', out]);
      expect([status, readFileSync(file, 'utf8')]).toEqual([2, TWO]);
    }
  },
);

test.each([
  [
    'moves',
    [],
    'variations, comments, marks, tags, results.\nTo read it back, add: --rules gomoku --one-game-per-line\n',
  ],
  ['link', [], 'a link cannot hold them: variations, comments, marks, tags, results.\n'],
])('%s says once what it leaves out', async (format, flags, note) => {
  const { stderr } = await convert(TWO, '--to', format, ...flags);
  expect(stderr.endsWith(note), stderr).toBe(true);
  expect(stderr.split('\n').length).toBeLessThanOrEqual(3);
});

test.each(['1. K10\n1. L9', '1. K10 L9\n1. K10 M9', '1. K10\n1. K10 L9 2. M9', '(;GM[4]SZ[13];B[ii];W[jj])'])(
  '%j reads back with the flags that are named',
  async (input) => {
    const { stdout, stderr } = await convert(input, '--to', 'moves');
    const flags = /add: (.*)/.exec(stderr)?.[1].match(/"[^"]*"|\S+/g) ?? [];
    const back = await convert(stdout, '--to', 'link', ...flags.map((flag) => flag.replaceAll('"', '')));
    expect(back.stdout).toBe((await convert(input, '--to', 'link')).stdout);
  },
);

test('lines that show their own games need no flag', async () => {
  expect((await convert('1. K10 L9\n1. K10 M9', '--to', 'moves')).stderr).toBe('');
});

test('a wrapped list is refused with both flags named, and read with either', async () => {
  const wrapped = 'K10, L9\nN10, M7';
  const { stderr } = await convert(wrapped, '--to', 'pgn');
  expect(stderr).toContain('pass --no-one-game-per-line or --one-game-per-line');
  expect((await convert(wrapped, '--to', 'moves', '--no-one-game-per-line')).stdout).toBe(
    'K10, L9, N10, M7\n',
  );
  expect((await convert(wrapped, '--to', 'moves', '--one-game-per-line')).stdout).toBe(`${wrapped}\n`);
  expect(
    (await convert(wrapped, '--to', 'pgn', '--one-game-per-line', '--no-one-game-per-line')).status,
  ).toBe(2);
});

test("a link's result is kept, or refused if it cannot be true", async () => {
  const link = (game, fields) => `https://example.com/#game=${encodeGame(game)}${fields}`;
  const game = Game.fromMoves(['K10', 'L9']);
  for (const fields of ['&result=white', '&at=1&result=white', '&result=white&at=1).'])
    expect((await convert(link(game, fields), '--to', 'pgn')).stdout).toContain('1. K10 L9 1-0');
  expect((await convert(link(game, '&result=white'), '--to', 'link')).stderr).toContain('results');
  for (const wrong of [link(game, '&result=red'), link(game.resign(0), '&result=white'), link(game, '&at=x')])
    expect((await convert(wrong, '--to', 'pgn')).status).toBe(1);
});

test('an illegal variation is reported', async () => {
  expect(await convert('1. K10 L9 (1... K10)', '--to', 'sgf')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('in a variation'),
  });
});

test('links and JSON take the rules and the encoding, and refuse the style of a list', async () => {
  const game = Game.fromMoves(['K10', 'L9']);
  for (const text of [encodeGame(game), JSON.stringify(game)]) {
    const input = Buffer.from(text, 'utf16le');
    const { stdout } = await convert(input, '--to', 'json', '--rules', 'keryo', '--encoding', 'utf-16le');
    expect(jsonLines(stdout)[0].rules.capturedStonesToWin).toBe(15);
    expect((await convert(text, '--to', 'json', '--style', 'relative')).status).toBe(1);
  }
});

test('an array of saves is read game by game', async () => {
  const input = JSON.stringify(
    [Game.fromMoves(['K10']), { format: 9 }, Game.fromMoves(['A1', 'A2'])],
    null,
    2,
  );
  const { status, stdout } = await cli(['check', '-', '--json'], { input });
  expect([status, jsonLines(stdout)]).toMatchObject([
    1,
    [
      { game: 1, moves: 1 },
      { game: 3, moves: 2 },
    ],
  ]);
});

test('JSON holds a game of any length, and its variations', async () => {
  const long = await convert('A1 A2 '.repeat(5000), '--to', 'json');
  expect((await convert(long.stdout, '--to', 'moves')).stdout.split(', ')).toHaveLength(10_000);
  const tree = await convert(TWO, '--to', 'json');
  expect((await convert(tree.stdout, '--to', 'sgf')).stdout).toBe((await convert(TWO, '--to', 'sgf')).stdout);
});

test("a question in Renju's lettering is answered in it", async () => {
  const ask = (...args) => cli([...args, '--rules', 'renju']);
  expect((await ask('solve', 'h8a1i8a3j8a5', '--max-moves', '2')).stdout).toContain('G8 or K8');
  expect((await ask('show', 'h8i9')).stdout).toContain('H I J');
  expect((await ask('check', 'h8i9i9')).stderr).toContain('I9 is occupied');
  expect((await ask('convert', 'h8i9', '--to', 'moves')).stdout).toBe('h8, i9\n');
  expect((await ask('check', 'h8 j9')).stderr).toMatch(/--style renju.*--style points/);
  const played = await cli(['play', '--rules', 'renju', '--style', 'renju', '--seats', '0,1'], {
    input: 'h8\ni9\n',
  });
  expect(played.stdout).toContain('stone on I9');
});

test('blank names are not printed', async () => {
  expect((await cli(['check', '(;GM[4]PB[]PW[];B[hh])'])).stdout).not.toContain('against');
});

test('quotes around a name to save under are no part of it', async () => {
  const file = tempFile('my game.pgn');
  await cli(['play', '--seats', '0,1'], { input: `K10\nsave "${file}"\n` });
  expect(existsSync(file)).toBe(true);
});

test('a brain may suggest its moves', async () => {
  const engines = ['suggest', 'none low'].flatMap((fault) => [
    '--engine',
    `"${process.execPath}" test/cli/faulty-brain.mjs ${fault.replace(' ', " '' ")}`,
  ]);
  const { stdout } = await cli([
    'match',
    ...engines,
    '--games',
    '1',
    '--rules',
    'freestyle',
    '--time-ms',
    '5000',
    '--json',
  ]);
  expect(jsonLines(stdout)[0].outcome.reason).toBe('line');
});
