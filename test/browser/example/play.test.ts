import { Game } from 'pente-rules';
import { encodeGame, readRecords } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import {
  arrive,
  click,
  count,
  download,
  expectEverywhere,
  expectOnScreen,
  follow,
  goToMove,
  listedMoves,
  page,
  PHONE,
  press,
  shoot,
  showsMoves,
  SIDEWAYS,
  stones,
  text,
  violations,
  visit,
  waitForText,
} from '../support/site.js';

const waitForStones = (color, length) => expect.poll(() => stones(color)).toHaveLength(length);

/** `seats` has a letter for each: p for a person, and c for the computer. */
async function newGame(variant = 'standard', seats = 'pp', colors = 2) {
  await press('New game');
  await page.selectOption('#variant', variant);
  await page.selectOption('#colors', String(colors));
  await page.selectOption('#level', '1');
  for (const [seat, kind] of [...seats].entries())
    await page.selectOption(`dialog #seat-${seat}`, kind === 'p' ? 'person' : 'computer');
  await press('Start the game');
}

test('a first visit is a game against the computer, whose reply is taken back too', async () => {
  await visit('');
  await click('K10');
  await page.reload();
  await waitForStones('black', 1);
  await expectEverywhere(showsMoves(await listedMoves()));
  await press('Hint');
  await waitForText('#message', 'Hint: ');
  expect(await count('.pente-marks > *')).toBeGreaterThan(0);
  await shoot('example-play');
  await press('Take back');
  await expectEverywhere(showsMoves(''));
  expect(
    await page.evaluate(
      async () => localStorage.length + sessionStorage.length + (await indexedDB.databases()).length,
    ),
  ).toBe(0);
  expect(await page.isVisible('#stored-link')).toBe(false);
});

test('each step of a swap game is in the address, and the file names the player who won', async () => {
  await visit('');
  await newGame('swap2');
  await click('K10 L10 K12');
  await expectEverywhere(showsMoves('K10 L10 K12'));
  await press('Play white');
  await expectEverywhere(showsMoves('K10 L10 K12 takes white'));
  await goToMove('L10');
  await expectEverywhere((tab) => waitForText('[aria-current=true]', 'L10', tab));
  await press('Resign');
  await expectEverywhere((tab) => waitForText('[part=result]', 'Player 2 won. Player 1 resigned.', tab));
  const file = await download('Download');
  expect(file.name).toBe('Player-1-Player-2.pgn');
  expect(readRecords(file.text)[0]).toMatchObject({ result: 'white', tags: { 'Player 1 Name': 'Player 2' } });
  await follow('Study this game');
  await waitForText('[part=result]', 'Player 2 won.');
  expect(page.url()).toMatch(/study\.html$/);
});

test('two tabs are two games, and Back leads to the game before', async () => {
  await visit('');
  await newGame();
  await click('K10');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await click('A1', other);
  await click('B2 C3');
  await newGame('renju');
  await click('H8 J9');
  await page.goBack();
  await showsMoves('K10 B2 C3')(page);
  await page.goForward();
  await showsMoves('H8 I9')(page);
  await other.reload();
  await showsMoves('K10 A1')(other);
});

test('the dialog changes nothing until it is confirmed, and any seat of four colors can be yours', async () => {
  await visit('');
  await newGame('standard', 'ccpc', 4);
  await waitForStones('black', 1);
  await press('New game');
  await page.selectOption('#variant', 'renju');
  await shoot('example-dialog');
  await press('Cancel');
  await expectEverywhere((tab) => waitForText('[part~=to-move]', 'You', tab));
});

test('every variant starts', async () => {
  await visit('');
  const variants = await page.$$eval('#variant option', (options) => options.map(({ value }) => value));
  expect(variants).toHaveLength(19);
  for (const variant of variants) {
    await newGame(variant, '');
    expect(await text('#about'), variant).not.toContain('came with');
  }
});

test('a double click takes back one move, and the result follows', async () => {
  await visit(`#game=${encodeGame(Game.fromMoves('A1 A3 B1 B3 C1 C3 D1 D3 E1'.split(' ')))}`);
  await page.dblclick('#take-back');
  await click('K10 E3');
  await expectEverywhere((tab) => waitForText('[part=result]', 'Player 2 won', tab));
});

test('old addresses open, with their place and result, and a damaged one says so', async () => {
  const game = encodeGame(Game.fromMoves(['K10', 'L9', 'N10']));
  await visit(`index.html#game=${game}&at=1).`);
  await waitForText('[aria-current=true]', 'K10');
  await visit(`index.html#game=${game}&at=2&result=black`);
  await waitForText('[part=result]', 'Black won.');
  expect(await text('[aria-current=true]')).toBe('L9');
  await visit(`#game=${game.slice(0, -3)}`);
  await waitForText('#message', 'could not be opened');
});

test('a failed Worker is reported, and trying again goes on with the game', async () => {
  await visit('');
  await page.evaluate(() => {
    const { Worker } = window;
    window.Worker = function () {
      window.Worker = Worker;
      throw new Error('no threads');
    };
  });
  await click('K10');
  await waitForText('#message', 'no threads');
  await press('Try again');
  await waitForStones('black', 1);
  expect(await text('#message')).toBe('');
});

test.each([
  ['upright', PHONE],
  ['sideways', SIDEWAYS],
])('on a phone that is held %s, a tap and Confirm place a stone', async (name, phone) => {
  await arrive({ ...phone, colorScheme: name === 'upright' ? 'light' : 'dark' });
  await visit('');
  await page.tap('#K10');
  await expectOnScreen('[part=board]', '#confirm');
  await page.tap('#confirm');
  await waitForStones('black', 1);
  await shoot(`example-play-${name}`);
  expect(await violations()).toEqual([]);
});
