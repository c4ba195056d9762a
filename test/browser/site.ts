import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';

// Importing this serves the built site, and gives each test a fresh board on which people play both sides.

const SCREENSHOTS = 'reports/screenshots';
export const PHONE = {
  viewport: { width: 375, height: 720 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const MIDDLE_GAME = 'K10 L9 N10 L11 L10 M10 N11 K8 J7 L8 J10 H10 M12 N9 K11 M9';
export let page, home;
let server, browser, problems;

beforeAll(async () => {
  mkdirSync(SCREENSHOTS, { recursive: true });
  server = await preview({
    configFile: false,
    base: '/pente-rules/',
    build: { outDir: 'site' },
    preview: { host: '127.0.0.1', port: 0 },
  });
  [home] = server.resolvedUrls.local;
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  browser = await chromium.launch({ executablePath });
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
  context.setDefaultTimeout(20_000);
  context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  context.on('weberror', (error) => problems.push(error.error().message));
  page = await context.newPage();
  await page.goto(url);
  await page.selectOption('#opponent', 'people');
}

export async function click(points) {
  for (const point of points.split(' ')) await page.click(`#point-${point}`);
}

export const press = (name) => page.getByRole('button', { name, exact: true }).click();
export const goToMove = (name) => page.locator('#moves').getByRole('option', { name, exact: true }).click();
export const openTab = (name) => page.locator('#tabs').getByText(name).click();
export const text = (selector) => page.textContent(selector);
export const count = (selector) => page.locator(selector).count();
export const waitForText = (selector, hasText) => page.locator(selector, { hasText }).waitFor();
export const shoot = (name) =>
  page.screenshot({ path: `${SCREENSHOTS}/${name}.png`, animations: 'disabled' });
export const listedMoves = async () => (await page.locator('#moves span').allTextContents()).slice(1);

export async function stones(color) {
  const points = await page.$$eval(`.target[aria-label$=" ${color}"]`, (cells) =>
    cells.map(({ id }) => id.slice(6)),
  );
  expect(await count(`#picture .pente-${color} circle`)).toBe(points.length);
  return points;
}

export async function openFile(content) {
  await openTab('Share');
  await page.evaluate(() => (window.before = document.querySelector('#moves span')));
  await page.setInputFiles('#file', {
    name: 'games.sgf',
    mimeType: 'text/plain',
    buffer: Buffer.from(content),
  });
  await page.waitForFunction(() => !window.before.isConnected);
}

export async function download(kind) {
  await openTab('Share');
  const [file] = await Promise.all([page.waitForEvent('download'), press(`Save ${kind}`)]);
  return readFileSync(await file.path(), 'utf8');
}
