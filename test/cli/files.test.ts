import { lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import { Game } from 'pente-rules';
import { annotationsAt, decodeGame, encodeGame, readPosition, readRecords } from 'pente-rules/notation';
import { describe, expect, test } from 'vitest';
import { SITE_PGN } from '../notation/samples.js';
import { tempFile } from '../support/files.js';
import { cli, jsonLines } from './run.js';

const THREE = 'K10 A1 L10 A3 M10 A5';
const MIXED = '1. K10 L9\n1. K10 I9\n1. K10 K10\n1. K10 M7 2. N10\n';

describe('usage', () => {
  test('the help has an example for each command, and fits in 80 columns', async () => {
    const { stdout } = await cli(['--help']);
    const names = [...stdout.matchAll(/\$ pente-rules (\w+)/g)].map(([, name]) => name);
    expect(names).toHaveLength(10);
    for (const name of names) {
      const help = await cli([name, '-h']);
      expect(help).toEqual({
        status: 0,
        stderr: '',
        stdout: expect.stringContaining(`Example:\n  pente-rules ${name}`),
      });
      expect(stdout + help.stdout).not.toMatch(/.{81}/);
      expect(await cli(['help', name])).toEqual(help);
    }
    expect((await cli(['--version'])).stdout.trim()).toBe(
      JSON.parse(readFileSync('package.json', 'utf8')).version,
    );
  });

  test.each([
    ['', /name a command/],
    ['analyse K10', /Did you mean analyze\?/],
    ['constructor', /no command constructor\.\n/],
    ['check K10 --jsn', /Did you mean --json\?/],
    ['check', /needs an INPUT/],
    ['brain K10', /only options/],
    ['convert K10', /--to is needed/],
    ['convert K10 --to doc', /--to: "doc" is not one of/],
    ['solve K10 --max-moves 1.5', /whole number/],
    ['show K10 --at', /--at/],
    ['show K10 --rules chess', /--rules: /],
    ['show K10 --rules {x', /--rules: /],
    ['play --level 9', /from 1 to 8/],
    ['play --seats 2', /seats 0 to 1/],
    ['play -', /standard input/],
    ['match --engine a', /twice/],
    ['match --engine a --engine b --rules swap2', /no swap2 opening/],
    ['match --engine a --engine b --out a.psq', /one game/],
    ['match --engine "a --engine b', /unclosed quote/],
  ])('%j is wrong usage', async (line, message) => {
    expect(await cli(line.split(' ').filter(Boolean))).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});

describe('input', () => {
  test('a file, standard input, a link, an address, a save and a list give the same board', async () => {
    const game = Game.fromMoves(['K10', 'L9']);
    const expected = await cli(['show', 'K10 L9']);
    expect(expected.stdout).toMatch(/\n 9 {2}(\. ){9}\.\(X\)\..*White to move\.\n$/s);
    for (const inputs of [
      [tempFile('a b.txt', Buffer.from('\uFEFF1. K10 L9\r\n', 'utf16le'))],
      [tempFile('save.json', `\uFEFF${JSON.stringify(game, null, 2)}`)],
      ['-'],
      [encodeGame(game)],
      [`https://example.com/play/#game=${encodeGame(game.place('A1'))}&at=2`],
      ['K10', 'L9'],
      ['K10 L9 A1', '--at', '2'],
    ])
      expect(await cli(['show', ...inputs], { input: 'k10,l9' })).toEqual(expected);
  });

  test.each([
    [['check', 'K10.pgn'], /^K10.pgn: there is no such file\n$/],
    [['check', 'test'], /folder/],
    [['check', '1CAtGQsWUj'], /cut short/],
    [['check', '-', '--max-bytes', '3'], /--max-bytes/],
    [['check', '-', '--max-actions', '1', '--game', '2'], /over 1 actions/],
    [['check', '-', '--game', '2'], /no game 2/],
    [['show', '-', '--at', '3'], /no move 3/],
    [['analyze', 'K10 Resign'], /game is over/],
    [['convert', '-', '--to', 'psq'], /captures/],
    [['convert', '-', '--to', 'pgn', '--out', 'missing/a.pgn'], /cannot write missing\/a.pgn/],
  ])('%j is bad input', async (args, message) => {
    expect(await cli(args, { input: 'K10 L9' })).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });

  test('a broken game is reported, and the rest go on under their own numbers', async () => {
    const { status, stdout, stderr } = await cli(['check', '-', '--json'], { input: MIXED });
    expect(jsonLines(stdout)).toMatchObject([
      { game: 1, moves: 2 },
      { game: 4, moves: 3 },
    ]);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^line 2, column 8: .*\ngame 3 \(line 3\): .*occupied.*\n$/),
    ]);
    expect(await cli(['check', '-', '--game', '4'], { input: MIXED })).toMatchObject({
      status: 0,
      stdout: 'game 4: 3 moves. Black to move.\n',
    });
    expect(await cli(['check', '1. K10 L9 (K10)'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('variation'),
    });
  });

  test('control characters never reach the terminal, and a file keeps them', async () => {
    const text = '[Player 1 Name "a\x1B]0;x\x07\x9B"]\n[Result "1-0"]\n\n1. K10 {\x1B[2J} L9 1-0';
    const file = tempFile('\x1B[2J.pgn', `${text}\n\n[Game "\x1B[2J"]`);
    for (const args of [
      ['check'],
      ['check', '--json'],
      ['convert', '--to', 'sgf'],
      ['review', '--max-nodes', '100'],
    ]) {
      const { stdout, stderr } = await cli([...args, file]);
      expect(stdout).toContain(']0;x');
      expect(stdout + stderr).not.toMatch(/(?![\r\n])\p{Cc}/u);
    }
    const out = tempFile('out.pgn');
    await cli(['convert', '-', '--to', 'pgn', '--out', out], { input: text });
    expect(readRecords(readFileSync(out))[0].root).toEqual(readRecords(text)[0].root);
  });
});

test('color is only for a terminal that wants it', async () => {
  const hasColor = async (context) => (await cli(['show', 'K10'], context)).stdout.includes('\x1B');
  expect([
    await hasColor({ isTTY: true }),
    await hasColor({}),
    await hasColor({ isTTY: true, env: { NO_COLOR: '1' } }),
  ]).toEqual([true, false, false]);
});

test('show gives one SVG with plain colors, or JSON', async () => {
  const { stdout, status } = await cli(['show', '1. K10\n1. A1', '--svg']);
  expect([status, stdout.match(/<svg/g).length, stdout.includes('var(')]).toEqual([1, 1, false]);
  const [{ position }] = jsonLines((await cli(['show', 'K10', '--json'])).stdout);
  expect(readPosition(position).stones('white')).toEqual(['K10']);
});

describe('convert', () => {
  test.each(['pgn', 'sgf', 'json', 'link', 'moves'])('two games come back from %s', async (format) => {
    const input = `${SITE_PGN}\n\n${SITE_PGN}`;
    const { stdout } = await cli(['convert', '-', '--to', format], { input });
    const back = await cli(['convert', '-', '--to', 'moves'], { input: stdout });
    expect(back.stdout).toEqual((await cli(['convert', '-', '--to', 'moves'], { input })).stdout);
    expect(back.stdout).toMatch(/^(K10, .*\n){2}$/);
  });

  test('JSON comes back after another program has sorted its keys', async () => {
    const [record] = jsonLines((await cli(['convert', 'K10 L9', '--to', 'json'])).stdout);
    const input = JSON.stringify(
      Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1))),
      null,
      2,
    );
    expect((await cli(['convert', '-', '--to', 'moves'], { input })).stdout).toBe('K10, L9\n');
  });

  test('a .psq file gets one game', async () => {
    const { status, stdout } = await cli(['convert', '1. H8 G9\n1. A1', '--rules', 'gomoku', '--to', 'psq']);
    expect([status, readRecords(stdout).length]).toEqual([1, 1]);
  });

  test('half an answer replaces no file, and a whole one is written through a symbolic link', async () => {
    const file = tempFile('games.txt', MIXED);
    const source = tempFile('source.txt', MIXED);
    expect(await cli(['convert', source, '--to', 'sgf', '--out', file])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('not changed'),
    });
    expect([readFileSync(file, 'utf8'), readdirSync(dirname(file))]).toEqual([MIXED, ['games.txt']]);
    await cli(['convert', file, '--to', 'sgf', '--out', `${file}.sgf`]);
    expect(readRecords(readFileSync(`${file}.sgf`))).toHaveLength(3);

    symlinkSync(file, `${file}.link`);
    await cli(['convert', source, '--game', '4', '--to', 'moves', '--out', `${file}.link`]);
    expect([readFileSync(file, 'utf8'), lstatSync(`${file}.link`).isSymbolicLink()]).toEqual([
      'K10, M7, N10\n',
      true,
    ]);
  });
});

