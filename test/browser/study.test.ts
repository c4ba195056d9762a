import { annotationsAt, readRecords } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import {
  click,
  count,
  download,
  goToMove,
  listedMoves,
  MIDDLE_GAME,
  openFile,
  openTab,
  page,
  PHONE,
  press,
  shoot,
  stones,
  text,
  visit,
  waitForText,
} from './site.js';

test('variations and notes are shown, edited and saved', async () => {
  await openFile('1. K10 L9 {near} (1... L10?! 2. G10) 2. N10');
  await openTab('Study');
  await goToMove('2. L10?!');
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
  expect([
    await listedMoves(),
    await text('.pente-marks'),
    await page.locator('#moves i').allTextContents(),
  ]).toEqual([['1. K10', '2. L9', '2. L10?!', '3. G10', '3. H10!', '3. N10'], 'AB', ['near', 'a try']]);
  await press('Make main line');
  await shoot('study');

  await goToMove('2. L9');
  await press('Delete from here');
  expect(await listedMoves()).not.toContain('3. N10');
  await press('Undo edit');
  expect(await stones('black')).toEqual(['L9']);
  expect(annotationsAt(readRecords(await download('PGN'))[0], [0, 0, 0])).toEqual({
    comment: 'a try',
    glyph: '!',
    marks: expect.arrayContaining([
      { point: 'L10', shape: 'triangle' },
      { point: 'J10', label: 'A' },
      { point: 'J9', label: 'B' },
    ]),
  });
});

test('a file’s illegal variation is struck out, and cannot be entered', async () => {
  await openFile('1. K10 L9 (1... K10) 2. N10');
  await goToMove('2. L9');
  await page.press('#moves', 'ArrowDown');
  expect([await count('#moves s'), await text('#message'), await stones('black')]).toEqual([
    1,
    expect.stringContaining('occupied'),
    ['L9'],
  ]);
});

test('the engine gives a chance or a forced win, and a review marks the mistakes', async () => {
  await openFile('1. K10 K11 2. L10 L12 3. M10 A19 4. A1 J10 5. T1');
  await openTab('Study');
  await goToMove('2. K11');
  await waitForText('#opinion', /^White: \d+% to win, with/);
  await goToMove('6. A19');
  await waitForText('#opinion', 'White has a forced win within 2');

  await press('Review this line');
  expect(await page.isVisible('#review-progress')).toBe(true);
  await waitForText('#message', 'The review is done');
  expect([await listedMoves(), await text('#moves')]).toEqual([
    expect.arrayContaining(['6. A19??', '7. A1?']),
    expect.stringMatching(/Allows a forced win within 2.*Misses a forced win within 2/),
  ]);
  await shoot('review');
  await press('Undo edit');
  expect(await listedMoves()).toHaveLength(9);
});

test('study fits a phone', async () => {
  await visit(PHONE);
  await openFile(MIDDLE_GAME);
  await openTab('Study');
  await waitForText('#opinion', 'win');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await page.screenshot({ path: 'reports/screenshots/phone-study.png', fullPage: true });
});
