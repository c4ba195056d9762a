// Times the viewer in Chromium on an opening tree of over 10,000 moves, and prints the figures as JSON.
import { buildSync } from 'esbuild';
import { Game } from 'pente-rules';
import { mergeRecords, toRecord, walk, writeSgf } from 'pente-rules/notation';
import { chromium } from 'playwright-core';
import { seededRandom } from '../examples/random.js';
import { chromiumPath } from '../test/browser/support/servers.js';

const random = seededRandom(1);

/** As in a real book, the games share their first moves and part later. */
function bookLine() {
  let game = Game.fromMoves(['K10']);
  while (game.ply < 20 && !game.isOver) {
    const points = game.legalMoves({ near: 1 });
    game = game.place(points[Math.floor(random() ** 4 * points.length)]);
  }
  return toRecord(game);
}

const book = mergeRecords(Array.from({ length: 800 }, bookLine));
for (const { node, depth } of walk(book)) if (random() < 0.2) node.comment = `A remark on move ${depth}.`;
const contents =
  "import 'pente-rules/viewer'; import { readRecords } from 'pente-rules/notation'; window.readRecords = readRecords;";
const [script] = buildSync({
  stdin: { contents, resolveDir: '.' },
  bundle: true,
  write: false,
  logLevel: 'error',
}).outputFiles;

const browser = await chromium.launch({ executablePath: chromiumPath() });
const page = await browser.newPage();
await page.setContent('<pente-viewer></pente-viewer>');
await page.addScriptTag({ content: script.text });
const figures = await page.evaluate(async (sgf) => {
  const { document, KeyboardEvent, readRecords, requestAnimationFrame } = globalThis;
  const viewer = document.querySelector('pente-viewer');
  /** Reading a size makes the browser work out styles and layout at once. */
  async function timed(work) {
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    work();
    viewer.getBoundingClientRect();
    return performance.now() - began;
  }
  const [record] = readRecords(sgf);
  const opening = await timed(() => (viewer.record = record));
  const keys = [
    'ArrowRight',
    'ArrowRight',
    'ArrowDown',
    'ArrowRight',
    'ArrowDown',
    'ArrowRight',
    'ArrowRight',
    'End',
    'ArrowLeft',
    'Home',
  ];
  const steps = [];
  for (const key of Array(30).fill(keys).flat())
    steps.push(
      await timed(() =>
        viewer.shadowRoot
          .getElementById('frame')
          .dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true })),
      ),
    );
  steps.sort((a, b) => a - b);
  return {
    'opening, ms': opening,
    'median step, ms': steps[150],
    '95th percentile of steps, ms': steps[285],
  };
}, writeSgf(book));
await browser.close();
console.log(JSON.stringify({ 'moves in the tree': [...walk(book)].length, ...figures }));