describe('the engine', () => {
  test('analyze and solve', async () => {
    expect((await cli(['analyze', THREE, '--lines', '2', '--max-nodes', '5000'])).stdout).toMatch(
      /^.*\n( {2}[JN]10 +wins in 2 .*\n){2}$/,
    );
    const solved = async (...args) => (await cli(['solve', ...args])).stdout;
    expect(await solved(THREE, '--max-moves', '2')).toContain('Win in 2: J10 or N10');
    expect(await solved(THREE, '--max-moves', '4', '--at', '4', '--max-nodes', '5')).toContain('Unknown');
    expect(await solved(THREE, '--max-moves', '1')).toContain('no forced win');
    expect(JSON.parse(await solved(THREE, '--max-moves', '1', '--json'))).toEqual({
      game: 1,
      status: 'none',
    });
  });

  test("review adds to the file's own comments, once", async () => {
    const args = ['review', '-', '--max-nodes', '3000'];
    const { stdout } = await cli(args, { input: '1. K10 L9 2. L10 M9 3. M10 N9 4. A1 {oops} O9 5. A2 P9' });
    expect(annotationsAt(readRecords(stdout)[0], Array(7).fill(0))).toMatchObject({
      glyph: '??',
      comment: expect.stringMatching(/^oops\nMissed win: .* Better was [JN]10/),
    });
    expect((await cli(args, { input: stdout })).stdout).toBe(stdout);
    expect(jsonLines((await cli([...args, '--json'], { input: stdout })).stdout)[0].turningPoint).toBeTypeOf(
      'number',
    );
  });

  test('puzzles leaves out a position that another move also wins', async () => {
    const game = '1. K10 L9 2. G10 N9 3. J12 M9 4. K9 K8 5. K11 M10 6. K13 K12';
    const twoWins = '1. J10 A1 2. K10 A19 3. M10 T1';
    const { stdout, stderr } = await cli(['puzzles', '-', '--json', '--max-moves', '2'], {
      input: `${game}\n${game}\n${twoWins}`,
    });
    const puzzles = jsonLines(stdout);
    expect(puzzles).toMatchObject([{ game: 1, moves: 2, solution: { point: 'H11' } }]);
    expect([decodeGame(puzzles[0].link).ply, stderr]).toEqual([
      12,
      expect.stringContaining('Puzzles found: 1'),
    ]);
  });
});
