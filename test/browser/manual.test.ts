import { readdirSync, readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { arrive, click, home, page, PHONE, shoot, stones, text, visit } from './support/site.js';

async function search(words) {
  await page.goto(home, { waitUntil: 'networkidle' });
  await page.click('#tsd-search-trigger');
  await page.locator('#tsd-search-input').pressSequentially(words);
}

test('the board leads to the guides, and the reference back to the board', async () => {
  await visit('');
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
  ['Game.create', 'Game.create'],
  ['game.place', 'Game.place'],
  ['place()', 'Game.place'],
  ['Messages', 'Messages'],
  ['pente-board', 'The board element'],
  ['pente-rules/notation', 'pente-rules/notation'],
  ['getting started', 'Getting started'],
])('a search for %s finds %s', async (words, result) => {
  await search(words);
  await expect.poll(() => text('#tsd-search-results'), { timeout: 10_000 }).toContain(result);
});

test.each([
  ['not-your-turn', 'Errors'],
  ['too-large', 'Errors'],
  ['--pente-board', 'Colors'],
  ['::part', 'Size and colors'],
  ['game-number', 'The viewer'],
  ['pente-viewer', 'Show a game or a puzzle'],
  ['g-pente', 'Variants'],
  ['--max-nodes', 'The command line'],
])('the first hit for %s is %s', async (words, result) => {
  await search(words);
  await expect.poll(() => text('#tsd-search-results li:first-child'), { timeout: 10_000 }).toContain(result);
});

test('a hit on the same page closes the search, and shows its section', async () => {
  await page.goto(`${home}documents/Rules.html`, { waitUntil: 'networkidle' });
  await page.click('#tsd-search-trigger');
  await page.locator('#tsd-search-input').pressSequentially('Save a game');
  await page.click('#tsd-search-results a[href$="#save-a-game"]');
  await page.locator('#tsd-search').waitFor({ state: 'hidden' });
  await expect.poll(async () => (await page.locator('#save-a-game').boundingBox()).y).toBeLessThan(600);
  await page.getByRole('link', { name: 'Get started' }).click();
});

test('every section that a search can find is on its page', () => {
  const [, packed] = /"(.*)"/.exec(readFileSync('site/assets/search.js', 'utf8'));
  const { rows } = JSON.parse(inflateSync(Buffer.from(packed, 'base64')));
  const sections = rows
    .map(({ url }) => url.split('#'))
    .filter(([file, id]) => id && /^(documents|index)/.test(file));
  expect(sections.length).toBeGreaterThan(100);
  expect(
    sections.filter(([file, id]) => !readFileSync(`site/${file}`, 'utf8').includes(`id="${id}"`)),
  ).toEqual([]);
});

test('if the engine does not load, the home page says so, and the game goes on', async () => {
  await page.addInitScript(() => (window.Worker = undefined));
  await page.goto(home);
  await click('A1');
  await expect.poll(() => text('figcaption')).toContain('could not be loaded');
  await click('B1');
  expect(await stones('black')).toContain('B1');
});

test('a live board offers to start again only after a move', async () => {
  await page.goto(`${home}documents/Rules.html`);
  const figure = page.locator('figure', { hasText: 'shaded square' });
  const restart = figure.getByRole('button', { name: 'Start again' });
  await figure.locator('#K11').click();
  expect(await restart.count()).toBe(0);
  await figure.locator('#K14').click();
  expect(await restart.count()).toBe(1);
});

test('the viewer and the puzzle work in their guide', async () => {
  await page.goto(`${home}documents/Show_a_game_or_a_puzzle.html`);
  await expect.poll(() => page.locator('pente-viewer [part~=name]').allTextContents()).toEqual(['Ann', 'Bo']);
  await page.locator('pente-viewer').getByText('M10').first().click();
  await page.locator('pente-puzzle #D3').click();
  await expect.poll(() => page.locator('pente-puzzle .pente-black circle').count()).toBe(1);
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

test('no guide, and no table in one, scrolls sideways on a phone', async () => {
  await arrive(PHONE);
  for (const name of readdirSync('site/documents')) {
    await page.goto(`${home}documents/${name}`);
    const widths = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll('table')].map(
        (box) => box.scrollWidth - box.clientWidth,
      ),
    );
    expect([name, Math.max(...widths)]).toEqual([name, 0]);
  }
  await page.goto(`${home}documents/Errors.html`);
  expect(await page.locator('td:not([data-label])').count()).toBe(0);
  await page.goto(`${home}documents/Measurements.html#other-rules`);
  await shoot('docs-table-phone');
});
