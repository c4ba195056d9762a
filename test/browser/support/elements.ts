// A page with the three elements, built from their source so that Chromium can measure what the tests reach.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { define } from '../../../scripts/defines.js';
import { launch } from './browsers.js';
import { pageCoverage } from './coverage.js';
import { serve } from './servers.js';

export const FOLDER = 'reports/elements';

const LIBRARY = `
  import { Game } from './src/index.ts';
  import * as notation from './src/notation/index.ts';
  import { spanish } from './examples/spanish.js';
  Object.assign(window, { Game, spanish, ...notation });`;
const ELEMENTS = ['element', 'viewer', 'puzzle'].map((entry) => `import './src/${entry}/index.ts';`).join('');

mkdirSync(FOLDER, { recursive: true });
for (const [name, contents] of Object.entries({ library: LIBRARY, elements: ELEMENTS })) {
  const outfile = `${FOLDER}/${name}.js`;
  buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    sourcemap: true,
    define,
    logLevel: 'error',
    outfile,
  });
}
writeFileSync(
  `${FOLDER}/index.html`,
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
  <title>Elements</title><script src="library.js"></script><main><h1>Elements</h1></main>`,
);

/** Call it inside `describe`. `subject` names the file that the coverage goes to. */
export function elementPage(browserName, subject) {
  let server, browser, coverage;
  const deep = (selector) => (selector.includes('>>>') ? selector : `>>> :is(${selector})`);
  const tab = {
    page: undefined,
    problems: [],

    async visit(path = '') {
      await coverage?.stop();
      await coverage?.start();
      await tab.page.goto(new URL(path, server.url).href);
    },

    /** `it` is the first element, and `events` what they fire. `prepare` runs before the elements are defined. */
    async show(markup, { prepare = () => {}, viewport = { width: 900, height: 1000 } } = {}) {
      await tab.page.setViewport(viewport);
      await tab.visit();
      await tab.page.evaluate((html) => {
        document.querySelector('main').insertAdjacentHTML('beforeend', html);
        window.it = document.querySelector('pente-board, pente-viewer, pente-puzzle');
        window.events = [];
        for (const type of ['navigate', 'move', 'edit', 'attempt', 'solved']) {
          document.addEventListener(type, ({ detail }) => {
            const gist = detail.verdict ?? detail.kind ?? detail.path?.join('') ?? detail.action?.point;
            window.events.push([type, gist].join(' ').trim());
          });
        }
      }, markup);
      await tab.page.evaluate(prepare);
      await tab.page.addScriptTag({ url: 'elements.js' });
    },

    run: (...args) => tab.page.evaluate(...args),
    events: () => tab.run(() => window.events.splice(0)),
    texts: (selector) =>
      tab.page.$$eval(deep(selector), (nodes) => nodes.map(({ textContent }) => textContent.trim())),
    says: (selector, text) =>
      expect.poll(async () => (await tab.texts(selector)).join(' '), { timeout: 20_000 }).toContain(text),
    find: (selector) => tab.page.waitForSelector(deep(selector)),
    boxOf: async (selector) => (await tab.find(selector)).boundingBox(),
    async click(...selectors) {
      for (const selector of selectors) await (await tab.find(selector)).click();
    },
    async press(keys) {
      for (const key of keys.split(' ')) await tab.page.keyboard.press(key);
    },
    async violations() {
      await tab.run(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
      const { violations } = await tab.run(() => window.axe.run());
      return violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`);
    },
  };

  beforeAll(async () => {
    server = await serve(FOLDER);
    browser = await launch(browserName);
    tab.page = await browser.newPage();
    tab.page.on('pageerror', (error) => tab.problems.push(error.message));
    if (browserName === 'chrome') coverage = pageCoverage(tab.page, `${FOLDER}/elements.js`, subject);
    await coverage?.start();
  });
  afterAll(async () => {
    await coverage?.stop();
    await coverage?.save();
    await browser?.close();
    server?.close();
  });
  afterEach(() => expect(tab.problems.splice(0)).toEqual([]));
  return tab;
}
