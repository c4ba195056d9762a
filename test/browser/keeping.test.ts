import { Game } from 'pente-rules';
import { encodeGame } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import OLD from '../fixtures/example-storage.json';
import {
  click,
  count,
  download,
  expectGames,
  goToMove,
  home,
  listedMoves,
  loaded,
  newGame,
  openFile,
  openTab,
  page,
  paste,
  pickGame,
  reload,
  shoot,
  status,
  stones,
  stored,
  text,
  waitForText,
} from './support/site.js';

const row = (words) => expect.stringContaining(words);
const pgn = (name, result, moves = '1. K10') =>
  `[Player 1 Name "${name}"]\n[Result "${result}"]\n\n${moves} ${result}\n\n`;

/** `OLD` is what each release's own page stored, after games were played and annotated in it. */
async function reloadWith({ localStorage: items = {}, games = [], file }) {
  await page.evaluate(
    async (old) => {
      Object.assign(localStorage, old.items);
      const database = await new Promise(
        (resolve) => (indexedDB.open('pente-rules-board').onsuccess = ({ target }) => resolve(target.result)),
      );
      const transaction = database.transaction(['games', 'file'], 'readwrite');
      for (const game of old.games) transaction.objectStore('games').put(game);
      if (old.file) transaction.objectStore('file').put(old.file, 'last');
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      addEventListener('pagehide', () => sessionStorage.clear());
    },
    { items, games, file },
  );
  await reload();
}

test('what release 1.0 stored opens, with its undone moves', async () => {
  await reloadWith(OLD['1.0.0']);
  expect(await listedMoves()).toBe('K10 L9 N10');
  await expectGames([row('Keryo')]);
});

test.each([
  ['1.1.0', [row('Player 1'), row('Study: Player 1'), row('Study: Zoë – BoZoë won')]],
  [
    '1.2.0',
    [
      row('Player 1'),
      row('Study: Player 1'),
      row('Study: Zoë – BoZoë won'),
      row('Player 2 won as white'),
      row('You – Computer, level 4'),
    ],
  ],
])('what release %s stored opens whole, and only then leaves its old place', async (release, rows) => {
  await reloadWith(OLD[release]);
  expect(await listedMoves()).toBe('K10 L9 O10');
  await reload();
  await expectGames(rows);
  const trees = (await stored()).flatMap(({ record }) => record?.root ?? []);
  const { table, earlier } = JSON.parse(OLD['1.1.0'].localStorage['pente-rules-board']);
  const old = OLD[release].games?.filter(
    ({ record }) => record.root.children[0].children[0].children.length > 1 || 'Result' in record.tags,
  );
  expect(trees).toEqual(
    expect.arrayContaining((old ?? [table, ...earlier]).map(({ record }) => record.root)),
  );
  await pickGame('Zoë');
  expect([await text('[part=moves]'), await page.isVisible('#reviewed')]).toEqual([
    row(`kept from ${release.slice(0, 3)}`),
    release === '1.2.0',
  ]);
  await openTab('Games');
  await page.selectOption('#source', 'file');
  await expectGames([row('Zoë'), row('second')]);
  expect([await stored('pente-rules-board'), await page.evaluate(() => localStorage.length)]).toEqual([
    [],
    0,
  ]);
});

test('damaged storage is reported and left as it is', async () => {
  await reloadWith({ localStorage: { 'pente-rules-board': '{"save":' } });
  await waitForText('#message', 'could not be opened');
  expect(await page.evaluate(() => localStorage.getItem('pente-rules-board'))).toBe('{"save":');
});

test('if the new copy cannot be stored, the old one stays', async () => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.transaction.db.name === 'pente-rules-games') throw new Error('the disk is full');
      return put.apply(this, args);
    };
  });
  await reloadWith(OLD['1.2.0']);
  await waitForText('#message', 'the disk is full');
  expect(await stored('pente-rules-board')).toHaveLength(OLD['1.2.0'].games.length);
});

test('only games that a person has touched are kept, until they are deleted', async () => {
  await newGame('standard', 'cp');
  await expect.poll(() => stones('white'), { timeout: 15_000 }).toHaveLength(1);
  await expectGames([]);
  await newGame();
  await click('K10');
  await expectGames([row('Unfinished')]);
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: /^Delete Player/ }).click();
  await expectGames([]);
  await reload();
  await expectGames([]);
});

test('two tabs never overwrite each other', async () => {
  await newGame();
  await click('K10');
  await expectGames([row('Unfinished')]);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await loaded(other);
  await other.click('#A1');
  await expect.poll(async () => (await stored())[0].table.revision).toBe(2);
  await click('B2');
  await waitForText('#message', 'both versions');
  expect((await stored()).map(({ table }) => table.game.actions[1].point)).toEqual(['B2', 'A1']);
});

test('a Renju link opens with Renju’s letters, and can be played on', async () => {
  await page.goto('about:blank');
  await page.goto(`${home}play/index.html#game=${encodeGame(Game.fromMoves(['H8', 'J9'], 'renju'))}).`);
  await loaded();
  await click('K10');
  await reload();
  expect(await listedMoves()).toBe('H8 I9 J10');
});

test('the page opens its own link, with the place and a result from off the board', async () => {
  await openFile(pgn('Ann', '0-1', '1. K10 L9'));
  await goToMove('K10');
  await openTab('Share');
  await paste(await page.inputValue('#link'));
  expect([await stones('black'), await text('[part=result]')]).toEqual([[], 'Black won.']);
});

test('a game with an illegal move says why it stops', async () => {
  await openFile('1. K10 K10 2. A1');
  await goToMove('A1');
  expect(await status()).toContain('There is already a stone on K10.');
});

test('downloads have telling names, and names stay text', async () => {
  await openFile(`[Date "2020.01.02"]\n${pgn('<i>Ann</i>', '1-0')}`);
  const files = [await download('PGN'), await download('SGF'), await download('picture')];
  expect([files.map(({ name }) => name), await count('i')]).toEqual([
    ['.pgn', '.sgf', '-move-0.svg'].map((ending) => `i-Ann-i-Unknown-2020-01-02${ending}`),
    0,
  ]);
});

test('the filter finds results and whole names', async () => {
  await openFile(
    pgn('player1', '1-0') + pgn('player10', '0-1') + pgn('player2', '1-0') + pgn('x', '1/2-1/2'),
  );
  for (const [words, found] of Object.entries({
    '1-0': 2,
    '0-1': 1,
    '1/2-1/2': 1,
    player1: 1,
    'player white': 2,
  })) {
    await page.fill('#filter', words);
    await waitForText('#count', `${found} of 4 games`);
  }
  await shoot('example-games');
});
