// The recipes and the Worker, in real builds of the packed tarball.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import vue from '@vitejs/plugin-vue';
import { Game } from 'pente-rules';
import { chromium } from 'playwright-core';
import { build, createServer } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import webpack from 'webpack';
import { installPackage } from '../support/package.js';
import { chromiumPath, serve } from './support/servers.js';

// Inside the repository, so that the apps find the frameworks that are installed here.
const FOLDER = 'reports/apps';
const RECIPES = 'examples/recipes/computer';
const PAGE = readFileSync(`${RECIPES}/index.html`, 'utf8');
const [, SCRIPT] = /<script type="module">([^]*?)<\/script>/.exec(PAGE);
const BUNDLED_PAGE = readFileSync(`${RECIPES}/bundled.html`, 'utf8');
const pageWith = (body, script) =>
  `<!doctype html><title>App</title>${body}<script type="module" src="${script}"></script>`;
let app, browser;

beforeAll(async () => {
  rmSync(FOLDER, { recursive: true, force: true });
  app = installPackage(FOLDER);
  browser = await chromium.launch({ executablePath: chromiumPath() });
});

afterAll(() => browser?.close());

function folderWith(name, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(app, name, file)), { recursive: true });
    writeFileSync(join(app, name, file), text);
  }
  return join(app, name);
}

async function served(folder, headers) {
  const server = await serve(folder, headers);
  onTestFinished(server.close);
  return server.url;
}

async function open(url) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const seen = { problems: [], loads: 0 };
  page.on('console', (message) => message.type() === 'error' && seen.problems.push(message.text()));
  page.on('pageerror', (error) => seen.problems.push(error.message));
  page.on('load', () => seen.loads++);
  await page.goto(url);
  return { page, seen };
}

/** Plays two moves, and the computer answers each. */
async function expectToPlay(url) {
  const { page, seen } = await open(url);
  for (const [index, point] of ['K10', 'A1'].entries()) {
    await page.click(`#${point}`);
    await page.locator('.pente-black circle').nth(index).waitFor();
  }
  expect(seen).toEqual({ problems: [], loads: 1 });
}

async function viteBuild(root, plugins = []) {
  await build({ root, base: './', plugins, configFile: false, logLevel: 'error' });
  return join(root, 'dist');
}

test('a plain page with no build', async () => {
  await expectToPlay(await served(folderWith('.', { 'index.html': PAGE })));
});

test('its import map has every entry that a page can use, and its text is not garbled', async () => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = Object.keys(exports).filter((entry) => !/json|testing|worker-script/.test(entry));
  const imports = entries.map((entry) => `import 'pente-rules${entry.slice(1)}';`).join('');
  const html = PAGE.replace(SCRIPT, `${imports} document.title = 'Señor';`);
  const { page, seen } = await open(await served(folderWith('.', { 'index.html': html })));
  expect([await page.title(), seen.problems]).toEqual(['Señor', []]);
});

test('a page that saves its game goes on if it is reloaded on the computer’s turn', async () => {
  const html = PAGE.replace(SCRIPT, readFileSync(`${RECIPES}/saved.js`, 'utf8'));
  const { page } = await open(await served(folderWith('.', { 'index.html': html })));
  await page.evaluate(
    (save) => localStorage.setItem('game', save),
    JSON.stringify(Game.fromMoves(['K10'], 'tournament')),
  );
  await page.reload();
  await page.locator('.pente-black circle').waitFor();
  expect(Game.fromJSON(await page.evaluate(() => localStorage.getItem('game'))).ply).toBe(2);
});

test('the position editor adds, changes and removes stones, even of a finished game', async () => {
  const root = folderWith('editor', { 'index.html': readFileSync('examples/recipes/editor.html', 'utf8') });
  const { page } = await open(await served(await viteBuild(root)));
  for (const point of 'A19 B19 C19 D19 E19 E19 D19 D19'.split(' ')) await page.click(`#${point}`);
  expect(await page.textContent('output')).toMatch(/^www1b14\./);
});

