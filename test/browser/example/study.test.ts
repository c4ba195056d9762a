import { annotationsAt, readRecords } from 'pente-rules/notation';
import { expect, test } from 'vitest';
import {
  arrive,
  click,
  count,
  dialogs,
  download,
  expectEverywhere,
  expectOnScreen,
  goToMove,
  listedMoves,
  page,
  PHONE,
  press,
  shoot,
  showsMoves,
  SIDEWAYS,
  text,
  violations,
  visit,
  waitForText,
} from '../support/site.js';

const LOST = '1. K10 K11 2. L10 L11 3. M10 M11 4. A1 N11';
const pgn = (name, result, moves = '1. K10') =>
  `[White "${name}"]\n[Black "Bo"]\n[Rated "N"]\n[Result "${result}"]\n\n${moves} ${result}\n\n`;
const downloaded = async () => readRecords((await download('Download PGN')).text)[0];
/** A second tab has a study of its own. */
const expectKept = (check) => expectEverywhere(check, (tab) => waitForText('[part=moves]', /^Start$/, tab));

async function paste(content) {
  await page.fill('[name=text]', content);
  await press('Open');
}

async function study(content) {
  await visit('study.html');
  await paste(content);
}

async function review() {
  await press('Review the main line');
  await page.locator('#reviewed').waitFor({ timeout: 60_000 });
}

test('each edit is kept for its tab, can be undone, and is in the download', async () => {
  await study(pgn('Ann', '0-1', '1. K10 L9'));
  await expectKept(showsMoves('K10 L9'));
  await goToMove('K10');
  await click('A1');
  await expectKept(showsMoves('K10 L9 A1'));
  await page.locator('#comment').pressSequentially('Too far');
  await expectKept((tab) => waitForText('[part=comment]', 'Too far', tab));
  await page.locator('#comment').pressSequentially('gone');
  await press('Make main line');
  await waitForText('[part=moves]', 'black wins');
  await press('Undo edit');
  await press('Undo edit');
  const record = await downloaded();
  expect({ result: record.result, ...annotationsAt(record, [0, 1]) }).toEqual({
    result: 'black',
    comment: 'Too far',
  });
});

test('it asks before edits are replaced or closed, until they are downloaded', async () => {
  await study('1. K10 L9');
  await click('A1');
  dialogs.agrees = false;
  await paste('1. B2');
  await page.evaluate(() => {
    setTimeout(() => location.assign('index.html'));
  });
  await expect.poll(() => dialogs.asked).toEqual(['confirm', 'beforeunload']);
  expect(await listedMoves()).toBe('K10 A1 L9');
  await downloaded();
  await paste('1. B2');
  await page.reload();
  await showsMoves('B2')(page);
  expect(dialogs.asked).toHaveLength(2);
});

test('it says so if the record cannot be kept, and an older one does not come back', async () => {
  await study('1. K10 L9');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await paste('1. B2');
  await waitForText('#not-kept', 'cannot keep');
  await page.reload();
  await showsMoves('')(page);
});

test('a game of a large archive is found by its players', async () => {
  const games = Array.from({ length: 3000 }, (_, index) => pgn(`player${index}`, index % 2 ? '1-0' : '0-1'));
  const buffer = Buffer.from(
    [...games, pgn('Zoë', '1/2-1/2', '1. K10 M8'), pgn('broken', '1-0', '1. nonsense')].join(''),
  );
  await visit('study.html');
  await page.setInputFiles('#file', { name: 'games.pgn', mimeType: 'text/plain', buffer });
  await waitForText('#message', '1 of the games could not be read');
  await press('Show more');
  expect(await count('#games li')).toBe(100);
  for (const [words, found] of Object.entries({ player1: 1, 'player 1-0': 1500, 'bo zoe': 1 })) {
    await page.fill('#filter', words);
    await waitForText('#count', `${found} of 3001 games`);
  }
  await page.click('#games button');
  await shoot('example-archive');
  await expectKept(showsMoves('K10 M8'));
});

test('a link and a picture show what is on the board, and names stay text', async () => {
  await study(`[Date "2020.01.02"]\n${pgn('<i>Ann</i>', '0-1', '1. K10 L9')}`);
  await goToMove('K10');
  const picture = await download('Download a picture');
  expect(picture.name).toBe('i-Ann-i-Bo-2020-01-02-move-1.svg');
  expect(readRecords((await download('Download SGF')).text)[0].result).toBe('black');
  await press('Copy link');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await arrive();
  await page.goto(link);
  await expectKept((tab) => waitForText('[aria-current=true]', 'K10', tab));
  expect(await text('[part=result]')).toBe('Bo won.');
  expect(await text('[part=name]')).toBe('<i>Ann</i>');
  await paste('nonsense');
  await waitForText('#message', 'could not be opened');
  expect(await listedMoves()).toBe('K10 L9');
});

test('a game with an illegal move says why it stops', async () => {
  await study('1. K10 K10 2. A1');
  await page.check('#show-best');
  await goToMove('A1');
  await waitForText('[slot=status]', 'There is already a stone on K10.');
});

test('the engine changes nothing until its review is added, and a second review replaces the first', async () => {
  await study(pgn('Ann', '0-1', LOST));
  await goToMove('M11');
  await page.check('#show-best');
  await waitForText('#best', 'Ann will win in 2');
  await press('Review the main line');
  await page.locator('#comment').pressSequentially('Typed during the review', { delay: 30 });
  await page.locator('#reviewed').waitFor({ timeout: 60_000 });
  expect(await text('#summary')).toBe('The game turned against Ann at 7. A1.');
  expect(await page.locator('[part=comment]').allTextContents()).toEqual(['Typed during the review']);
  await shoot('example-study');

  const mistakes = await text('#mistakes');
  await press('Add to the record');
  const once = await downloaded();
  expect(annotationsAt(once, [0, 0, 0, 0, 0, 0, 0])).toMatchObject({ glyph: '??' });
  await expectKept((tab) => waitForText('[part=comment]', 'A missed win', tab));
  await review();
  expect(await text('#mistakes')).toBe(mistakes);
  await press('Add to the record');
  expect(await downloaded()).toEqual(once);
  await press('Undo edit');
  expect(await downloaded()).toEqual(once);
  expect(await violations()).toEqual([]);
});

test('a review of moves that are deleted meanwhile stops, and brings none back', async () => {
  await study('1. K10 L9 2. N10 L11 3. L10 M10 4. N11 K8 5. J7 L8 6. J10 H10 7. M12 N9 8. K11 M9');
  await goToMove('N10');
  await press('Review the main line');
  await press('Delete from here');
  await waitForText('#message', 'The review stopped');
  await review();
  expect(await listedMoves()).toBe('K10 L9');
});

test.each([
  ['upright', PHONE],
  ['sideways', SIDEWAYS],
])(
  'on a phone that is held %s, the graph and the board are in view together, and a swap names players',
  async (name, phone) => {
    await arrive(phone);
    await study('[PenteRules "swap2"]\n\n1. K10 K11 2. L10 Choose:white L11 3. M10 M11 4. A1 N11 0-1');
    await review();
    expect(await text('#summary')).toContain('against Player 2');
    expect(await text('#graph-caption')).toBe('Chance to win: Player 1');
    await page.locator('#mistakes button').last().tap();
    await shoot(`example-study-${name}`);
    await expectOnScreen('#graph', '[part=board]');
    await page.tap('#plot', { position: { x: 2, y: 20 } });
    await waitForText('[aria-current=true]', 'Start');
  },
);
