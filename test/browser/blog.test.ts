// The manual's two pages with no bundler, from the packed tarball.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { installPackage } from '../support/package.js';
import { BROWSERS, launch } from './support/browsers.js';
import { SCREENSHOTS, serve } from './support/servers.js';
import { openInWebKit } from './support/webkit.js';

const FOLDER = 'reports/blog';
const SITE = `${FOLDER}/site`;
let site, cdn;

beforeAll(async () => {
  rmSync(FOLDER, { recursive: true, force: true });
  const app = installPackage(FOLDER);
  cpSync('examples/recipes/computer/index.html', `${app}/index.html`);
  cdn = await serve(app, { 'access-control-allow-origin': '*' });
  mkdirSync(SITE);
  cpSync('examples/recipes/final.sgf', `${SITE}/final.sgf`);
  const blog = readFileSync('examples/recipes/blog.html', 'utf8');
  writeFileSync(`${SITE}/index.html`, blog.replaceAll('node_modules', `${cdn.url}node_modules`));
  site = await serve(SITE, { 'content-security-policy': "require-trusted-types-for 'script'" });
});
afterAll(() => [site, cdn].forEach((server) => server?.close()));

test.each(BROWSERS)('in %s, the blog page works with its scripts on another origin', async (name) => {
  const browser = await launch(name);
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  const says = (selector, text) =>
    expect
      .poll(() => page.$$eval(`>>> ${selector}`, (nodes) => nodes.map((node) => node.textContent).join()))
      .toContain(text);
  const hasEngine = () =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').some((entry) => entry.name.endsWith('/worker.js')),
    );

  for (const [width, scheme] of [
    [320, 'light'],
    [1000, 'dark'],
  ]) {
    await page.setViewport({ width, height: 900 });
    await page.goto(site.url);
    await page.evaluate((value) => (document.documentElement.style.colorScheme = value), scheme);
    await says('[part=players]', 'AnnBo');
    await page.click('>>> #last');
    await says('[slot=status]', 'Ann won.');
    expect(await hasEngine()).toBe(false);
    await page.click('pente-puzzle >>> #D3');
    await says('[slot=status]', 'Right. White to play and win in 1 move.');
    expect(await hasEngine()).toBe(true);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    await page.screenshot({ path: `${SCREENSHOTS}/blog-${width}-${name}.png`, fullPage: true });
  }

  // As text, because Vitest rewrites a dynamic import in a function.
  await page.evaluate(`import('${cdn.url}node_modules/pente-rules/examples/spanish.js').then(({ spanish }) => {
    document.querySelector('pente-viewer').wording = { messages: spanish };
  })`);
  await says('[slot=status]', 'Ann ganó.');
  expect(problems).toEqual([]);
});

test('in WebKit, the blog page works, and crosses out an illegal move', async () => {
  const page = await openInWebKit(site.url);
  const says = (selectors, text) =>
    expect.poll(() => page.read(selectors, 'element.textContent')).toContain(text);
  await says(['pente-viewer', '[part=players]'], 'AnnBo');
  await page.click('pente-viewer', '#last');
  await says(['pente-viewer', '[slot=status]'], 'Ann won.');
  await page.click('pente-puzzle', '#board', '#D3');
  await says(['pente-puzzle', '[slot=status]'], 'Right. White to play and win in 1 move.');

  await page.read(
    ['pente-viewer'],
    "void (element.record.root.children[0].children[0].action.point = 'K10', element.record = { ...element.record })",
  );
  const illegal = ['pente-viewer', '[part~=illegal]'];
  expect(await page.read(illegal, 'getComputedStyle(element).textDecorationLine')).toBe('line-through');
});

test('in WebKit, the computer answers', async () => {
  const page = await openInWebKit(cdn.url);
  await expect.poll(() => page.read(['pente-board'], 'element.game.rules.opening')).toBe('tournament');
  for (const [index, point] of ['K10', 'A1'].entries()) {
    await page.click('pente-board', `#${point}`);
    await expect.poll(() => page.read(['pente-board'], 'element.game.ply')).toBe(2 * index + 2);
  }
});
