import { readFileSync } from 'node:fs';
import { solve } from 'pente-rules/engine';
import { readPosition, replay } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import PUZZLES from '../../examples/board/play/puzzles.json';
import {
  click,
  count,
  expectGames,
  goToMove,
  listedMoves,
  MIDDLE_GAME,
  newGame,
  openTab,
  page,
  PHONE,
  press,
  reload,
  savedRecord,
  shoot,
  status,
  stones,
  text,
  visit,
  waitForText,
} from './support/site.js';

const row = (words) => expect.stringContaining(words);
const waitForStones = (color, length) =>
  expect.poll(() => stones(color), { timeout: 15_000 }).toHaveLength(length);

test('a first visit is a game against the computer, whose reply is taken back too', async () => {
  await click('K10');
  await waitForStones('black', 1);
  await press('Take back');
  expect(await listedMoves()).toBe('');
  await click('K10');
  await waitForStones('black', 1);
  await shoot('example-play');
});

test('the dialog changes nothing until it is confirmed, and any seat of four colors can be yours', async () => {
  await newGame('standard', 'ccpc', { colors: 4, level: 2 });
  await waitForStones('black', 1);
  await click('A1');
  await press('New game');
  await page.selectOption('#variant', 'renju');
  await press('Cancel');
  await reload();
  expect([await stones('red'), await text('[part=players]')]).toEqual([['A1'], row('level 2You')]);
});

test('every variant starts, Swap-5 among them, and Renju has its own letters', async () => {
  const variants = await page.$$eval('#variant option', (options) => options.map(({ value }) => value));
  for (const variant of variants) {
    await newGame(variant);
    expect([variant, await page.isChecked('#renju-letters'), await text('#about')]).toEqual([
      variant,
      variant === 'renju',
      expect.not.stringContaining('came with'),
    ]);
  }
  await newGame('swap5');
  await click('K10');
  expect(await status()).toBe('Player 2 must choose a color.');
});

test('after a swap, the list and the file name the player who won', async () => {
  await newGame('swap2');
  await click('K10 L10 K12');
  await press('Play white');
  await press('Resign');
  await expectGames([row('Player 2 won as white · 1-0')]);
  expect(await savedRecord()).toMatchObject({
    result: 'white',
    tags: { 'Player 1 Name': 'Player 2', Rated: 'N' },
  });
});

test('a move that is taken back is gone, a double click takes back one, and the result follows', async () => {
  await newGame();
  await click('A1 A3 B1 B3 C1 C3 D1 D3 E1');
  await page.dblclick('#take-back');
  await click('K10 E3');
  await expectGames([row('Player 2 won as black')]);
  const record = await savedRecord();
  expect([replay(record).ply, JSON.stringify(record)]).toEqual([10, expect.not.stringContaining('E1')]);
});

test('looking back changes neither the game nor who resigns', async () => {
  await newGame();
  await click('K10 L9');
  await goToMove('K10');
  await click('A1');
  await press('Resign');
  expect([await listedMoves(), await text('[part=result]')]).toEqual([
    'K10 L9 resigns',
    'Player 2 won. Player 1 resigned.',
  ]);
});

test('a clock runs, stands still while the page is closed, and decides the game', async () => {
  await page.clock.install();
  await reload();
  await newGame('standard', 'pp', { clock: '1+2' });
  await click('K10');
  await reload();
  expect(await text('[slot=seat-0]')).toMatch(/^1:0[0-2]$|^0:5\d$/);
  await page.clock.fastForward(61_000);
  await waitForText('[part=result]', 'Player 1 won. Player 2 ran out of time.');
  expect(await page.isDisabled('#take-back')).toBe(true);
});

test('a failed Worker is reported, and trying again goes on with the game', async () => {
  await page.evaluate(() => {
    const { Worker } = window;
    window.Worker = function () {
      window.Worker = Worker;
      throw new Error('no threads');
    };
  });
  await click('K10');
  await waitForText('#failures', 'no threads');
  await press('Try again');
  await waitForStones('black', 1);
  expect(await text('#failures')).toBe('');
});

test('threats, numbers and a hint are shown on request', async () => {
  await visit({ ...PHONE, hasTouch: false });
  await newGame();
  await click(MIDDLE_GAME);
  for (const id of ['#numbers', '#threats']) await page.check(id);
  expect(Math.min(await count('.pente-numbers text'), await count('.pente-arrows path'))).toBeGreaterThan(0);
  await press('Hint');
  await waitForText('#message', 'Hint: ');
  await page.evaluate(() => window.scrollTo(0, 0));
  await shoot('example-phone');
});

test.each(PUZZLES)(
  'the puzzle $position has one shortest win, of the length that it states',
  ({ position, moves }) => {
    expect(solve(readPosition(position), { maxMoves: moves })).toMatchObject({
      moves,
      solutions: { length: 1 },
    });
  },
);

test('a puzzle says only that a wrong move does not win in time, and leaves the game alone', async () => {
  await newGame();
  await click('K10');
  await press('Solve a puzzle');
  await click('A1');
  await waitForText('[part=verdict]', 'That move does not win in 2 moves.');
  await press('Try again');
  await click(solve(readPosition(PUZZLES[0].position), { maxMoves: 2 }).solutions[0].point);
  await waitForText('[part=task]', 'in 1 move');
  await shoot('example-puzzle');
  await press('Back to your game');
  expect(await listedMoves()).toBe('K10');
});

test.each(['light', 'dark'])('axe finds no fault on any tab of a %s page', async (colorScheme) => {
  await visit({ colorScheme });
  await newGame();
  await click('K10 L9');
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  for (const tab of ['Play', 'Study', 'Games', 'Share']) {
    await openTab(tab);
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
  }
});