test('a page that loads the package from another origin', async () => {
  const origin = await served(app, { 'access-control-allow-origin': '*' });
  await expectToPlay(
    await served(folderWith('remote', { 'index.html': PAGE.replaceAll('"./', `"${origin}`) })),
  );
});

test('Vite’s dev server', async () => {
  const root = folderWith('dev', { 'index.html': BUNDLED_PAGE, 'public/favicon.ico': '' });
  const server = await createServer({
    root,
    configFile: false,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  await expectToPlay((await server.listen()).resolvedUrls.local[0]);
});

test('a Vite build, served from a subfolder', async () => {
  const root = folderWith('vite', { 'index.html': BUNDLED_PAGE });
  await viteBuild(root);
  await expectToPlay(`${await served(root)}dist/`);
});

test('webpack 5, after the guide’s two npm commands', async () => {
  const files = {
    'src/index.js': SCRIPT,
    'dist/index.html': pageWith('<pente-board seats="0"></pente-board>', 'main.js'),
  };
  const context = folderWith('webpack', files);
  for (const command of ['init --yes', 'pkg set type=module'])
    execFileSync('npm', command.split(' '), { cwd: context });
  const options = {
    mode: 'production',
    context,
    output: { path: join(context, 'dist') },
  };
  const stats = await promisify(webpack)({
    ...options,
    optimization: { minimize: false },
    performance: false,
  });
  expect([stats.hasErrors(), stats.hasWarnings()], String(stats)).toEqual([false, false]);
  await expectToPlay(await served(join(context, 'dist')));
});

test.each([
  [
    'App.tsx',
    "import { createElement as h, StrictMode } from 'react'; import { createRoot } from 'react-dom/client'; createRoot(target).render(h(StrictMode, null, h(App)));",
    [],
  ],
  [
    'App.vue',
    "import { createApp } from 'vue'; createApp(App).mount(target);",
    [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag === 'pente-board' } } })],
  ],
  ['App.svelte', "import { mount } from 'svelte'; mount(App, { target });", [svelte({ configFile: false })]],
])('the recipe %s', async (file, start, plugins) => {
  const root = folderWith(file.replace('.', '-'), {
    'index.html': pageWith('<main></main>', './main.js'),
    'main.js': `import App from './${file}'; const target = document.querySelector('main'); ${start}`,
    'tsconfig.json': '{ "compilerOptions": { "jsx": "react-jsx" } }',
  });
  cpSync(`${RECIPES}/${file}`, join(root, file));
  await expectToPlay(await served(await viteBuild(root, plugins)));
});

test('the React recipe, rendered on a server and then hydrated', async () => {
  const root = folderWith('hydrated', {
    'main.js':
      "import App from './App.tsx'; import { createElement as h } from 'react'; import { hydrateRoot } from 'react-dom/client'; hydrateRoot(document.querySelector('main'), h(App));",
    'package.json': '{ "type": "module" }',
    'render.mjs':
      "import App from './App.tsx'; import { createElement as h } from 'react'; import { renderToString } from 'react-dom/server'; process.stdout.write(renderToString(h(App)));",
    'tsconfig.json': '{ "compilerOptions": { "jsx": "react-jsx" } }',
  });
  cpSync(`${RECIPES}/App.tsx`, join(root, 'App.tsx'));
  const markup = execFileSync(process.execPath, ['--import', 'tsx', 'render.mjs'], { cwd: root });
  folderWith('hydrated', { 'index.html': pageWith(`<main>${markup}</main>`, './main.js') });
  await expectToPlay(await served(await viteBuild(root)));
});

