import axe from 'axe-core';
import { variants } from 'pente-rules';
import { judge, solve } from 'pente-rules/engine';
import { readPosition } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import puzzles from '../../examples/board/play/puzzles.json';
import {
  click,
  count,
  expectGames,
  goToMove,
  listedMoves,
  MIDDLE_GAME,
  newGame,
  openTab,
  page,
  PHONE,
  pickGame,
  press,
  savedRecord,
  shoot,
  stones,
  text,
  visit,
  waitForText,
} from './site.js';

const players = () => page.locator('#players li').allTextContents();

test('a first visit is a game against the computer, which also answers a move that is played again', async () => {
  await shoot('first-visit');
  for (let round = 0; round < 2; round++) {
    await click('K10');
    await waitForText('#status', 'You must play at least 3 points from K10');
    expect(await stones('black')).toHaveLength(1);
    await press('Take back');
    expect(await stones('white')).toEqual([]);
  }
});

test('the dialog changes nothing until it is confirmed, and a game keeps its players and level', async () => {
  await newGame('standard', 'pc', { level: 2 });
  await click('K10');
  await waitForText('#status', 'You (white) to move');
  await press('New game');
  await page.selectOption('#seat-0', 'computer');
  await page.selectOption('#variant', 'keryo');
  await shoot('new-game');
  await press('Cancel');
  expect([await players(), (await listedMoves()).length]).toEqual([['You', 'Computer, level 2'], 2]);

  await press('Resign');
  await newGame('standard', 'cp', { level: 5 });
  await waitForText('#status', 'You (black) to move');
  await expectGames([
    expect.stringMatching(/^You – Computer, level 2Black won · \d{4}\.\d\d\.\d\d · Pente$/),
  ]);
  await pickGame('level 2');
  expect(await text('#status')).toBe('Computer, level 2 won. You resigned.');
  expect((await savedRecord()).tags).toMatchObject({ 'Player 1 Name': 'You', Result: '0-1' });
});

test('with four colors any seat can be yours', async () => {
  await newGame('standard', 'ccpc', { colors: 4 });
  await waitForText('#status', 'You (red) to move');
  expect(await listedMoves()).toHaveLength(2);
});

test('every variant starts, and Renju has its own letters', async () => {
  for (const [name, { width, height }] of Object.entries(variants)) {
    await newGame(name);
    expect(await count('[role=gridcell]')).toBe(width * height);
  }
  await newGame('renju');
  await click('H8 J9');
  expect(await listedMoves()).toEqual(['1. H8', '2. I9']);
});

test('after a swap the players keep their seats, and a file names them by color', async () => {
  await newGame('swap2');
  await click('K10 L10 K12');
  await press('Play white');
  expect([await players(), (await savedRecord()).tags['Player 1 Name']]).toEqual([
    ['Player 2', 'Player 1'],
    'Player 2',
  ]);
});

test('a move that is taken back stays as a variation, and trying again does not change a finished game', async () => {
  await newGame();
  await click('K10 A1 L10 A2 M10 A3 N10 T1');
  await press('Take back');
  await click('A4 O10');
  await goToMove('7. N10');
  expect(await page.locator('#variations button').allTextContents()).toEqual(['a A4', 'b T1']);
  await click('T19 T18');
  expect((await savedRecord()).result).toBe('white');
});

test('the computer waits while you look back, and nobody else can play its stone', async () => {
  await newGame('tournament', 'cp');
  await waitForText('#status', 'You (black) to move');
  expect(await page.isDisabled('#take-back')).toBe(true);
  await goToMove('Start');
  await click('K10');
  expect(await stones('white')).toEqual([]);
  await press('Let the computer play from here');
  await waitForText('#status', 'You (black) to move');
});

test('a failed Worker is reported, and trying again goes on with the game', async () => {
  await page.evaluate(() => {
    const Working = Worker;
    window.Worker = function () {
      window.Worker = Working;
      throw new Error('out of threads');
    };
  });
  await click('K10');
  await waitForText('#failures', /The computer stopped: .*out of threads/);
  expect(await count('.thinking')).toBe(0);
  await shoot('failure');
  await press('Try again');
  await waitForText('#moves', '2. ');
  expect(await text('#failures')).toBe('');
});

test('threats, numbers and a hint are shown on request', async () => {
  await newGame();
  await click(MIDDLE_GAME);
  await press('Hint');
  await waitForText('#message', /Hint: [A-T]\d+/);
  expect([await count('.pente-marks path'), await count('.pente-arrows path')]).toEqual([1, 0]);
  for (const box of ['#threats', '#numbers']) await page.check(box);
  expect(Math.min(await count('.pente-arrows path'), await count('.pente-numbers text'))).toBeGreaterThan(0);
  await shoot('desktop');
});

test('each puzzle has one shortest win, of the length that it states', () => {
  for (const { position, moves } of puzzles)
    expect(solve(readPosition(position), { maxMoves: moves })).toMatchObject({
      moves,
      solutions: { length: 1 },
    });
});

test('a puzzle takes a wrong move back, and answers a right one with the longest defense', async () => {
  await press('Solve a puzzle');
  await waitForText('#task', /Puzzle 1 of \d+: \w+ wins in 2 moves/);
  await shoot('puzzle');
  await click('A1');
  await waitForText('#message', 'Try again');
  expect(await listedMoves()).toEqual([]);

  const game = readPosition(puzzles[0].position);
  const [move] = solve(game, { maxMoves: 2 }).solutions;
  const { reply } = judge(game, move, { maxMoves: 6 });
  await click(move.point);
  await waitForText('#moves', reply.point);
  await click(solve(game.apply(move).apply(reply), { maxMoves: 1 }).solutions[0].point);
  await waitForText('#task', 'Solved!');
  await expectGames([]);
});

test.each([
  [960, 1000],
  [1024, 900],
  [1440, 760],
  [375, 667],
  [667, 375],
])('at %i×%i the board and the buttons are in view', async (width, height) => {
  await visit({ ...(width < 700 && PHONE), viewport: { width, height } });
  for (const part of ['#board', '#back', '#new-game']) {
    const box = await page.locator(part).boundingBox();
    expect([
      part,
      Math.min(box.x, box.y) >= 0,
      box.x + box.width <= width,
      box.y + box.height <= height,
    ]).toEqual([part, true, true, true]);
  }
  await shoot(`size-${width}`);
});

test.each(['light', 'dark'])('axe finds no fault on any tab of a %s page', async (colorScheme) => {
  await visit({ colorScheme });
  await newGame();
  await click('K10 L10');
  await page.evaluate(axe.source);
  for (const tab of ['Play', 'Study', 'Games', 'Share']) {
    await openTab(tab);
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => `${tab}: ${id} ${nodes[0].html}`)).toEqual([]);
  }
});
