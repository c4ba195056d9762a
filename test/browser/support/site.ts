import { readFileSync } from 'node:fs';
import { readRecords } from 'pente-rules/notation';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { chromiumPath, SCREENSHOTS } from './servers.js';

// Importing this serves the built site, and gives each test a first visit to the board.

export const PHONE = {
  viewport: { width: 375, height: 667 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const MIDDLE_GAME = 'K10 L9 N10 L11 L10 M10 N11 K8 J7 L8 J10 H10 M12 N9 K11 M9';
export let page, home;
let server, browser, problems;

beforeAll(async () => {
  server = await preview({
    configFile: 'scripts/site/preview.config.ts',
    base: '/pente-rules/',
    preview: { host: '127.0.0.1', port: 0 },
  });
  [home] = server.resolvedUrls.local;
  browser = await chromium.launch({ executablePath: chromiumPath() });
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
});

beforeEach(async () => {
  problems = [];
  await visit();
});

afterEach(() => expect(problems).toEqual([]));

/** As a new visitor, with nothing stored. */
export async function visit(
  options = { viewport: { width: 1200, height: 820 } },
  url = `${home}play/index.html`,
) {
  await page?.context().close();
  const context = await browser.newContext({
    ...options,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  context.setDefaultTimeout(15_000);
  context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  context.on('weberror', (error) => problems.push(error.error().message));
  page = await context.newPage();
  await page.goto(url);
  await loaded();
}

export const loaded = (tab = page) => tab.locator('body:not(.loading)').waitFor();

export async function reload() {
  await page.reload();
  await loaded();
}

/** `seats` has a letter for each: p for a person, and c for the computer. */
export async function newGame(
  variant = 'standard',
  seats = 'pp',
  { level = 1, colors = 2, clock = '' } = {},
) {
  await openTab('Play');
  await press('New game');
  await page.selectOption('#variant', variant);
  await page.selectOption('#colors', String(colors));
  await page.selectOption('#level', String(level));
  await page.selectOption('#clock', clock);
  for (const [seat, kind] of [...seats].entries())
    await page.selectOption(`dialog #seat-${seat}`, kind === 'p' ? 'person' : 'computer');
  await press('Start the game');
}

export async function click(points) {
  for (const point of points.split(' ')) await page.click(`#${point}:visible`);
}

export const press = (name) => page.getByRole('button', { name, exact: true }).click();
export const goToMove = (hasText) => page.locator('[part~=move]', { hasText }).first().click();
export const openTab = (name) => page.locator('#tabs').getByText(name).click();
export const text = (selector) => page.textContent(selector);
export const count = (selector) => page.locator(selector).count();
export const waitForText = (selector, hasText) => page.locator(selector, { hasText }).waitFor();
export const shoot = (name) =>
  page.screenshot({ path: `${SCREENSHOTS}/${name}.png`, animations: 'disabled' });
export const listedMoves = async () =>
  (await page.locator('[part~=move]').allTextContents()).slice(1).join(' ');
export const status = () => text('pente-viewer [slot=status]');

export const stones = (color) =>
  page.$$eval(`[role=gridcell][aria-label$=" ${color}"]:visible`, (cells) => cells.map(({ id }) => id));

export async function openFile(content) {
  await openTab('Games');
  const file = { name: 'games.txt', mimeType: 'text/plain', buffer: Buffer.from(content) };
  await page.setInputFiles('#file', file);
  await page.waitForFunction(
    () => document.querySelector('pente-viewer').editable && document.querySelector('#file').value === '',
  );
}

export async function paste(content) {
  await openTab('Games');
  await page.fill('#pasted', content);
  await press('Open');
}

export async function expectGames(rows) {
  await openTab('Games');
  await expect.poll(() => page.locator('#games button:first-child').allTextContents()).toEqual(rows);
}

export const pickGame = (hasText) => page.locator('#games button', { hasText }).first().click();

/** What the browser has stored, the latest first. */
export const stored = (name = 'pente-rules-games') =>
  page.evaluate(async (database) => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const games = await result(
      (await result(indexedDB.open(database))).transaction('games').objectStore('games').getAll(),
    );
    return games.sort((a, b) => b.changedAt - a.changedAt);
  }, name);

export async function download(kind) {
  await openTab('Share');
  const [file] = await Promise.all([page.waitForEvent('download'), press(`Save ${kind}`)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

export const savedRecord = async (kind = 'PGN') => readRecords((await download(kind)).text)[0];
