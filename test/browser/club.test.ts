import { readFileSync } from 'node:fs';
import { namesOf, readRecords } from 'pente-rules/notation';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { tempFile } from '../support/files.js';
import { startClub } from '../examples/club.js';
import { chromiumPath, SCREENSHOTS } from './servers.js';

test('two browsers play a timed Swap2 game across a restart', async () => {
  const file = tempFile('club.json');
  const club = await startClub(file, '--rules', 'swap2', '--names', '<b>Ann</b>,Bo');
  const [ann, bo] = await Promise.all(
    [
      { width: 1100, height: 800 },
      { width: 375, height: 700 },
    ].map(async (viewport, seat) => {
      const browser = await chromium.launch({ executablePath: chromiumPath() });
      onTestFinished(() => browser.close());
      const page = await browser.newPage({ viewport });
      page.on('dialog', (dialog) => dialog.accept());
      await page.goto(club.links[seat].href);
      return page;
    }),
  );
  const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
  async function place(page, point) {
    await page.click(`.playable #${point}`);
    for (const each of [ann, bo]) await each.locator('[part~=move]', { hasText: point }).waitFor();
  }

  for (const point of ['K10', 'L10', 'K12']) await place(ann, point);
  await press(bo, 'Play white');
  await place(ann, 'A1');
  await press(ann, 'Ask to take back');
  await bo.getByText('<b>Ann</b> asks for a take-back.').waitFor();
  await bo.screenshot({ path: `${SCREENSHOTS}/club-phone.png`, fullPage: true });

  await club.kill();
  await bo.getByText('The connection was lost').waitFor();
  await startClub(file, '--port', club.links[0].port);
  await bo.getByText('asks for a take-back').waitFor();
  await press(bo, 'Accept');
  await place(ann, 'M12');
  expect(await ann.textContent('[slot=seat-0]')).toMatch(/^\d+:\d\d$/);
  await press(ann, 'Resign');

  const [download] = await Promise.all([bo.waitForEvent('download'), bo.click('#download')]);
  const [record] = readRecords(readFileSync(await download.path()));
  expect([record.result, record.tags['Player 1 Name'], namesOf(record)]).toEqual([
    'white',
    'Bo',
    ['<b>Ann</b>', 'Bo'],
  ]);
  expect(await ann.locator('b').count()).toBe(0);
  await ann.screenshot({ path: `${SCREENSHOTS}/club-desktop.png` });
});
