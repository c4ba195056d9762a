// The fixtures are what each release's own page stored, after games were played and annotated in it.
import { readRecords } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import OF_1_3 from '../../fixtures/example-storage-1.3.json';
import OLDER from '../../fixtures/example-storage.json';
import {
  download,
  expectEverywhere,
  follow,
  page,
  shoot,
  violations,
  visit,
  waitForText,
} from '../support/site.js';

const DATABASES = { '1.2.0': 'pente-rules-board', '1.3.0': 'pente-rules-games' };
const STORED = { ...OLDER, '1.3.0': OF_1_3 };

async function store({ localStorage: items = {}, games, file }, database) {
  await visit('puzzles.html');
  await page.evaluate(
    async (old) => {
      Object.assign(localStorage, old.items);
      if (!old.database) return;
      const request = indexedDB.open(old.database, 1);
      request.onupgradeneeded = () => {
        const games = request.result.createObjectStore('games', { keyPath: 'id' });
        for (const game of old.games) games.put(game);
        request.result.createObjectStore('file').put(old.file, 'last');
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    },
    { items, games, file, database },
  );
}

const everythingStored = () =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const all = { ...localStorage };
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        all[`${name} ${store}`] = await result(database.transaction(store).objectStore(store).getAll());
    }
    return all;
  });

const rowsOf = async (tab) =>
  (await tab.locator('#games button').allInnerTexts()).map((row) => row.replace(/\n| · .*/g, ' ').trim());
const FILE = ['From a file: Zoë – Bo Zoë won', 'From a file: second – Unknown Black won'];

test.each([
  ['1.0.0', ['Game: Player 1 – Player 2 Unfinished'], 'Game', 'K10L9N10'],
  [
    '1.1.0',
    ['Game: Player 1 – Player 2 Unfinished', 'Study: Zoë – Bo Zoë won', ...FILE],
    'Study',
    'kept from 1.1',
  ],
  [
    '1.2.0',
    [
      'Game: Player 1 – Player 2 Unfinished',
      'Study: Zoë – Bo Zoë won',
      'Game: Player 1 – Player 2 Player 2 won',
      'Game: You – Computer, level 4 Unfinished',
      ...FILE,
    ],
    'Study',
    'kept from 1.2',
  ],
  [
    '1.3.0',
    [
      'Study: Zoë – Bo Bo won',
      'Study: Player 1 – Player 2 Unfinished',
      'Game: Player 1 – Player 2 Unfinished',
      'Game: Player 1 – Player 2 Player 2 won',
      'Game: You – Computer, level 4 Unfinished',
      'From a file: Zoë – Bo Bo won',
      'From a file: second – Unknown Unfinished',
    ],
    'Study: Player 1',
    'kept from 1.3',
  ],
])(
  'the games of release %s are listed, downloaded and opened, and stay as they were',
  async (release, rows, row, note) => {
    const stored = STORED[release];
    await store(stored, DATABASES[release]);
    const before = await everythingStored();
    await visit('');
    await follow('Old games');
    await expectEverywhere((tab) => expect.poll(() => rowsOf(tab)).toEqual(rows));
    await shoot('example-old-games');

    const records = readRecords((await download('Download them all')).text);
    expect(records).toHaveLength(rows.length);
    const trees = (stored.games ?? []).flatMap(({ record }) => record?.root ?? []);
    expect(records.map(({ root }) => root)).toEqual(expect.arrayContaining(trees));
    if (release === '1.3.0') expect(records[2].tags.TimeControl).toBe('5+3');
    expect(await violations()).toEqual([]);

    await page.locator('#games button', { hasText: row }).first().click();
    await waitForText('[part=moves]', note);
    await page.reload();
    await waitForText('[part=moves]', note);
    expect(await everythingStored()).toEqual(before);
  },
);

test('something damaged is reported, and hides no other game', async () => {
  const games = [{ id: 'bad', changedAt: 0, table: {} }, ...OF_1_3.games];
  await store({ ...OF_1_3, games, localStorage: { 'pente-rules-board': '{"save":' } }, DATABASES['1.3.0']);
  await visit('stored.html');
  await waitForText('#message', 'could not be read');
  await waitForText('#count', '7 games');
  await visit('study.html#old=8');
  await waitForText('#message', 'no old game 8');
});
