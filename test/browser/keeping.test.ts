import { Game } from 'pente-rules';
import {
  addAction,
  annotate,
  encodeGame,
  gameAt,
  readRecords,
  removeNode,
  replay,
  toRecord,
  writeSgf,
} from 'pente-rules/notation';
import { expect, test } from 'vitest';
import { seededRandom } from '../../examples/random.js';
import { SITE_PGN } from '../notation/samples.js';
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
  press,
  redrawn,
  reload,
  savedRecord,
  shoot,
  stones,
  text,
  visit,
  waitForText,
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

const row = (part) => expect.stringContaining(part);
const linkOf = (moves, rest = '') =>
  `${home}play/index.html#game=${encodeGame(Game.fromMoves(moves.split(' ')))}${rest}`;
const pgn = (name, result, moves) =>
  `[Game "Pente"]\n[Date "01/02/2020"]\n[Player 1 Name "${name}"]\n[Result "${result}"]\n\n${moves} ${result}\n\n`;

test('tries after a decided game share one variation, and nothing of a large tree is lost', async () => {
  const tree = largeTree();
  await openFile(writeSgf(tree));
  expect([await text('#ending'), await page.isVisible('#status')]).toEqual([
    'Black won. The game ended off the board.',
    false,
  ]);
  for (const point of ['A1', 'A2']) {
    await press('Start');
    await press('End');
    await click(point);
  }
  await reload();
  const saved = await savedRecord('SGF');
  expect(removeNode(saved, [0, 0, tree.root.children[0].children[0].children.length])).toEqual(tree);
});

test('only games that a person has touched are kept, each once, until they are deleted', async () => {
  await newGame();
  await click('K10 L10');
  await newGame('keryo', 'cp');
  await waitForText('#moves', '1. K10');
  for (let times = 0; times < 22; times++) await redrawn(() => page.goto(linkOf('A1 A2')));
  await expectGames([row('Player 1 – Player 2')]);
  for (const point of ['A3', 'A4']) {
    await redrawn(() => page.goto(linkOf('A1 A2')));
    await click(point);
  }
  await reload();
  await expectGames([row('Unnamed game'), row('Player 1 – Player 2')]);
  await shoot('games');
  page.once('dialog', (dialog) => dialog.accept());
  await press('Delete Unnamed game');
  await expectGames([row('Player 1 – Player 2')]);
  await reload();
  await expectGames([row('Player 1 – Player 2')]);
});

test('a link in a second tab leaves the first alone, and two tabs never overwrite each other', async () => {
  await newGame();
  await click('K10 L10');
  const [linked, twin] = [await page.context().newPage(), await page.context().newPage()];
  await twin.addInitScript(() => addEventListener('focus', (event) => event.stopImmediatePropagation()));
  await twin.goto(page.url());
  await loaded(twin);
  await linked.goto(linkOf('A1 A2'));
  await linked.click('#A3');
  await reload();
  await click('M10');
  expect(await listedMoves()).toEqual(['1. K10', '2. L10', '3. M10']);
  await twin.click('#T1');
  await twin.getByText('both versions').waitFor();
  await expectGames([row('Player 1'), row('Player 1'), row('Unnamed')]);
});

async function reloadWith(items) {
  await page.evaluate(
    (entries) => entries.forEach((entry) => localStorage.setItem(...entry)),
    Object.entries(items),
  );
  await reload();
}

test('what release 1.0 stored opens, with its undone moves', async () => {
  const save = Game.fromMoves(['K10', 'L10', 'N10'], 'keryo');
  await reloadWith({ 'pente-rules-board': JSON.stringify({ save, index: 2, tags: {}, humanSeat: null }) });
  expect([await stones('white'), await listedMoves()]).toEqual([['K10'], ['1. K10', '2. L10', '3. N10']]);
  await expectGames([row('Keryo')]);
});

