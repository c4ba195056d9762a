import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { click, home, page, PHONE, shoot, stones, text, visit } from './site.js';

test('the board leads to the guides, and the reference back to the board', async () => {
  await page.getByRole('link', { name: 'the variants' }).click();
  expect(await text('.col-content')).toContain('Keryo');
  await page.goto(`${home}classes/pente-rules.Game.html`);
  await shoot('docs-game');
  await page.getByRole('link', { name: 'Play in the browser' }).click();
  await click('K10');
  expect(await stones('white')).toEqual(['K10']);
});

test.each([
  ['React', 'Recipes'],
  ['keryo', 'Variants'],
  ['occupied', 'Errors'],
  ['Game.create', 'create'],
])('a search for %s finds %s', async (words, result) => {
  await page.goto(home, { waitUntil: 'networkidle' });
  await page.click('#tsd-search-trigger');
  await page.locator('#tsd-search-input').pressSequentially(words);
  await expect.poll(() => text('#tsd-search-results'), { timeout: 10_000 }).toContain(result);
});

test('the reference shows Point by its name, and links what an action throws to the errors page', async () => {
  const pages = readdirSync('site', { recursive: true }).filter((name) => name.endsWith('.html'));
  expect(
    pages.filter((name) => />`<\/span><span[^>]*>Z</.test(readFileSync(`site/${name}`, 'utf8'))),
  ).toEqual([]);
  await page.goto(`${home}classes/pente-rules.Game.html`);
  expect(await text('section.tsd-member:has(> #legalmoves) .tsd-signature')).toMatch(/: Point\[\]/);
  for (const method of ['place', 'resign', 'end'])
    expect(
      await text(`section.tsd-member:has(> #${method}) .tsd-tag-throws:has(a[href$="Errors.html"])`),
    ).toContain('game-over');
});

test('no guide scrolls sideways on a phone', async () => {
  await visit(PHONE);
  for (const name of readdirSync('site/documents')) {
    await page.goto(`${home}documents/${name}`);
    expect([name, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([name, 375]);
  }
});
