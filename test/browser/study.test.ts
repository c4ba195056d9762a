import { annotationsAt, replay } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import {
  click,
  count,
  expectGames,
  goToMove,
  listedMoves,
  MIDDLE_GAME,
  newGame,
  openFile,
  openTab,
  page,
  press,
  reload,
  savedRecord,
  shoot,
  stones,
  text,
  waitForText,
} from './support/site.js';

const LOST = '1. K10 K11 2. L10 L11 3. M10 M11 4. A1 N11 5. J11 O11';

test('a study is a copy, whose variations and notes are kept and can be undone', async () => {
  await newGame();
  await click('K10 L9');
  await goToMove('K10');
  await openTab('Study');
  await click('A1');
  await page.locator('#comment').pressSequentially('odd');
  await press('Make main line');
  await press('Undo edit');
  await reload();
  const record = await savedRecord('SGF');
  expect([replay(record).lastMove, annotationsAt(record, [0, 1])]).toEqual(['L9', { comment: 'odd' }]);
  await openTab('Play');
  expect(await listedMoves()).toBe('K10 L9');
  await expectGames([expect.stringContaining('Study: '), expect.stringMatching(/^Player 1/)]);
});

test('a file that was edited opens again as it is', async () => {
  await openFile('1. K10 L9 1-0');
  await click('A1');
  await openFile('1. K10 L9 1-0');
  await expect.poll(listedMoves).toBe('K10 L9');
  await expectGames([expect.stringContaining('won as white')]);
});

test('the result of a study follows its main line, and comes back with it', async () => {
  await openFile('1. K10 L9 1-0');
  await click('A1');
  await press('Make main line');
  expect(await text('[part=result]')).toBe('');
  await press('Undo edit');
  expect(await text('[part=result]')).toBe('White won.');
});

test('the best three moves are on the board and in a list, which plays them, and the computer plays on', async () => {
  await openFile(MIDDLE_GAME);
  await press('Go to the end');
  await page.locator('#best button').nth(2).waitFor();
  expect(await count('.pente-marks text')).toBe(3);
  await page.locator('#best button').first().click();
  const { length } = await stones('black');
  await press('Play the computer from here');
  expect([await stones('black'), await text('[part=players]')]).toMatchObject([
    { length },
    'Computer, level 4You',
  ]);
});

test('a review gives marks, a graph and the turning point, and only on the line that it covers', async () => {
  await openFile(LOST);
  await press('Review this line');
  await waitForText('#turning-point', 'The game turned at move 7, A1.');
  await page.click('#turning-point');
  expect(await text('[part~=move][aria-current]')).toBe('A1??');
  await page.locator('#best button').first().waitFor();
  await shoot('example-study');
  await click('T19');
  expect(await page.isVisible('#reviewed')).toBe(false);
  await goToMove('K10');
  expect(await page.isVisible('#reviewed')).toBe(true);
});

test('a review says so when another game stops it', async () => {
  await openFile(MIDDLE_GAME);
  await press('Review this line');
  await openFile(LOST);
  await waitForText('#message', 'The review stopped');
});
