import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { variants } from 'pente-rules';
import { readRecords, replay } from 'pente-rules/notation';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { SITE_PGN, SITE_SGF } from '../notation/samples.js';

const SCREENSHOTS = 'reports/screenshots';
let server, browser, page, problems;

beforeAll(async () => {
  mkdirSync(SCREENSHOTS, { recursive: true });
  server = await preview({
    configFile: false,
    base: '/pente-rules/',
    build: { outDir: 'site' },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  browser = await chromium.launch({ executablePath });
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
});

async function open(options = { viewport: { width: 1200, height: 820 } }) {
  await page?.close();
  page = await browser.newPage(options);
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(error.message));
  await page.goto(`${server.resolvedUrls.local[0]}play/index.html`);
}

beforeEach(async () => {
  problems = [];
  await open();
});

afterEach(() => expect(problems).toEqual([]));

async function click(points) {
  for (const point of points.split(' ')) await page.click(`#point-${point}`);
}

const press = (name) => page.getByRole('button', { name, exact: true }).click();
const text = (selector) => page.textContent(selector);
const count = (selector) => page.locator(selector).count();
const stones = (color) =>
  page.$$eval(`#stones-layer .${color}`, (found) => found.map((stone) => stone.dataset.point));
const shoot = (name) => page.screenshot({ path: `${SCREENSHOTS}/${name}.png`, animations: 'disabled' });
const MIDDLE_GAME = 'K10 L9 N10 L11 L10 M10 N11 K8 J7 L8 J10 H10 M12 N9 K11 M9';

test('a win by a line', async () => {
  await click('K10 K9 N10 L9 L10 M9 M10 N9 J10');
  expect(await text('#status')).toBe('White wins with a line.');
  expect([await count('.winning-line'), await count('.last-move')]).toEqual([1, 1]);
  await shoot('line');
});

test('a win by captures', async () => {
  await page.selectOption('#variant', 'standard');
  for (const row of [1, 4, 7, 10]) await click(`A${row} B${row} Q${row} C${row} D${row} T${row}`);
  expect(await text('#players .white')).toContain('Pairs: 4 of 5');
  await click('A13 B13 Q13 C13 D13');
  expect(await text('#status')).toBe('White wins by captures.');
});

test('a refused tournament move, with the zone shaded while it applies', async () => {
  await click('K10');
  expect(await count('.zone')).toBe(0);
  await click('L10 K11');
  expect(await text('#message')).toBe(
    "K11 is too close to the center: white's second stone must be at least 3 points from K10",
  );
  expect([await count('.zone'), await stones('white'), await count('.preview')]).toEqual([25, ['K10'], 0]);
  await page.hover('#point-N10');
  expect(await count('.preview.white')).toBe(1);
  await shoot('zone');
  await click('N10');
  expect([await count('.zone'), await text('#message')]).toEqual([0, '']);
});

test('a capture is animated, undone, redone and jumped over', async () => {
  await click('K10 L10 A1 M10');
  await page.evaluate(() =>
    document.addEventListener('animationstart', (event) =>
      (window.animations ??= []).push(event.animationName),
    ),
  );
  await click('N10');
  await page.waitForFunction(() => window.animations?.filter((name) => name === 'leave').length === 2);
  expect(await stones('black')).toEqual([]);
  await press('Undo');
  expect([await stones('black'), await text('#players .white')]).toEqual([
    ['L10', 'M10'],
    expect.stringContaining('Pairs: 0'),
  ]);
  await press('Redo');
  expect(await stones('black')).toEqual([]);
  await press('2. L10');
  expect([await stones('white'), await stones('black')]).toEqual([['K10'], ['L10']]);
  await press('Restart');
  expect([await count('#stones-layer .stone'), await count('#moves li')]).toEqual([0, 1]);
});

test('a Swap2 opening', async () => {
  await page.selectOption('#variant', 'swap2');
  await click('K10 L10 K12');
  expect(await text('#status')).toBe('Player 2: choose a color.');
  await shoot('swap2');
  await press('Place two more');
  await click('H8 N12');
  await press('Play black');
  expect([await text('#status'), await text('#players .white strong')]).toEqual([
    'Black to move (Player 1).',
    'Player 2',
  ]);
});

test('a power stone and its bonus', async () => {
  await page.selectOption('#variant', 'pente-plus');
  await page.check('#power');
  await click('L11 K10');
  expect([await stones('power'), await stones('white')]).toEqual([['L11'], ['K10']]);
  await page.check('#power');
  await click('M12');
  await shoot('pente-plus');
  await press('Skip the bonus stone');
  expect(await text('#status')).toContain('White to move');
});

test('every variant and player count starts', async () => {
  for (const [name, { width, height }] of Object.entries(variants)) {
    await page.selectOption('#variant', name);
    expect([await count('.target'), await page.inputValue('#variant')]).toEqual([width * height, name]);
  }
  await click('D1 D2 C1');
  await shoot('four-in-a-row');
  await page.selectOption('#variant', 'standard');
  await page.selectOption('#player-count', '6');
  await click('K10 L10 M10 K9 L9 M9');
  expect([await count('#players li'), await stones('yellow')]).toEqual([6, ['M9']]);
  await shoot('six-colors');
  await page.selectOption('#variant', 'boat');
  expect([await count('#players li'), await text('#message')]).toEqual([
    2,
    'These rules are for two colors only.',
  ]);
});

test('hints', async () => {
  await click(MIDDLE_GAME);
  expect(await count('.hint')).toBe(0);
  await page.check('#hints');
  expect(Math.min(await count('.hint.three'), await count('.hint.exposed'))).toBeGreaterThan(0);
  await shoot('desktop');
});

test('the computer replies, and undo goes back to the person’s turn', async () => {
  await page.selectOption('#opponent', '0');
  await click('K10');
  await page.waitForSelector('#stones-layer .black');
  await press('Undo');
  expect([await count('#stones-layer .stone'), await text('#status')]).toEqual([0, 'White to move (You).']);
});

test('a file opens with its names as text, and downloads again', async () => {
  const name = '<img src=x onerror=alert(1)>';
  await page.setInputFiles('#file', {
    name: 'game.pgn',
    mimeType: 'text/plain',
    buffer: Buffer.from(SITE_PGN.replace('Zoë', name)),
  });
  await page.waitForSelector('.winning-line', { state: 'attached' });
  expect([await text('#players .white strong'), await count('img')]).toEqual([name, 0]);

  await page.click('summary');
  for (const format of ['PGN', 'SGF']) {
    const [download] = await Promise.all([page.waitForEvent('download'), press(`Download ${format}`)]);
    expect(replay(readRecords(readFileSync(await download.path()))[0])).toEqual(
      replay(readRecords(SITE_PGN)[0]),
    );
  }
});

test('pasted text opens, and bad text leaves the game alone', async () => {
  await page.click('summary');
  await page.fill('#pasted', `${SITE_SGF}(;GM[101];B[K10])`);
  await press('Open pasted text');
  expect(await stones('white')).toEqual(['K10', 'N10']);
  await page.selectOption('#archive', { index: 1 });
  await page.fill('#pasted', 'K10 I9');
  await press('Open pasted text');
  expect([await text('#message'), await stones('white')]).toEqual([
    expect.stringContaining('line 1, column 5'),
    ['K10'],
  ]);
});

test('the game survives a reload, undone moves included', async () => {
  await page.selectOption('#variant', 'keryo');
  await click('K10 L10 N10');
  await press('Undo');
  await page.reload();
  expect([await page.inputValue('#variant'), await stones('white')]).toEqual(['keryo', ['K10']]);
  await press('Redo');
  expect(await stones('white')).toEqual(['K10', 'N10']);
});

test.each([
  ['L10', 'K10'],
  ['"index":2', '"index":9'],
  ['{', ''],
])('a save with %s turned to %j gives a message and a fresh board', async (from, to) => {
  await click('K10 L10');
  await page.evaluate(
    ([a, b]) =>
      localStorage.setItem(localStorage.key(0), localStorage.getItem(localStorage.key(0)).replace(a, b)),
    [from, to],
  );
  await page.reload();
  expect([await text('#message'), await count('#stones-layer .stone')]).toEqual([
    expect.stringContaining('fresh board'),
    0,
  ]);
});

test('the keyboard plays, and moves are announced', async () => {
  for (const key of ['Tab', 'Enter', 'ArrowRight', 'ArrowUp', 'Space']) await page.keyboard.press(key);
  expect(await text('[aria-live]')).toBe('Black plays L11. White to move.');
  expect(await page.getAttribute('#board', 'aria-activedescendant')).toBe('point-L11');
  expect(await page.getByRole('gridcell', { name: 'L11, black' }).count()).toBe(1);
});

test('it fits a phone', async () => {
  await open({ viewport: { width: 375, height: 720 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });
  for (const point of MIDDLE_GAME.split(' ')) await page.tap(`#point-${point}`);
  expect(await count('#moves li')).toBe(17);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await shoot('phone');
});

test('the docs site leads to the guides, the reference and the board', async () => {
  await page.goto(server.resolvedUrls.local[0]);
  await shoot('docs-home');
  await page.getByRole('table').getByRole('link', { name: 'Variants' }).click();
  expect(await text('.col-content')).toContain('Keryo');
  await shoot('docs-variants');
  await page.goto(`${server.resolvedUrls.local[0]}classes/pente-rules.Game.html`);
  await shoot('docs-game');
  await page.getByRole('link', { name: 'Play in the browser' }).click();
  await click('K10');
  expect(await stones('white')).toEqual(['K10']);
});
