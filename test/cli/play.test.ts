import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { variants } from 'pente-rules';
import { decodeGame, readRecords, replay } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import { tempFile } from '../support/files.js';
import { cli } from './run.js';

const play = (lines, args = [], context = {}) =>
  cli(['play', '--max-nodes', '200', '--seed', '1', ...args], { input: lines.join('\n'), ...context });
const lastGame = ({ stdout }) => decodeGame(/pente-rules play (\S+)/.exec(stdout)[1]);

test('the computer answers, and undo goes back to your move', async () => {
  const played = await play(['undo', 'k10', 'K10', 'what', 'A1', 'undo', 'hint', 'help', '', 'quit', 'A2']);
  for (const text of ['no move to take back', 'already a stone on K10', 'not a move', 'Hint: ', 'save FILE'])
    expect(played.stdout).toContain(text);
  expect([played.status, lastGame(played).ply]).toEqual([0, 2]);
});

test.each([
  ['four-in-a-row', ['4', 'd', 'E1'], 'D1 D2 E1'],
  ['pente-plus', ['power A1', 'skip', 'B2'], 'A1 skip B2'],
  ['swap2', ['K10', 'L9', 'M8', 'A1', 'defer', 'A1', 'A2', 'Black'], 'K10 L9 M8 defer A1 A2 black'],
])('every kind of move can be typed in %s', async (rules, lines, history) => {
  const game = lastGame(await play(lines, ['--rules', rules, '--seats', '0,1']));
  expect(game.history.map(({ point, choice }) => point ?? choice).join(' ')).toBe(history);
});

test('a saved game goes on, and saving overwrites no other file', async () => {
  const file = tempFile('my game.sgf');
  const other = tempFile('other.pgn', 'mine');
  const { stdout } = await play([
    'K10',
    `save ${file}`,
    'A1',
    `save ${file}`,
    `save ${other}`,
    `save ${file}.psq`,
    'resign',
    'hint',
  ]);
  expect(stdout).toMatch(/already exists.*Not saved.*You resigned/s);
  expect([replay(readRecords(readFileSync(file))[0]).ply, readFileSync(other, 'utf8')]).toEqual([4, 'mine']);
  expect(lastGame(await play(['T19'], [file])).ply).toBe(6);
});

test('the computer can play itself to the end', async () => {
  expect((await play([], ['--seats', 'none', '--rules', 'four-in-a-row'])).stdout).toMatch(/won with|draw/);
});

test.each([...Object.keys(variants), '{"players":6}'])('each screen of %s fits in 80×24', async (rules) => {
  const { stdout } = await play(
    ['help', 'K10', 'H8', 'L9', 'M8', 'J13', 'M9', 'help'],
    ['--rules', rules, '--seats', '0,1'],
    { isTTY: true },
  );
  const screens = stdout.split('\x1B[H').slice(1, -1).map(stripVTControlCharacters);
  expect(screens.length).toBeGreaterThan(6);
  for (const screen of screens) {
    expect(screen).not.toMatch(/.{80}/);
    expect(screen.split('\n').length).toBeLessThanOrEqual(24);
  }
});
