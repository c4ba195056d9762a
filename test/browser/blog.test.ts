// `<pente-viewer>` and `<pente-puzzle>`, from the packed tarball on another origin.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { installPackage } from '../support/package.js';
import { BROWSERS, launch } from './browsers.js';
import { SCREENSHOTS, serve } from './servers.js';

const FOLDER = 'reports/blog';
const SITE = `${FOLDER}/site`;
const BLOG = readFileSync('examples/recipes/blog.html', 'utf8');
const TREE = '1. K10 L9 {solid} (1... L10!? 2. M10) 2. N10 1-0';
const GAP = 'position="7.7.1ww1w2.7.7_w" win-in="2"';
let site, cdn;

beforeAll(async () => {
  rmSync(FOLDER, { recursive: true, force: true });
  cdn = await serve(installPackage(FOLDER).app, { 'access-control-allow-origin': '*' });
  mkdirSync(SITE);
  cpSync('examples/recipes/final.sgf', `${SITE}/final.sgf`);
  buildSync({ entryPoints: ['examples/spanish.js'], format: 'esm', outdir: SITE });
  site = await serve(SITE, { 'content-security-policy': "require-trusted-types-for 'script'" });
});
afterAll(() => [site, cdn].forEach((server) => server?.close()));

describe.each(BROWSERS)('in %s', (name) => {
  let browser, page;
  const problems = [];
  beforeAll(async () => {
    browser = await launch(name);
    page = await browser.newPage();
    page.on('pageerror', (error) => problems.push(error.message));
  });
  afterAll(() => browser?.close());
  afterEach(() => expect(problems.splice(0)).toEqual([]));

  /** The blog page, or its scripts with other elements. `it` is the first element, and `events` what they fire. */
  async function show(markup, width = 900) {
    const html = BLOG.replaceAll('node_modules', `${cdn.url}node_modules`);
    writeFileSync(
      `${SITE}/index.html`,
      markup ? html.replace(/<pente-viewer[^]*puzzle>/, `<main><h1>Blog</h1>${markup}</main>`) : html,
    );
    await page.setViewport({ width, height: 900 });
    await page.goto(site.url);
    // As text, because Vitest rewrites a dynamic import in a function.
    await page.evaluate('window.load = (file) => import(new URL(file, location))');
    await page.evaluate(async (dist) => {
      const entries = await Promise.all(
        ['index', 'notation'].map((entry) => window.load(`${dist}/${entry}.js`)),
      );
      Object.assign(window, ...entries, {
        it: document.querySelector('pente-viewer, pente-puzzle'),
        events: [],
      });
      for (const type of ['navigate', 'move', 'edit', 'attempt', 'solved'])
        document.addEventListener(type, ({ detail }) =>
          window.events.push(
            [type, detail.verdict ?? detail.path?.join('') ?? detail.action?.point].join(' ').trim(),
          ),
        );
    }, `${cdn.url}node_modules/pente-rules/dist`);
  }
  const viewer = (text, attributes = '', width) =>
    show(`<pente-viewer ${attributes}><script type="text/plain">${text}</script></pente-viewer>`, width);
  const deep = (selector) => (selector.includes('>>>') ? selector : `>>> ${selector}`);
  const texts = (selector) =>
    page.$$eval(deep(selector), (nodes) => nodes.map(({ textContent }) => textContent.trim()));
  const events = () => page.evaluate(() => window.events.splice(0));
  const says = (selector, text) =>
    expect.poll(async () => (await texts(selector)).join(' '), { timeout: 20_000 }).toContain(text);
  async function click(...selectors) {
    for (const selector of selectors) await (await page.waitForSelector(deep(selector))).click();
  }
  async function press(keys) {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  }
  const STATUS = '[slot=status]';

  test.each([
    [320, 'light'],
    [1000, 'dark'],
  ])('the blog page works at %i px', async (width, scheme) => {
    await show(undefined, width);
    await page.evaluate((value) => (document.documentElement.style.colorScheme = value), scheme);
    await says('[part=players]', 'AnnBo');
    await click('#last');
    await says(STATUS, 'Ann won.');
    const hasEngine = () =>
      page.evaluate(() =>
        performance.getEntriesByType('resource').some((entry) => entry.name.endsWith('/worker.js')),
      );
    expect(await hasEngine()).toBe(false);
    await click('pente-puzzle >>> #D3');
    await says(STATUS, 'Right. White to play and win in 1 move.');
    expect(await hasEngine()).toBe(true);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    await page.screenshot({ path: `${SCREENSHOTS}/blog-${width}-${name}.png`, fullPage: true });
  });

  test('keys step through the viewer that has the focus, and no other', async () => {
    await show(`<pente-viewer><script type="text/plain">${TREE}</script></pente-viewer>`.repeat(2));
    await press('Tab ArrowRight ArrowRight ArrowDown End ArrowRight Home');
    expect(await events()).toEqual(['navigate 0', 'navigate 00', 'navigate 01', 'navigate 010', 'navigate']);
    await click('[data-move="3"]');
    await press('ArrowUp');
    expect(await page.$$eval('pente-viewer', (viewers) => viewers.map(({ path }) => path))).toEqual([
      [0, 0],
      [],
    ]);
    expect((await texts('[part~=move]')).slice(0, 6)).toEqual(['Start', 'K10', 'L9', 'L10!?', 'M10', 'N10']);
  });

  test('it follows a game, and only its end takes a move', async () => {
    await show('<pente-viewer seats="0 1"></pente-viewer>');
    await page.evaluate(() => {
      window.it.game = window.Game.fromMoves(['K10']);
      window.it.addEventListener('move', ({ detail }) => (window.it.game = detail.game));
    });
    await click('#L9', '#previous', '#A1');
    await page.evaluate(() => (window.it.game = window.it.game.place('B2')));
    expect(await page.evaluate(() => [window.it.path, window.it.record.root.children.length])).toEqual([
      [0],
      1,
    ]);
    await click('#return', '#A1');
    expect(await events()).toEqual(['move L9', 'navigate 0', 'navigate 000', 'move A1']);
  });

  test('an edit is the page’s to keep', async () => {
    await viewer(TREE, 'editable');
    await click('#A1');
    expect([await events(), await page.evaluate(() => window.it.path)]).toEqual([['edit 1'], []]);
    await page.evaluate(() =>
      window.it.addEventListener('edit', ({ detail }) => (window.it.record = detail.record)),
    );
    await click('#K10', '#A1', '#promote', '#comment');
    await page.keyboard.type('a <b>');
    await page.select('>>> #glyph', '??');
    await page.select('>>> #tool', 'arrow');
    await click('#B2', '#D4');
    await page.select('>>> #tool', 'triangle');
    await click('#K10');
    await page.screenshot({ path: `${SCREENSHOTS}/editor-${name}.png` });
    expect(await page.evaluate(() => window.annotationsAt(window.it.record, window.it.path))).toEqual({
      comment: 'a <b>',
      glyph: '??',
      marks: [{ point: 'K10', shape: 'triangle' }],
      arrows: [{ from: 'B2', to: 'D4' }],
    });
    await (await page.$('>>> #delete')).click({ count: 2 });
    expect([await page.evaluate(() => [window.it.path, window.it.game.ply]), await texts('b')]).toEqual([
      [[0], 3],
      [],
    ]);
  });

  test('an illegal move is marked, and the rest stays readable', async () => {
    await viewer('1. K10 K10 2. A1 {later}');
    await click('#last');
    await says(STATUS, 'K10 is not a legal move. There is already a stone on K10.');
    expect([await texts('[part~=illegal]'), await texts('[part=comment]')]).toEqual([['K10'], ['later']]);
  });

  test.each([
    ['src="missing.sgf"', '404'],
    ['src="final.sgf" game-number="2"', 'there is no game 2'],
    ['link="1AAAAAAA"', 'cut short'],
  ])('%s fails with its cause', async (attributes, cause) => {
    await show('<pente-viewer></pente-viewer>');
    const message = await page.evaluate((text) => {
      for (const [, key, value] of text.matchAll(/([\w-]+)="(.*?)"/g)) window.it.setAttribute(key, value);
      return new Promise((resolve) => window.it.addEventListener('error', (event) => resolve(event.message)));
    }, attributes);
    expect(message).toContain(cause);
    await says(STATUS, cause);
  });

  test('one lettering and one language hold for everything', async () => {
    await viewer('h8 i9 j10', 'rules="renju" move-style="renju" lettering="renju" editable');
    await page.evaluate(
      async () => (window.it.wording = { messages: (await window.load('/spanish.js')).spanish }),
    );
    expect([await texts('[part~=move]'), await texts('[part=name]'), await texts('#delete')]).toEqual([
      ['Inicio', 'H8', 'I9', 'J10'],
      ['Negras', 'Blancas'],
      ['Borrar desde aquí'],
    ]);
  });

  test('a large tree opens only the variations that the reader is in', async () => {
    const columns = [...'ABCDEFGHJKLMNOPQRST'];
    const row = (number) => columns.map((column) => column + number);
    const lines = row(1).flatMap((first) => row(2).map((second) => `1. ${first} ${second} 2. K10`));
    await show('<pente-viewer></pente-viewer>');
    await page.evaluate(
      (text) => (window.it.record = window.mergeRecords(window.readRecords(text))),
      lines.join('\n'),
    );
    expect((await texts('[part~=move]')).length).toBeLessThan(50);
    await page.evaluate(() => (window.it.path = [7, 5, 0]));
    expect([await texts('[aria-current]'), (await texts('[part~=move]')).length < 80]).toEqual([
      ['K10'],
      true,
    ]);
  });

  test('a puzzle refutes a wrong move, waits, gives a hint, and is solved', async () => {
    await show(`<pente-puzzle ${GAP}></pente-puzzle>`, 375);
    await click('#F3');
    await says(STATUS, 'That move does not win in 2 moves.');
    await page.screenshot({ path: `${SCREENSHOTS}/puzzle-${name}.png` });
    await click('#A1', '[value=retry]', '[value=hint]');
    await says(STATUS, 'Hint: D3.');
    await click('#D3');
    await says(STATUS, 'Right.');
    await click('[aria-label="A3, empty"], [aria-label="F3, empty"]');
    await says(STATUS, 'Solved!');
    expect(await events()).toEqual(['attempt none', 'attempt win', 'attempt win', 'solved']);
    await click('[value=retry]', '[value=solution]');
    await says(STATUS, 'Solution: D3, ');
    expect(await events()).toEqual([]);
  });

  test.each([
    ['position="9.9.2www4.9.9.9.bwww5.9.9_w" win-in="2"', '#E3', 'That move wins too, but not in 2 moves.'],
    ['position="7.7.1ww4.7.7_w" win-in="2"', '#D3', 'This position has no forced win in 2 moves.'],
    ['position="7.7.1ww4.7.7_w"', '#D3', 'win-in must be'],
  ])('the puzzle %s tells the truth', async (attributes, point, sentence) => {
    await show(`<pente-puzzle ${attributes}></pente-puzzle>`);
    await click(point);
    await says(STATUS, sentence);
  });

  test('with the page’s own engine, a search that runs out gives no verdict, and a failure can be retried', async () => {
    await show(`<pente-puzzle ${GAP}></pente-puzzle>`);
    await page.evaluate(() => {
      const answers = [Promise.reject(new Error('offline')), { status: 'unknown' }];
      answers[0].catch(() => {});
      window.it.engine = { judge: async () => answers.shift() };
    });
    await click('#D3');
    await says(STATUS, 'offline');
    await click('#E4');
    await says(STATUS, 'ran out of time');
    expect(await events()).toEqual(['attempt unknown']);
  });

  test('axe finds nothing', async () => {
    await show(`<pente-viewer src="final.sgf" editable></pente-viewer><pente-puzzle ${GAP}></pente-puzzle>`);
    await says('[part=players]', 'Ann');
    await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
  });
});