test('a board that a server has rendered does not shift the page when it comes to life', async () => {
  const root = folderWith('diagram', {
    'package.json': '{ "type": "module" }',
    'render.mjs':
      "import { Diagram } from './Diagram.tsx'; import { Game } from 'pente-rules'; import { createElement as h } from 'react'; import { renderToString } from 'react-dom/server'; process.stdout.write(renderToString(h(Diagram, { game: Game.fromMoves(['K10', 'L9']) })));",
    'tsconfig.json': '{ "compilerOptions": { "jsx": "react-jsx" } }',
  });
  cpSync('examples/recipes/server-board.tsx', join(root, 'Diagram.tsx'));
  const markup = execFileSync(process.execPath, ['--import', 'tsx', 'render.mjs'], { cwd: root });
  folderWith('diagram', { 'index.html': `<!doctype html><title>App</title>${markup}<p>Below</p>` });
  const { page } = await open(`${await served(app)}diagram/`);
  const before = await page.locator('p').boundingBox();
  await page.addScriptTag({ type: 'module', url: '../node_modules/pente-rules/dist/element.js' });
  await page.locator('[aria-label="L9, black"]').waitFor();
  expect(before.y).toBeGreaterThan(500);
  expect(Math.abs((await page.locator('p').boundingBox()).y - before.y)).toBeLessThan(7);
  expect(await page.locator('.playable').count()).toBe(0);
});

test('a page that requires Trusted Types', async () => {
  const root = folderWith('trusted', { 'index.html': BUNDLED_PAGE });
  const policy = "require-trusted-types-for 'script'; trusted-types pente-rules";
  await expectToPlay(await served(await viteBuild(root), { 'content-security-policy': policy }));
});

const STRICT = { 'content-security-policy': "default-src 'self'" };

test('a strict Content Security Policy works with the worker option', async () => {
  const script = SCRIPT.replace('createEngine()', 'createEngine({ worker: () => new EngineWorker() })');
  const root = folderWith('strict', {
    'index.html': pageWith('<pente-board seats="0"></pente-board>', './main.js'),
    'main.js': `import EngineWorker from 'pente-rules/worker-script?worker';${script}`,
  });
  await expectToPlay(await served(await viteBuild(root), STRICT));
});

/** A page in which `Game` and `createEngine` are globals. */
async function openBare(headers) {
  const dist = './node_modules/pente-rules/dist';
  folderWith('.', {
    'bare.html': pageWith('', 'bare.js'),
    'bare.js': `import { Game } from '${dist}/index.js'; import { createEngine } from '${dist}/worker.js'; Object.assign(window, { Game, createEngine });`,
  });
  return (await open(`${await served(app, headers)}bare.html`)).page;
}

test('a Worker that cannot load says why, and the next call tries again', async () => {
  const page = await openBare(STRICT);
  const answers = await page.evaluate(async () => {
    const ask = (engine) =>
      engine.think(window.Game.create(), { maxNodes: 10 }).then(
        ({ action }) => action.point,
        ({ message }) => message,
      );
    const files = ['missing.js', 'node_modules/pente-rules/dist/worker-script.js'];
    const own = window.createEngine({ worker: () => new Worker(files.shift()) });
    return [await ask(window.createEngine()), await ask(own), await ask(own)];
  });
  expect(answers).toEqual([
    expect.stringContaining('Content Security Policy'),
    expect.stringContaining('did not load'),
    'K10',
  ]);
});

test('offline, an abort in mid-search frees the thread for the next call', async () => {
  const page = await openBare();
  await page.evaluate(() =>
    (window.engine = window.createEngine()).think(window.Game.create(), { maxNodes: 10 }),
  );
  await page.context().setOffline(true);
  const answers = await page.evaluate(async () => {
    const game = window.Game.fromMoves(['K10', 'L9']);
    const stop = new AbortController();
    const endless = window.engine.think(game, {
      timeMs: Infinity,
      signal: stop.signal,
      onProgress: () => stop.abort('stop'),
    });
    const next = window.engine.think(game, { maxNodes: 500 });
    return [await endless.catch((reason) => reason), (await next).nodes];
  });
  expect(answers).toEqual(['stop', 500]);
});