test('what release 1.1 stored opens: the game, the earlier games and the file', async () => {
  const table = {
    record: toRecord(Game.fromMoves(['K10', 'L10'])),
    path: [0, 0],
    isOpened: false,
    humanSeat: 0,
    isLookingBack: false,
  };
  const opened = {
    ...table,
    record: annotate(readRecords(SITE_PGN)[0], [0, 0], { comment: 'kept' }),
    isOpened: true,
    humanSeat: null,
  };
  await reloadWith({
    'pente-rules-board': JSON.stringify({ table, earlier: [opened, opened], tab: 'play', level: 6 }),
    'pente-rules-board-file': writeSgf(
      readRecords(pgn('first', '1-0', '1. K10') + pgn('second', '0-1', '1. K10')),
    ),
  });
  expect(await listedMoves()).toEqual(['1. K10', '2. L10']);
  await reload();
  await expectGames([row('You – Computer, level 6'), row('Zoë')]);
  await pickGame('Zoë');
  await page.selectOption('#source', 'file');
  await expectGames([row('first'), row('second')]);
  await openTab('Play');
  expect(await text('#said')).toBe('kept');
});

test('damaged storage is reported and left as it is', async () => {
  await reloadWith({ 'pente-rules-board': '{"table":' });
  expect([await text('#message'), await page.evaluate(() => localStorage.length)]).toEqual([
    row('could not be opened'),
    1,
  ]);
});

test('an unfinished game from a link simply goes on, and is saved under its result', async () => {
  await visit(undefined, linkOf('K10 A1 L10 A2 M10 A3', '&at=6)'));
  await click('N10 A4 O10');
  await press('Start');
  await press('End');
  const saved = await savedRecord();
  expect([(await listedMoves()).length, saved.result, replay(saved).isOver]).toEqual([9, 'white', true]);
});

test('the result follows the main line, and comes back with it', async () => {
  await openFile(pgn('Ann', '0-1', '1. K10 A1 2. N10 A2 3. M10 A3 4. L10 A4 5. T1 (5. O10)'));
  for (const result of ['white', 'black']) {
    await openTab('Study');
    await goToMove('8. A4');
    await page.click('#variations button >> nth=1');
    await press('Make main line');
    expect((await savedRecord()).result).toBe(result);
  }
});

test('the page opens its own link, with the place and a result from off the board', async () => {
  await openFile(pgn('Ann', '0-1', '1. K10 L9'));
  await press('Back');
  await openTab('Share');
  await press('Copy link');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await visit();
  await paste(`(${link}).`);
  await waitForText('#moves', '2. L9');
  expect(await stones('black')).toEqual([]);
  await press('End');
  expect(await text('#ending')).toContain('Black won');
  await page.goto(link.replace(/.&/, '&'));
  await waitForText('#message', 'could not be opened');
  await paste('K10 I9');
  await waitForText('#message', 'line 1, column 5');
  expect(await listedMoves()).toEqual(['1. K10', '2. L9']);
});

test('a game with an illegal move shows its legal part, and says why it stops', async () => {
  await openFile(pgn('Ann', '1-0', '1. K10 L9 2. L9'));
  expect([await listedMoves(), await text('#illegal')]).toEqual([
    ['1. K10', '2. L9'],
    row('already a stone on L9'),
  ]);
  await shoot('illegal');
});

test('downloads have telling names, names stay text, and a casual game is unrated', async () => {
  await click('K10');
  const casual = await download('PGN');
  expect(casual).toEqual({
    name: expect.stringMatching(/^You-Computer-level-4-[\d-]+\.pgn$/),
    text: row('[Rated "N"]'),
  });
  const name = '<img src=x onerror=alert(1)>';
  await openFile(SITE_PGN.replace('Zoë', name));
  expect([await text('#players .white'), await count('img')]).toEqual([name, 0]);
  for (const format of ['PGN', 'SGF'])
    expect(replay(await savedRecord(format))).toEqual(replay(readRecords(SITE_PGN)[0]));
  const picture = (await download('picture')).text;
  expect([picture.includes('pente-winning-line'), picture.includes('var(')]).toEqual([true, false]);
});

test('the filter tells player1 from player10, counts, and outlasts a reload with the notes', async () => {
  await openFile(pgn('player1', '1-0', '1. K10 L9') + pgn('player10', '0-1', '1. K10 M8'));
  await page.fill('#filter', 'player1');
  await expectGames(['1. player1 – UnknownWhite won · 01/02/2020 · Tournament Pente']);
  expect(await text('#count')).toBe('1 of 2 games');
  await openTab('Study');
  await page.fill('#comment', 'a note');
  await reload();
  await openTab('Games');
  await page.selectOption('#source', 'file');
  await page.fill('#filter', 'play');
  await pickGame('player10');
  await shoot('picker');
  await pickGame('1. player1');
  expect(await page.inputValue('#comment')).toBe('a note');
});
