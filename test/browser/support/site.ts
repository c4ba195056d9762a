import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { chromiumPath, SCREENSHOTS } from './servers.js';

// Importing this serves the built site, and gives each test a new visitor.

const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 667, height: 375 } };
export let page, home;
/** What the page has asked in dialogs. They are accepted, unless `agrees` is false. */
export let dialogs;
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
  await arrive();
});

afterEach(() => expect(problems).toEqual([]));

/** As a new visitor, with nothing stored. */
export async function arrive(options = DESKTOP) {
  await page?.context().close();
  const context = await browser.newContext({
    ...options,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  dialogs = { asked: [], agrees: true };
  context.setDefaultTimeout(15_000);
  context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  context.on('weberror', (error) => problems.push(error.error().message));
  context.on('dialog', (dialog) => {
    dialogs.asked.push(dialog.type());
    return dialogs.agrees ? dialog.accept() : dialog.dismiss();
  });
  page = await context.newPage();
}

/** Opens a page of the example. */
export async function visit(address) {
  await page.goto(`${home}play/${address}`);
}

/** Checks something on the page, then in a second tab with the same address, and then after a reload. */
export async function expectEverywhere(check, checkSecondTab = check) {
  await check(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await checkSecondTab(other);
  await other.close();
  await page.reload();
  await check(page);
}

export async function click(points, tab = page) {
  for (const point of points.split(' ')) await tab.click(`#${point}`);
}

export const press = (name) => page.getByRole('button', { name, exact: true }).click();
export const follow = (name) => page.getByRole('link', { name, exact: true }).click();
export const goToMove = (hasText) => page.locator('[part~=move]', { hasText }).first().click();
export const text = (selector) => page.textContent(selector);
export const count = (selector) => page.locator(selector).count();
export const waitForText = (selector, hasText, tab = page) =>
  tab.locator(selector, { hasText }).first().waitFor();
export const shoot = (name) =>
  page.screenshot({ path: `${SCREENSHOTS}/${name}.png`, animations: 'disabled' });
export const listedMoves = async (tab = page) =>
  (await tab.locator('[part~=move]').allTextContents()).slice(1).join(' ');
export const showsMoves = (moves) => (tab) => expect.poll(() => listedMoves(tab)).toBe(moves);

export const stones = (color) =>
  page.$$eval(`[role=gridcell][aria-label$=" ${color}"]`, (cells) => cells.map(({ id }) => id));

export async function download(button) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(button)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

export async function violations() {
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`);
}

export async function expectOnScreen(...selectors) {
  for (const selector of selectors) {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    const screen = page.viewportSize();
    const isInside = x >= -1 && y >= -1 && x + width <= screen.width + 1 && y + height <= screen.height + 1;
    expect(isInside, selector).toBe(true);
  }
}
