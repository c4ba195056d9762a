import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { click, home, loaded, page, PHONE, shoot, stones, text, visit } from './site.js';

test('the board leads to the guides, and the reference back to the board', async () => {
  await page.getByRole('link', { name: 'the variants' }).click();
  expect(await text('.col-content')).toContain('Keryo');
  await page.goto(`${home}classes/pente-rules.Game.html`);
  await shoot('docs-game');
  await page.getByRole('link', { name: 'Play in the browser' }).click();
  await loaded();
  await click('K10');
  expect(await stones('white')).toEqual(['K10']);
});

test.each([
  ['React', 'Recipes'],
  ['keryo', 'Variants'],
  ['occupied', 'Errors'],
  ['Game.create', 'Game.create'],
  ['game.place', 'Game.place'],
  ['getting started', 'Getting started'],
])('a search for %s finds %s', async (words, result) => {
  await page.goto(home, { waitUntil: 'networkidle' });
  await page.click('#tsd-search-trigger');
  await page.locator('#tsd-search-input').pressSequentially(words);
  await expect.poll(() => text('#tsd-search-results'), { timeout: 10_000 }).toContain(result);
});

test('a search for install leads to the home page', async () => {
  await page.goto(`${home}documents/Rules.html`, { waitUntil: 'networkidle' });
  await page.click('#tsd-search-trigger');
  await page.locator('#tsd-search-input').pressSequentially('install');
  await page.click('#tsd-search-results a[href$="index.html"]');
  expect(await text('.col-content')).toContain('npm install pente-rules');
});

test('the home page has a board on which the computer answers', async () => {
  await page.goto(home);
  await click('A1');
  await expect.poll(async () => (await stones('black')).length, { timeout: 10_000 }).toBe(6);
  await shoot('docs-home');
  await page.getByRole('button', { name: 'Start again' }).click();
  expect(await stones('black')).toHaveLength(5);
});

test.each([
  ['Rules', 'to capture the pair', 'E4', 'White captured D4 and C4'],
  ['Rules', 'shaded square', 'K11', 'at least 3 points'],
  ['Variants', 'goes poof', 'D4', 'Poof!'],
  ['Variants', 'break the line', 'F3', 'broken at C2'],
  ['Variants', 'may not play on E5', 'E5', 'two open threes'],
  ['Variants', 'Swap2', 'E5 E6 F5', 'must choose a color'],
])('in %s, the live board about "%s" does what it says', async (guide, hasText, points, said) => {
  await page.goto(`${home}documents/${guide}.html`);
  const figure = page.locator('figure', { hasText });
  for (const point of points.split(' ')) await figure.locator(`#${point}`).click();
  expect(await figure.locator('#announcer').textContent()).toContain(said);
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
