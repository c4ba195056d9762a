import { Game } from 'pente-rules';
import {
  addAction,
  annotate,
  gameAt,
  readRecords,
  removeNode,
  replay,
  toRecord,
  walk,
  writeSgf,
} from 'pente-rules/notation';
import { expect, test } from 'vitest';
import { seededRandom } from '../../examples/random.js';
import { SITE_PGN } from '../notation/samples.js';
import {
  click,
  count,
  download,
  goToMove,
  listedMoves,
  openFile,
  openTab,
  page,
  press,
  shoot,
  stones,
  text,
  visit,
} from './site.js';

/** A finished game with an opening book's worth of commented variations. */
function largeTree() {
  const random = seededRandom(1);
  const pick = (items) => items[Math.floor(random() * items.length)];
  let record = { ...toRecord(Game.fromMoves(['K10', 'L9', 'N10']), { Event: 'Book' }), result: 'black' };
  const paths = [[0, 0]];
  while (paths.length < 1800) {
    const from = pick(paths);
    const added = addAction(record, from, pick(gameAt(record, from).legalMoves({ near: 1 })));
    if (added.path.join() === '0,0,0') continue;
    record = annotate(added.record, added.path, { comment: `line ${paths.push(added.path)}` });
  }
  return readRecords(writeSgf(record))[0];
}

test('nothing of a large tree is lost by a move, a step back or a reload', async () => {
  const tree = largeTree();
  await openFile(writeSgf(tree));
  expect(await text('#status')).toBe('Black won. The game ended off the board.');
  await click('A1');
  await press('Back');
  await page.reload();
  const [saved] = readRecords(await download('SGF'));
  const { path } = [...walk(saved)].find(({ node }) => node.action.point === 'A1');
  expect(removeNode(saved, path.slice(0, -1))).toEqual(tree);
});

test.each([
  ['a new game', () => press('New game')],
  [
    'other rules',
    async () => {
      for (let presses = 0; presses < 4; presses++) await page.press('#variant', 'ArrowDown');
    },
  ],
  ['more colors', () => page.press('#color-count', 'ArrowDown')],
  ['a file', () => openFile('1. K10 A1')],
])('there is a way back from %s, even after a reload', async (_, replace) => {
  await page.selectOption('#variant', 'standard');
  await click('K10 L10 N10');
  await replace();
  expect(await listedMoves()).not.toContain('2. L10');
  await page.reload();
  await press('Go back to it');
  expect(await listedMoves()).toEqual(['1. K10', '2. L10', '3. N10']);
});

test('changing the opponent while looking back keeps the later moves', async () => {
  await click('K10 L10 N10');
  await goToMove('1. K10');
  await page.selectOption('#opponent', '0');
  await page.reload();
  expect([await stones('black'), await listedMoves()]).toEqual([[], ['1. K10', '2. L10', '3. N10']]);
});

test('a second window follows the first, and cannot overwrite it even if it slept', async () => {
  await click('K10 L10');
  const [awake, asleep] = [await page.context().newPage(), await page.context().newPage()];
  await asleep.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  for (const other of [awake, asleep]) await other.goto(page.url());
  await click('N10 M9');
  await awake.getByText('4. M9').waitFor();
  await asleep.click('#take-back');
  expect(await asleep.textContent('#message')).toContain('another window');
  await page.reload();
  expect(await stones('black')).toEqual(['L10', 'M9']);
});

async function reloadWith(change, argument) {
  await page.evaluate(change, argument);
  await page.reload();
}

test('a game that release 1.0 of the page stored opens, with its undone moves', async () => {
  const stored = {
    save: Game.fromMoves(['K10', 'L10', 'N10'], 'keryo'),
    index: 2,
    tags: {},
    humanSeat: null,
  };
  await reloadWith((json) => localStorage.setItem('pente-rules-board', json), JSON.stringify(stored));
  expect([await page.inputValue('#variant'), await stones('white'), await listedMoves()]).toEqual([
    'keryo',
    ['K10'],
    ['1. K10', '2. L10', '3. N10'],
  ]);
});

test.each([
  ['L10', 'K10'],
  ['[0,0]', '[0,9]'],
  ['{', ''],
])('a stored game with %s turned to %j gives a message and a fresh board', async (...change) => {
  await click('K10 L10');
  await reloadWith(
    ([from, to]) =>
      localStorage.setItem('pente-rules-board', localStorage.getItem('pente-rules-board').replace(from, to)),
    change,
  );
  expect([await text('#message'), await listedMoves()]).toEqual([expect.stringContaining('fresh board'), []]);
});

test('a link opens the same game at the same move, and a damaged one says so', async () => {
  await page.selectOption('#variant', 'swap2-keryo');
  await click('K10 L10 K12');
  await press('Play black');
  await press('Back');
  await openTab('Share');
  await press('Copy link');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await visit(undefined, link);
  const shown = ['swap2-keryo', 'Player 2: choose a color.', ['1. K10', '2. L10', '3. K12', 'Play black']];
  const look = async () => [await page.inputValue('#variant'), await text('#status'), await listedMoves()];
  expect(await look()).toEqual(shown);
  await page.goto(link.replace(/.&/, '&'));
  await page.getByText('could not be opened').waitFor();
  expect(await look()).toEqual(shown);
});

test('a file’s names stay text, and it is saved as a record or a picture', async () => {
  const name = '<img src=x onerror=alert(1)>';
  await openFile(SITE_PGN.replace('Zoë', name));
  expect([await text('#players .white strong'), await count('img')]).toEqual([name, 0]);
  for (const format of ['PGN', 'SGF'])
    expect(replay(readRecords(await download(format))[0])).toEqual(replay(readRecords(SITE_PGN)[0]));
  expect(await download('picture')).toMatch(/^<svg .*pente-winning-line.*<\/svg>$/);
});

test('bad text leaves the game alone', async () => {
  await click('K10');
  await openTab('Share');
  await page.fill('#pasted', 'K10 I9');
  await press('Open pasted text');
  expect([await text('#message'), await stones('white')]).toEqual([
    expect.stringContaining('line 1, column 5'),
    ['K10'],
  ]);
});

test('the picker has dates, results and a filter, names only a game that loaded, and outlasts a reload', async () => {
  const game = (name, date, result, moves) =>
    `[Game "Pente"]\n[Date "${date}"]\n[Player 1 Name "${name}"]\n[Result "${result}"]\n\n${moves} ${result}\n\n`;
  await openFile(
    game('first', '01/02/2020', '1-0', '1. K10 L9') +
      game('second', '03/04/2021', '0-1', '1. K10 K10') +
      game('third', '05/06/2021', '0-1', '1. K10 M8'),
  );
  await page.selectOption('#file-games', '2');
  await page.selectOption('#file-games', '1');
  expect([await text('#message'), await page.inputValue('#file-games')]).toEqual([
    expect.stringContaining('occupied'),
    '2',
  ]);
  await page.reload();
  expect([
    await text('#status'),
    await page.inputValue('#file-games'),
    await page.isVisible('#earlier'),
  ]).toEqual(['Black won. The game ended off the board.', '2', false]);
  await shoot('picker');
  await page.fill('#filter', 'white 2020');
  expect(await page.locator('#file-games option').allTextContents()).toEqual([
    '1. first – ? · 01/02/2020 · White won',
  ]);
});
