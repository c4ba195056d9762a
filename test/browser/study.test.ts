import { annotationsAt } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import {
  click,
  count,
  goToMove,
  listedMoves,
  MIDDLE_GAME,
  openFile,
  openTab,
  page,
  PHONE,
  press,
  reload,
  savedRecord,
  stones,
  text,
  visit,
  waitForText,
} from './site.js';

const LOST_GAME = '1. K10 L9 2. L10 M9 3. M10 A1 4. N10 J10 5. O10';

test('variations and notes are shown, edited and saved', async () => {
  await openFile('1. K10 L9 {near} (1... L10?! 2. G10) 2. N10');
  await openTab('Study');
  await goToMove('1. K10');
  expect(await text('.pente-marks')).toMatch(/^a.*b/);
  await press('b L10');
  await click('H10');
  await page.locator('#comment').pressSequentially('a try');
  await page.selectOption('#glyph', '!');
  for (const [kind, points] of [
    ['triangle', 'K10 L10 K10'],
    ['label', 'J10 J9'],
  ]) {
    await page.selectOption('#marker', kind);
    await click(points);
  }
  expect(await listedMoves()).toEqual(['1. K10', '2. L10?!', '3. H10!']);
  await press('Make main line');
  await press('Delete from here');
  expect(await listedMoves()).toContain('3. G10');
  await press('Undo edit');
  expect(annotationsAt(await savedRecord(), [0, 0, 0])).toEqual({
    comment: 'a try',
    glyph: '!',
    marks: expect.arrayContaining([
      { point: 'L10', shape: 'triangle' },
      { point: 'J10', label: 'A' },
      { point: 'J9', label: 'B' },
    ]),
  });
});

test('the best three moves are on the board and in a list, which plays them', async () => {
  await openFile(LOST_GAME);
  await openTab('Study');
  await goToMove('2. L9');
  await waitForText('#best', '% to win');
  expect([await count('#best button'), await count('.pente-marks text')]).toEqual([3, 3]);
  await goToMove('6. A1');
  await page.locator('#best button', { hasText: 'wins in 2' }).first().click();
  expect(await stones('white')).toHaveLength(4);
});

test('a review goes on off its line, and gives marks, a graph and the turning point', async () => {
  await openFile(LOST_GAME);
  await openTab('Study');
  await press('Review this line');
  await press('Start');
  await click('T19');
  await waitForText(
    '#turning-point',
    /^The game turned at move \d, \w+\. Black's chance fell from \d+% to \d+%/,
  );
  await page.click('#turning-point');
  expect(await page.inputValue('#comment')).toContain('the chance to win fell');
  await page.locator('#graph').click({ position: { x: 2, y: 30 } });
  expect(await stones('white')).toEqual([]);
  await reload();
  expect([await page.isVisible('#graph'), (await listedMoves()).join()]).toEqual([
    true,
    expect.stringContaining('?'),
  ]);
});

test('a review says so when another game stops it', async () => {
  await openFile(MIDDLE_GAME);
  await openTab('Study');
  await press('Review this line');
  await openFile('K10');
  expect(await text('#message')).toContain('The review stopped');
});

test.each([
  ['phone', PHONE],
  ['desktop', undefined],
])('study fits a %s', async (name, device) => {
  await visit(device && { ...device, colorScheme: 'dark' });
  await openFile(`${MIDDLE_GAME} 0-1`);
  await openTab('Study');
  await press('Review this line');
  await page.locator('#graph').waitFor();
  await press('Back');
  await waitForText('#best', /win|lose/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  await page.screenshot({ path: `reports/screenshots/study-${name}.png`, fullPage: true });
});
